#include "geometry/motion/drawing.h"

#include "geometry/core/turns.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/lsystems/foliage.h"
#include "geometry/lsystems/tubes.h"
#include "geometry/motion/marks.h"
#include "geometry/primitives/speck.h"

namespace formwright::mml {

namespace {

using Shape = Look::Shape;
using Objects = std::span<const std::shared_ptr<const Mesh>>;

constexpr int tubeSides = 8;

/// A speck of this radius looks about as large as a ball one metre across.
constexpr float pointRadius = 0.62F;

/// A joint's instance grows from its base, and turns as the joint does.
Skeleton::Organ organOf(const Mark& mark, const Population& population, bool isJointed,
                        Shape shape) {
    Skeleton::Organ organ{mark.position, Orientation::Identity(), mark.size, 0, Skeleton::root, 0,
                          mark.shade};
    if (shape != Shape::Points && !mark.direction.isZero(0)) {
        const Orientation turn = population.turn(mark.index);
        const Vec3f atRest = turn.conjugate() * mark.direction.stableNormalized();
        const auto spin = static_cast<float>(radians(mark.spin));
        organ.position = isJointed ? mark.base : mark.position;
        organ.orientation = turn * turnBetween(Vec3f::UnitY(), atRest) *
                            Orientation(Eigen::AngleAxisf(spin, Vec3f::UnitY()));
    }
    return organ;
}

Instances instancesOf(const Stage& stage, const Population& population, const Look& look,
                      const Marks& marks, Objects objects) {
    std::vector<std::shared_ptr<const Mesh>> own;
    if (look.shape == Shape::Points) {
        own = {std::make_shared<const Mesh>(speckOf(pointRadius))};
    } else if (look.shape == Shape::Objects && look.object < objects.size()) {
        own = {objects[look.object]};
    }
    const bool isBlade = look.shape == Shape::Leaves || !own.empty();
    const std::uint16_t shape = isBlade                       ? 0
                                : look.shape == Shape::Petals ? 1
                                                              : Skeleton::Organ::ball;
    const bool isJointed = stage.system.script->types[look.type].isJointed;
    Skeleton skeleton;
    skeleton.colours = marks.shades;
    skeleton.organs.reserve(marks.all.size());
    for (const Mark& mark : marks.all) {
        skeleton.organs.emplace_back(organOf(mark, population, isJointed, look.shape)).shape =
            shape;
    }
    Context context(stage.context.stopToken());
    Instances instances = organsOf(skeleton, own, context);
    for (std::size_t index = 0; index < marks.all.size(); ++index) {
        instances.copies[index].id = population.ids[marks.all[index].index];
    }
    return instances;
}

/// A tube that starts where its parent's ends runs on from it.
Skeleton skeletonOf(const Population& population, TypeId type, const Marks& marks) {
    Skeleton skeleton;
    skeleton.colours = marks.shades;
    std::vector<std::uint32_t> segmentOf(population.size(), Skeleton::root);
    for (const Mark& mark : marks.all) {
        if (mark.base == mark.position) {
            continue;
        }
        const Link link = population.parents[mark.index];
        std::uint32_t parent = link.type == type ? segmentOf[link.index] : Skeleton::root;
        const bool isJoined =
            parent != Skeleton::root &&
            (skeleton.segments[parent].end - mark.base).norm() < 0.01F * mark.size;
        parent = isJoined ? parent : Skeleton::root;
        segmentOf[mark.index] = skeleton.segments.size();
        skeleton.segments.push_back(
            {mark.base, mark.position, mark.size, 0, parent, 0, mark.shade, isJoined, true});
    }
    return skeleton;
}

void addDrawings(const Stage& stage, const Population& population, const Look& look,
                 const Marks& marks, Objects objects, std::vector<Drawing>& drawings) {
    const Script& script = *stage.system.script;
    const std::string name(script.word(script.types[look.type].name));
    if (look.shape == Shape::Tubes) {
        for (Mesh& mesh :
             tubesOf(skeletonOf(population, look.type, marks),
                     {tubeSides, true, script.types[look.type].isJointed}, stage.context)) {
            drawings.push_back({name, look.glows, std::move(mesh)});
        }
    } else if (look.shape == Shape::Lines) {
        std::vector<Polylines> byShade(marks.shades.size());
        for (const Mark& mark : marks.all) {
            Polylines& lines = byShade[mark.shade];
            lines.points.insert(lines.points.end(), {mark.base, mark.position});
            lines.ends.push_back(lines.points.size());
        }
        for (std::size_t shade = 0; shade < byShade.size(); ++shade) {
            drawings.push_back({name, look.glows, std::move(byShade[shade]), marks.shades[shade]});
        }
    } else {
        drawings.push_back(
            {name, look.glows, instancesOf(stage, population, look, marks, objects)});
    }
}

}  // namespace

std::vector<Drawing> draw(const Stage& stage, const State& state, Objects objects) {
    const Script& script = *stage.system.script;
    std::vector<Drawing> drawings;
    for (std::size_t index = 0; index < script.looks.size(); ++index) {
        const Look& look = script.looks[index];
        try {
            if (const Marks marks = marksOf(stage, state, index); !marks.all.empty()) {
                addDrawings(stage, state.populations[look.type], look, marks, objects, drawings);
            }
        } catch (const LimitExceeded&) {
            script.program.source.fail(
                look.span, message("“%1” would draw more than %2 triangles")
                               .with(excerpt(script.word(look.span)), defaultTriangleBudget));
        }
    }
    return drawings;
}

std::vector<float> reportsOn(const Stage& stage, const State& state) {
    std::vector<float> values;
    KernelRun(stage, state, stage.system.frame, {}).run([&values](const KernelRun::Batch& batch) {
        for (std::size_t index = 0; index < batch.kernel.results.size(); ++index) {
            values.push_back(*batch.result(index));
        }
    });
    return values;
}

}  // namespace formwright::mml
