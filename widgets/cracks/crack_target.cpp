#include "widgets/cracks/crack_target.h"

#include "geometry/cracks/generated_patterns.h"
#include "model/data/crack_data.h"
#include "model/kinds/breaking/cracks_kind.h"
#include "widgets/tr.h"

namespace formwright {

CrackSkeleton CrackTarget::laid(const CrackPattern& some) const {
    try {
        return skeletonOf(some, *surface, {options.roughness, 0, options.seed}, Context());
    } catch (const Error&) {
        return {routesOf(some),
                std::vector<std::optional<SurfacePose>>(some.nodes.size()),
                std::vector<std::vector<Vec3>>(some.edges.size()),
                {}};
    }
}

std::vector<std::optional<CrackAnchor>> CrackTarget::placesOf(const CrackPattern& some) const {
    const CrackSkeleton skeleton = laid(some);
    std::vector<std::optional<CrackAnchor>> places(some.nodes.size());
    for (std::uint32_t node = 0; node < places.size(); ++node) {
        if (const std::optional<SurfacePose>& pose = skeleton.poses[node]) {
            // On an edge the anchor may find another face than the walk did.
            const SurfacePose found = nearestPose(*surface, pose->point, 0, pose->normal);
            places[node] = {node, pose->point, turnToward(*surface, found, pose->heading),
                            some.anchors[skeleton.routes[node].anchor].scale, pose->normal};
        }
    }
    return places;
}

CrackNode CrackTarget::nodeAfter(const CrackPattern& some,
                                 std::optional<std::uint32_t> parent) const {
    const double usual = 0.025 * patternRadiusFor(*surface);
    const bool inherits = parent && some.nodes[*parent].width > 0 && some.nodes[*parent].depth > 0;
    return inherits ? some.nodes[*parent] : CrackNode{Vec2::Zero(), usual, usual};
}

ObjectId crackedSource(const Scene& scene, ObjectId id) {
    const Object* object = scene.find(id);
    if (!object || hasCrackPattern(*object)) {
        return object ? id : ObjectId::None;
    }
    const Kind* kind = object->kind;
    const bool hasSource =
        kind && kind->worksOnInput && object->inputs.contains(kind->inputs[0].key);
    return hasSource ? crackedSource(scene, object->base()) : ObjectId::None;
}

std::optional<CrackTarget> crackTargetIn(const Editor& editor) {
    const Scene& scene = editor.scene();
    const ObjectId id = crackedSource(scene, editor.selection().active());
    const Output* output = editor.outputOf(id);
    if (!output || scene.isLocked(id)) {
        return std::nullopt;
    }
    const auto* layout = std::any_cast<CrackLayout>(&output->workings);
    const Values& values = scene.at(id).parameters;
    const Affine toWorld = scene.worldTransform(editor.selection().active());
    if (!layout || isSingular(toWorld)) {
        return std::nullopt;
    }
    CrackPattern pattern = generatesPattern(values) ? layout->pattern : crackPatternIn(values);
    try {
        validate(pattern);
    } catch (const Error&) {
        return std::nullopt;  // The inspector shows why.
    }
    const SkeletonOptions options{values.get<double>("roughness"), 1,
                                  static_cast<std::uint64_t>(values.get<int>("seed"))};
    return CrackTarget{id, std::move(pattern), layout->surface, options, toWorld};
}

std::optional<std::uint32_t> activeNode(const Editor& editor, const CrackPattern& pattern) {
    const auto [object, node] = editor.settings().crackNode;
    const bool isThere = object == crackedSource(editor.scene(), editor.selection().active()) &&
                         node < pattern.nodes.size();
    return isThere ? std::optional(node) : std::nullopt;
}

void setActiveNode(Editor& editor, std::optional<std::uint32_t> node) {
    const ObjectId object =
        node ? crackedSource(editor.scene(), editor.selection().active()) : ObjectId::None;
    editor.set(&EditorSettings::crackNode, std::pair(object, node.value_or(0)));
}

Scene withPattern(const Scene& scene, const CrackTarget& target, const CrackPattern& pattern) {
    return pattern == target.pattern
               ? scene
               : scene.with(withCrackPattern(scene.at(target.object), pattern));
}

void editPattern(Editor& editor, const QString& name,
                 const std::function<void(CrackPattern&, const CrackTarget&)>& change) {
    if (const std::optional<CrackTarget> target = crackTargetIn(editor)) {
        editor.edit(name, [&](const Scene& scene) {
            CrackPattern pattern = target->pattern;
            change(pattern, *target);
            return withPattern(scene, *target, pattern);
        });
    }
}

void deleteActiveNode(Editor& editor) {
    editPattern(editor, tr("Delete Node"),
                [&editor](CrackPattern& pattern, const CrackTarget& target) {
                    if (const auto node = activeNode(editor, pattern)) {
                        removeNode(pattern, *node, target.placesOf(pattern));
                    } else {
                        emit editor.reported(tr("Click a node first."));
                    }
                });
    setActiveNode(editor, std::nullopt);
}

}  // namespace formwright
