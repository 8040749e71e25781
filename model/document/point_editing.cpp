#include "model/document/point_editing.h"

#include <algorithm>
#include <map>

#include "model/scene/address.h"
#include "model/scene/keyframes.h"

namespace formwright {
namespace {

/// Finds the nearest of some points within a distance, through their order along one axis.
class NearPoints {
public:
    struct Entry {
        Vec3 position;
        std::uint32_t index;
    };

    NearPoints(std::vector<Entry> entries, double reach)
        : entries_(std::move(entries)), reach_(reach) {
        for (const Entry& entry : entries_) {
            bounds_.extend(entry.position);
        }
        bounds_.sizes().maxCoeff(&axis_);
        std::ranges::sort(entries_, {},
                          [this](const Entry& entry) { return entry.position[axis_]; });
    }

    const Entry* nearest(const Vec3& point) const {
        if (bounds_.squaredExteriorDistance(point) > reach_ * reach_) {
            return nullptr;
        }
        const Entry* found = nullptr;
        double least = reach_;
        auto entry =
            std::ranges::lower_bound(entries_, point[axis_] - reach_, {},
                                     [this](const Entry& each) { return each.position[axis_]; });
        for (; entry != entries_.end() && entry->position[axis_] <= point[axis_] + least; ++entry) {
            if (const double distance = (entry->position - point).norm(); distance <= least) {
                least = distance;
                found = &*entry;
            }
        }
        return found;
    }

private:
    std::vector<Entry> entries_;
    double reach_;
    Box bounds_;
    int axis_ = 0;
};

struct Displacement {
    Vec3 offset;
    double weight;
};

using Displacements = std::map<std::uint32_t, Displacement>;

Vec3 reflected(Vec3 point, int axis) {
    point[axis] = 0.0 - point[axis];
    return point;
}

/// Of two twins that both move, the one that moves more fully leads, or else the positive one.
Displacements withTwins(const Displacements& moved, const PointArray& points, int axis) {
    Box bounds;
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        bounds.extend(points[index]);
    }
    std::vector<NearPoints::Entry> images;
    for (const auto& [index, displacement] : moved) {
        images.push_back({reflected(points[index], axis), index});
    }
    const NearPoints near(std::move(images), 1e-4 * bounds.diagonal().norm());
    Displacements result = moved;
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        const NearPoints::Entry* twin = near.nearest(points[index]);
        if (!twin) {
            continue;
        }
        const Displacement& theirs = moved.at(twin->index);
        const auto rank = [&](std::uint32_t i) {
            return std::pair(moved.contains(i) ? moved.at(i).weight : 0, points[i][axis]);
        };
        if (twin->index == index) {
            result[index].offset[axis] = 0;
        } else if (rank(twin->index) > rank(index)) {
            result[index] = {reflected(theirs.offset, axis), theirs.weight};
        }
    }
    return result;
}

std::vector<PointMove> movesOf(const Scene& scene, const Selection& selection, ObjectId id,
                               const Affine& change, const PointEditing& editing) {
    // Adding the displacement, brought back to local space, leaves unmoved coordinates exact.
    const Affine world = scene.worldTransform(id);
    const Eigen::Matrix3d toLocal = world.linear().inverse();
    const Eigen::Matrix3d stretch = change.linear() - Eigen::Matrix3d::Identity();
    const PointArray shown = scene.at(id).handles().points;
    const PointArray stored = scene.at(id).storedPoints();
    Displacements displacements;
    for (const auto& [index, weight] : softWeights(scene, selection, id, editing)) {
        const Vec3 offset = stretch * (world * shown[index]) + change.translation();
        displacements.insert(displacements.end(), {index, {weight * (toLocal * offset), weight}});
    }
    std::vector<PointMove> moves;
    for (const auto& [index, displacement] :
         editing.mirror ? withTwins(displacements, stored, *editing.mirror) : displacements) {
        moves.push_back({index, stored[index] + displacement.offset});
        if (!isUsablePosition(moves.back().position)) {
            throw InvalidEdit(
                message("control point %1 is not finite, or too far out").with(index));
        }
    }
    return moves;
}

/// Points that move along with an animated one, as its handles or soft neighbours do, become
/// animated too. They stay where they were at its keyframes, so the edit changes this frame alone.
void animateCompanions(const Object& before, Object& after) {
    const PointArray old = before.storedPoints();
    const PointArray now = after.storedPoints();
    std::map<int, Easing> frames;
    for (const Track& track : before.tracks) {
        if (track.point && now.size() == old.size() && now[*track.point] != old[*track.point]) {
            for (const Keyframe& keyframe : track.keyframes) {
                frames.try_emplace(keyframe.frame, keyframe.easing);
            }
        }
    }
    for (std::uint32_t index = 0; !frames.empty() && index < now.size(); ++index) {
        if (now[index] != old[index] && !before.findTrack(before.kind->handles, index)) {
            Track track{before.kind->handles, index};
            for (const auto& [frame, easing] : frames) {
                track.keyframes.push_back({frame, old[index], easing});
            }
            setTrack(after, std::move(track));
        }
    }
}

