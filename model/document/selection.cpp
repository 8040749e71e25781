#include "model/document/selection.h"

#include <algorithm>

namespace formwright {

bool Selection::contains(ObjectId id) const {
    return std::ranges::find(objects, id) != objects.end();
}

bool Selection::contains(ObjectId id, std::uint32_t point) const {
    return points.contains(id) && std::ranges::binary_search(points.at(id), point);
}

std::size_t Selection::pointCount() const {
    std::size_t count = 0;
    for (const auto& [id, indices] : points) {
        count += indices.size();
    }
    return count;
}

void Selection::add(ObjectId id) {
    voxels = id == active() ? voxels : nullptr;
    std::erase(objects, id);
    objects.push_back(id);
}

void Selection::remove(ObjectId id) {
    voxels = id == active() ? nullptr : voxels;
    std::erase(objects, id);
    points.erase(id);
}

void Selection::addPoints(ObjectId id, std::vector<std::uint32_t> indices) {
    if (indices.empty()) {
        return;
    }
    add(id);
    std::ranges::copy(points[id], std::back_inserter(indices));
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    points[id] = std::move(indices);
}

void Selection::removePoints(ObjectId id, std::vector<std::uint32_t> indices) {
    std::ranges::sort(indices);
    std::erase_if(points[id],
                  [&indices](std::uint32_t i) { return std::ranges::binary_search(indices, i); });
    if (points[id].empty()) {
        points.erase(id);
    }
}

Selection Selection::within(const Scene& scene) const {
    Selection result;
    std::ranges::copy_if(objects, std::back_inserter(result.objects),
                         [&scene](ObjectId id) { return scene.find(id) != nullptr; });
    result.voxels = result.active() == active() ? voxels : nullptr;
    for (const auto& [id, indices] : points) {
        const std::size_t count = result.contains(id) ? scene.at(id).handles().points.size() : 0;
        if (const auto end = std::ranges::lower_bound(indices, count); end != indices.begin()) {
            result.points[id].assign(indices.begin(), end);
        }
    }
    return result;
}

std::vector<ObjectId> editableObjects(const Scene& scene, const Selection& selection) {
    std::vector<ObjectId> ids = selection.objects;
    std::erase_if(ids, [&scene](ObjectId id) { return scene.isLocked(id); });
    return ids;
}

Box boundsOfPoints(const Scene& scene, const Selection& selection) {
    Box bounds;
    for (const auto& [id, indices] : selection.points) {
        const Affine world = scene.worldTransform(id);
        const PointArray points = scene.at(id).handles().points;
        for (const std::uint32_t index : indices) {
            bounds.extend(world * points[index]);
        }
    }
    return bounds;
}

}  // namespace formwright
