#pragma once

#include <span>

#include "geometry/core/mesh.h"

namespace formwright {

/// The parts of a surface as one mesh, with each material once. Where only some parts have an
/// attribute, the others get a neutral one.
Mesh joinedSurface(std::span<const Mesh* const> parts);

/// Gives `mesh` a copy of a vertex with all its attributes, and returns its index there.
std::uint32_t copyVertex(const Mesh& source, std::uint32_t vertex, Mesh& mesh);

/// Whether two vertices have the same UVs and colour.
bool mapAlike(const Mesh& mesh, std::uint32_t a, std::uint32_t b);

/// 0 if the mesh has no materials.
inline std::uint16_t materialOfFace(const Mesh& mesh, std::size_t triangle) {
    return mesh.faceMaterials.empty() ? 0 : mesh.faceMaterials[triangle];
}

}  // namespace formwright
