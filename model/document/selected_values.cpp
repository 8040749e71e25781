#include "model/document/selected_values.h"

#include "model/scene/keyframes.h"

namespace formwright {

std::vector<Address> selectedPointValues(const Scene& scene, const Selection& selection) {
    std::vector<Address> addresses;
    for (const auto& [id, indices] : selection.points) {
        for (const std::uint32_t index : scene.isLocked(id) ? PointIndices() : indices) {
            addresses.push_back({id, scene.at(id).kind->handles, index});
        }
    }
    return addresses;
}

std::vector<Address> valuesToKey(const Scene& scene, const Selection& selection) {
    if (!selection.points.empty()) {
        return selectedPointValues(scene, selection);
    }
    std::vector<Address> addresses;
    for (const ObjectId id : editableObjects(scene, selection)) {
        addresses.insert(addresses.end(), {{id, "position"}, {id, "rotation"}, {id, "scale"}});
    }
    return addresses;
}

std::vector<Address> animatedSelection(const Scene& scene, const Selection& selection) {
    std::vector<Address> addresses;
    for (const ObjectId id : editableObjects(scene, selection)) {
        std::ranges::move(animatedValues(scene.at(id)), std::back_inserter(addresses));
    }
    return addresses;
}

}  // namespace formwright
