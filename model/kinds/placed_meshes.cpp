#include "model/kinds/placed_meshes.h"

namespace formwright {

Mesh placedFaces(std::span<const Input> inputs, const std::function<bool(const Part&)>& takes) {
    Mesh all;
    for (const Input& input : inputs) {
        for (const Part& part : input.output->parts) {
            const auto* mesh = part.as<Mesh>();
            if (!mesh || (takes && !takes(part))) {
                continue;
            }
            const auto first = static_cast<std::uint32_t>(all.positions.size());
            for (const Vec3f& position : mesh->positions) {
                all.positions.emplace_back((input.toLocal * position.cast<double>()).cast<float>());
            }
            for (const auto& [a, b, c] : mesh->triangles) {
                all.triangles.push_back({first + a, first + b, first + c});
            }
        }
    }
    validate(all);
    return all;
}

Box boundsOfMeshes(std::span<const Mesh* const> meshes) {
    Box bounds;
    for (const Mesh* mesh : meshes) {
        bounds.extend(boundsOf(mesh->positions));
    }
    return bounds;
}

Hash keyOfInputs(std::span<const Input> inputs) {
    Hasher hasher;
    for (const Input& input : inputs) {
        hasher.add(input.key);
    }
    return hasher.finish();
}

}  // namespace formwright
