#include "geometry/buildings/far_blocks.h"

#include "geometry/planar/face_list.h"

namespace formwright::cga {

namespace {

constexpr double largestTree = 12;
constexpr double lowestRoof = 2;

using Paint = Eigen::Vector4d;  ///< Colour times area, and then the area.

struct Block {
    Eigen::Matrix3d axes = Eigen::Matrix3d::Identity();
    Box box;  ///< Along the axes.
    Paint walls = Paint::Zero();
    Paint roofs = Paint::Zero();
};

/// Upright, and along the level axis of the scope.
Eigen::Matrix3d axesAlong(const Scope& scope) {
    const Vec3 along = scope.axes.col(std::abs(scope.axes(1, 0)) < 0.7 ? 0 : 2);
    return Eigen::AngleAxisd(std::atan2(-along.z(), along.x()), Vec3::UnitY()).toRotationMatrix();
}

Block blockOf(const Model& model) {
    Block block;
    double ground = INFINITY;
    for (const Leaf& leaf : model.rough) {
        ground = std::min(ground, leaf.scope.origin.y());
    }
    const Box unit(Vec3::Zero(), Vec3::Ones());
    for (const Leaf& leaf : model.rough) {
        const Vec3 size = leaf.scope.size.cwiseAbs();
        const bool isSmall = leaf.geometry->isClosed && size.maxCoeff() < largestTree;
        if (isSmall || unit.transformed(leaf.scope.toWorld()).max().y() < ground + lowestRoof) {
            continue;
        }
        block.axes = block.box.isEmpty() ? axesAlong(leaf.scope) : block.axes;
        block.box.extend(unit.transformed(Affine(block.axes.transpose() * leaf.scope.toWorld())));
        int thinnest = 0;
        size.minCoeff(&thinnest);
        const double area = size[(thinnest + 1) % 3] * size[(thinnest + 2) % 3];
        (std::abs(leaf.scope.axes(1, thinnest)) < 0.3 ? block.walls : block.roofs) +=
            area * leaf.look.colour.cast<double>().homogeneous();
    }
    return block;
}

/// Rounded, so that a tile has few materials.
Vec3f meanColour(const Paint& paint, const Paint& other) {
    const Paint& used = paint[3] > 0 ? paint : other;
    return ((16 * used.hnormalized()).array().round() / 16).cast<float>();
}

}  // namespace

Mesh blockMeshOf(Models models, const Context& context) {
    FaceList faces(context);
    for (const Model* model : models) {
        const Block block = blockOf(*model);
        if (block.walls[3] + block.roofs[3] <= 0) {
            continue;
        }
        const auto at = [&block](int corner) -> Vec3 {
            return block.axes * block.box.corner(static_cast<Box::CornerType>(corner));
        };
        constexpr int up = 2;
        constexpr std::array round{0, 4, 5, 1, 0};
        const std::uint16_t wall = faces.material("", meanColour(block.walls, block.roofs));
        for (int side = 0; side < 4; ++side) {
            const int from = round[side];
            const int to = round[side + 1];
            faces.addQuad({at(from), at(to), at(to + up), at(from + up)}, wall);
        }
        faces.addQuad({at(up), at(4 + up), at(5 + up), at(1 + up)},
                      faces.material("", meanColour(block.roofs, block.walls)));
    }
    return faces.finish();
}

}  // namespace formwright::cga
