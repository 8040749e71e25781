#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "geometry/core/weld.h"
#include "geometry/formats/mesh_files.h"

namespace formwright {
namespace {

static_assert(std::endian::native == std::endian::little);

/// All objects as one welded mesh in the world. It has colours if any of them has.
Mesh weldedInWorld(std::span<const PlacedMeshes> objects, const Context& context) {
    Mesh all;
    bool hasColours = false;
    for (const auto& [meshes, transform] : objects) {
        const std::size_t first = all.positions.size();
        const bool isMirrored = transform.linear().determinant() < 0;
        Welder welder;
        for (const Mesh* mesh : meshes) {
            context.checkStop();
            hasColours |= !mesh->colours.empty();
            for (Triangle triangle : mesh->triangles) {
                for (std::uint32_t& vertex : triangle) {
                    const Vec3f& position = mesh->positions[vertex];
                    const std::size_t point =
                        first +
                        welder.add(position, mesh->sheets.empty() ? 0 : mesh->sheets[vertex]);
                    if (point == all.positions.size()) {
                        all.positions.emplace_back(
                            (transform * position.cast<double>()).cast<float>());
                        all.colours.push_back(mesh->colours.empty() ? Vec3f::Ones()
                                                                    : mesh->colours[vertex]);
                    }
                    vertex = point;
                }
                all.triangles.push_back(isMirrored ? Triangle{triangle[0], triangle[2], triangle[1]}
                                                   : triangle);
            }
        }
    }
    if (!hasColours) {
        all.colours.clear();
    }
    validate(all);
    return all;
}

template <typename Plain>
void addBytes(std::string& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

std::string writeStl(std::span<const PlacedMeshes> objects, const Context& context) {
    const Mesh mesh = weldedInWorld(objects, context);
    std::string bytes = fmt::format("{:80}", "Formwright");
    addBytes(bytes, static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
        addBytes(bytes, Vec3f(mesh.faceVector(triangle).normalized().cast<float>()));
        for (const std::uint32_t vertex : triangle) {
            addBytes(bytes, mesh.positions[vertex]);
        }
        addBytes(bytes, std::uint16_t{0});
    }
    return bytes;
}

std::string writePly(std::span<const PlacedMeshes> objects, const Context& context) {
    const Mesh mesh = weldedInWorld(objects, context);
    std::string bytes = fmt::format(
        "ply\nformat binary_little_endian 1.0\nelement vertex {}\n"
        "property float x\nproperty float y\nproperty float z\n{}"
        "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
        mesh.positions.size(),
        mesh.colours.empty() ? ""
                             : "property uchar red\nproperty uchar green\nproperty uchar blue\n",
        mesh.triangles.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        addBytes(bytes, mesh.positions[vertex]);
        for (int channel = 0; channel < 3 && !mesh.colours.empty(); ++channel) {
            addBytes(bytes, static_cast<std::uint8_t>(std::lround(
                                255 * std::clamp(mesh.colours[vertex][channel], 0.0F, 1.0F))));
        }
    }
    for (const Triangle& triangle : mesh.triangles) {
        addBytes(bytes, std::uint8_t{3});
        addBytes(bytes, triangle);
    }
    return bytes;
}

}  // namespace formwright