/// For a kind whose points carry no others along.
Values plainlyDragged(const Object& object, std::span<const PointMove> moves) {
    const std::string& key = object.kind->handles;
    return {{key, withMoves(*object.parameters.get<DataPtr>(key), moves)}};
}

Scene withChanges(const Scene& scene, ObjectId id, const Values& changed) {
    Object object = scene.at(id);
    for (const auto& [key, value] : changed) {
        requireValid(*object.describe(key), value);
        object.parameters.set(key, value);
    }
    if (!object.tracks.empty()) {
        animateCompanions(scene.at(id), object);
    }
    return scene.with(std::move(object));
}

}  // namespace

std::vector<PointWeight> softWeights(const Scene& scene, const Selection& selection, ObjectId id,
                                     const PointEditing& editing) {
    const PointIndices selected = selectedPoints(selection, id);
    std::vector<PointWeight> weights;
    if (!editing.soft || selected.empty()) {
        for (const std::uint32_t index : selected) {
            weights.push_back({index, 1});
        }
        return weights;
    }
    const Affine world = scene.worldTransform(id);
    const PointArray points = scene.at(id).handles().points;
    std::vector<NearPoints::Entry> centres;
    for (const std::uint32_t index : selected) {
        centres.push_back({world * points[index], index});
    }
    const NearPoints near(std::move(centres), editing.softRadius);
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        const Vec3 point = world * points[index];
        if (std::ranges::binary_search(selected, index)) {
            weights.push_back({index, 1});
        } else if (const NearPoints::Entry* centre = near.nearest(point)) {
            const double closeness = 1 - (centre->position - point).norm() / editing.softRadius;
            weights.push_back({index, closeness * closeness * (3 - 2 * closeness)});
        }
    }
    std::erase_if(weights, [](const PointWeight& point) { return point.weight <= 0; });
    return weights;
}

Scene dragPoints(const Scene& scene, const Selection& selection, const Affine& change,
                 const PointEditing& editing) {
    Scene result = scene;
    for (const auto& [id, indices] : selection.points) {
        if (scene.isLocked(id) || isSingular(scene.worldTransform(id)) ||
            change.matrix().isIdentity(0)) {
            continue;
        }
        const Object& object = scene.at(id);
        const std::vector<PointMove> moves = movesOf(scene, selection, id, change, editing);
        const auto& drag = object.kind->points.drag;
        const Eigen::Matrix3d world = scene.worldTransform(id).linear();
        const PointDrag gesture{moves, change.linear().determinant() < 0,
                                world.inverse() * change.linear() * world};
        result = withChanges(
            result, id, drag ? drag(object.parameters, gesture) : plainlyDragged(object, moves));
    }
    return result;
}

Outcome withPointEdit(Outcome before, ObjectId id, const PointEdit& edit, bool keepsIndices) {
    const Object& object = before.scene.at(id);
    const bool keyed = std::ranges::any_of(
        object.tracks, [](const Track& track) { return track.point.has_value(); });
    if (keyed && !keepsIndices && edit.changed.contains(object.kind->handles)) {
        throw InvalidEdit(message("this renumbers the control points of “%1”, and some have "
                                  "keyframes; clear their animation first")
                              .with(object.name));
    }
    const Scene scene = withChanges(before.scene, id, edit.changed);
    if (edit.selection) {
        const std::vector<ObjectId> order = before.selection.objects;
        before.selection.points.erase(id);
        before.selection.addPoints(id, *edit.selection);
        before.selection.objects = order;
    }
    return {scene, before.selection.within(scene)};
}

std::vector<ObjectId> targetsOf(const Scene& scene, const Selection& selection, const Kind& kind,
                                bool needsPoints) {
    std::vector<ObjectId> ids = editableObjects(scene, selection);
    std::erase_if(ids, [&](ObjectId id) {
        const bool wantsPoints = needsPoints || !selection.points.empty();
        return scene.at(id).kind != &kind || (wantsPoints && !selection.points.contains(id));
    });
    return ids;
}

Outcome runCommand(Outcome before, const Kind& kind, const PointCommand& command,
                   const Values& options) {
    for (const ObjectId id : targetsOf(before.scene, before.selection, kind, command.needsPoints)) {
        const PointEdit edit = command.run(before.scene.at(id).parameters,
                                           selectedPoints(before.selection, id), options);
        before = withPointEdit(std::move(before), id, edit, command.keepsIndices);
    }
    return before;
}

Scene withProperty(const Outcome& before, const Kind& kind, const PointProperty& property,
                   const Value& value) {
    requireValid(property.parameter, value);
    Scene scene = before.scene;
    for (const ObjectId id : targetsOf(before.scene, before.selection, kind, false)) {
        const Values& values = before.scene.at(id).parameters;
        const PointIndices points = selectedPoints(before.selection, id);
        if (property.get(values, points)) {
            scene = withChanges(scene, id, property.set(values, points, value));
        }
    }
    return scene;
}

PointIndices selectedPoints(const Selection& selection, ObjectId id) {
    return selection.points.contains(id) ? PointIndices(selection.points.at(id)) : PointIndices();
}

}  // namespace formwright
