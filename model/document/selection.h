#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "model/scene/scene.h"

namespace formwright {

class Volume;

struct Selection {
    /// In the order they were chosen. The last is the active one, which the inspector shows.
    std::vector<ObjectId> objects{};

    /// Control points of selected objects. Each list is sorted and not empty.
    std::map<ObjectId, std::vector<std::uint32_t>> points{};

    /// Voxels of the active object: those that are solid in this. Null or not empty.
    std::shared_ptr<const Volume> voxels{};

    ObjectId active() const { return objects.empty() ? ObjectId::None : objects.back(); }
    bool contains(ObjectId id) const;
    bool contains(ObjectId id, std::uint32_t point) const;
    std::size_t pointCount() const;

    void add(ObjectId id);
    void remove(ObjectId id);
    void addPoints(ObjectId id, std::vector<std::uint32_t> indices);
    void removePoints(ObjectId id, std::vector<std::uint32_t> indices);

    /// Without what the scene does not have.
    [[nodiscard]] Selection within(const Scene& scene) const;

    bool operator==(const Selection&) const = default;
};

/// What moves along with the selected points.
struct PointEditing {
    bool soft = false;
    double softRadius = 1;  ///< In the world. Points within it follow less the farther they are.
    std::optional<int> mirror{};  ///< The axis of each object across which points have twins.

    bool operator==(const PointEditing&) const = default;
};

/// The selected objects that are not locked.
std::vector<ObjectId> editableObjects(const Scene& scene, const Selection& selection);

/// The bounds of the selected control points, in the world.
Box boundsOfPoints(const Scene& scene, const Selection& selection);

}  // namespace formwright
