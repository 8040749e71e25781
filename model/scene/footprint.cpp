#include "model/scene/footprint.h"

namespace formwright {
namespace {

/// A node of the map that holds it.
constexpr std::size_t bytesPerValue = 128;

std::size_t bytesOfObject(const Object& object, const Object* version) {
    std::size_t bytes = sizeof object + commonProperties().size() * bytesPerValue;
    for (const Track& track : object.tracks) {
        bytes += sizeof track + std::span(track.keyframes).size_bytes();
    }
    for (const auto& [key, value] : object.parameters) {
        bytes += bytesPerValue;
        if (const DataPtr* data = std::get_if<DataPtr>(&value)) {
            const bool isAlike = version && version->kind == object.kind;
            const Data* other = isAlike ? version->parameters.get<DataPtr>(key).get() : nullptr;
            bytes += data->get() == other ? 0 : (*data)->bytesBeyond(other);
        }
    }
    return bytes;
}

}  // namespace

std::size_t bytesBeyond(const Scene& scene, const Scene& other) {
    std::size_t bytes = std::span(scene.objects()).size_bytes();
    for (const ObjectPtr& object : scene.objects()) {
        const Object* version = other.find(object->id);
        bytes += version == object.get() ? 0 : bytesOfObject(*object, version);
    }
    return bytes;
}

}  // namespace formwright
