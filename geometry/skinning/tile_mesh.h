#pragma once

#include "geometry/core/mesh.h"
#include "geometry/skinning/surface_net.h"
#include "geometry/voxels/voxels.h"

namespace formwright::skinning {

/// The looks of some materials, in the order of their numbers.
std::vector<Material> looksOf(const std::bitset<256>& materials, const Palette& palette);

struct TileMesh {
    Mesh mesh;
    std::bitset<256> materials;
};

/// Some quads of a net, with box UVs. A shape without normals is shaded flat, as blocks. Quads
/// whose corners have been merged become triangles, or nothing.
TileMesh meshOfQuads(const SurfaceNet& net, const NetShape& shape,
                     std::span<const std::uint32_t> quads, const Voxels& voxels);

}  // namespace formwright::skinning
