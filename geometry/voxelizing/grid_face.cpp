#include "geometry/voxelizing/grid_face.h"

namespace formwright::voxelizing {

Vec3 inVoxels(const Cell& steps) {
    return steps.cast<double>() * (1.0 / stepsPerVoxel);
}

Corners GridFace::points() const {
    return {inVoxels(corners[0]), inVoxels(corners[1]), inVoxels(corners[2])};
}

Vec3 GridFace::areaVector() const {
    const auto [a, b, c] = points();
    return (b - a).cross(c - a) / 2;
}

void GridFace::flip() {
    std::swap(corners[1], corners[2]);
    normal = -normal;
}

}  // namespace formwright::voxelizing
