#pragma once

#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// How far the densities put the surface outside a voxel's face, from -0.5 to 0.5.
inline float liftByDensities(const VoxelWindow& window, const NetQuad& quad) {
    const Spot voxel = unpacked(quad.voxel);
    const float inside = window.density(voxel);
    const float outside = window.density(stepped(voxel, axisOf(quad.side), signOf(quad.side)));
    return inside / (inside - outside) - 0.5F;
}

/// The part of that lift which a face adds to the move of its corners. The faces of all three axes
/// at a corner tell of the same move, so each counts by the square of the normal along its axis.
inline float sharedLift(const VoxelWindow& window, const NetQuad& quad) {
    const Spot voxel = unpacked(quad.voxel);
    const float inside = window.density(voxel);
    const float fall =
        inside - window.density(stepped(voxel, axisOf(quad.side), signOf(quad.side)));
    const float normal = std::min(fall / densityPerVoxel, 1.0F);
    return (inside / fall - 0.5F) * normal * normal;
}

/// Where and how the true surface passes each quad of a net.
struct HermiteData {
    explicit HermiteData(const SurfaceNet& net);

    std::vector<Float4> normals;        ///< Of unit length.
    std::vector<float> lifts;           ///< How far outside the quad's centre.
    std::vector<std::uint8_t> isExact;  ///< 1 from a Crossing, 0 estimated from densities.

    /// From the corner of the grid that a half-edge leaves.
    Float4 pointFrom(const SurfaceNet& net, HalfEdge edge) const {
        return lifts[edge / 4] * sideNormals[net.quadOf(edge).side] - net.cornerInQuad(edge);
    }
};

}  // namespace formwright::skinning
