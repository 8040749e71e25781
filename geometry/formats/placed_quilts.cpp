#include "geometry/formats/placed_quilts.h"

#include <algorithm>

#include "geometry/core/error.h"

namespace formwright {
namespace {

void reverseColumns(LooseQuilt& quilt) {
    const auto reverse = [columns = quilt.columns()](const char* /*key*/, auto& values) {
        for (auto row = values.begin(); row != values.end(); row += columns) {
            std::reverse(row, row + columns);
        }
    };
    reverse("points", quilt.points);
    reverse("weights", quilt.traits.weights);
    forEachAttribute(quilt.traits, reverse);

    const Knots old = quilt.traits.knotsU;
    std::transform(old.rbegin(), old.rend(), quilt.traits.knotsU.begin(),
                   [&old](double knot) { return old.front() + old.back() - knot; });
}

}  // namespace

std::vector<LooseQuilt> placedQuilts(const ControlNet& net, const Affine& transform) {
    const Eigen::Matrix3d turn = transform.linear().inverse().transpose();
    const double determinant = transform.linear().determinant();
    std::vector<LooseQuilt> quilts;
    for (std::size_t index = 0; index < net.quilts().size(); ++index) {
        LooseQuilt& quilt = quilts.emplace_back(net.loose(index));
        QuiltTraits& traits = quilt.traits;
        traits.seamsU.clear();
        traits.seamsV.clear();
        traits.layers.clear();
        for (Vec3& point : quilt.points) {
            point = transform * point;
            if (!isUsablePosition(point)) {
                throw InvalidInput(message("a control point would lie beyond the limit of %1")
                                       .with(maxCoordinate));
            }
        }
        if (!turn.allFinite()) {
            traits.normals.clear();
        }
        for (Vec3& normal : traits.normals) {
            // Their lengths matter, as they are blended, and a uniform scale must keep them.
            normal = std::cbrt(std::abs(determinant)) * (turn * normal);
        }
        if (determinant < 0) {
            reverseColumns(quilt);
        }
    }
    return quilts;
}

LooseQuilt blockOfPatches(const LooseQuilt& quilt, int column, int row, int columns, int rows) {
    LooseQuilt block{quilt.degreeU, quilt.degreeV, columns, rows};
    block.traits.shader = quilt.traits.shader;
    const int first = row * quilt.degreeV * quilt.columns() + column * quilt.degreeU;
    for (int v = 0; v < block.rows(); ++v) {
        for (int u = 0; u < block.columns(); ++u) {
            const int index = first + v * quilt.columns() + u;
            block.points.push_back(quilt.points[index]);
            if (!quilt.traits.uvs.empty()) {
                block.traits.uvs.push_back(quilt.traits.uvs[index]);
            }
        }
    }
    return block;
}

}  // namespace formwright
