#include "geometry/cracks/wall_fitting.h"

#include <algorithm>

#include "geometry/core/box_tree.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

constexpr double deepestShareOfWall = 0.8;

Vec3 middleOf(const GroovePiece& piece) {
    return (piece.ends[0].point + piece.ends[1].point) / 2;
}

double thicknessUnder(const GroovePiece& piece, const Surface& surface) {
    const double lead = 1e-4 * surface.size();
    const std::optional<double> distance =
        surface.rays->firstHit({middleOf(piece) - lead * piece.normal, -piece.normal});
    return distance ? *distance + lead : INFINITY;
}

/// Toward a sharp edge a groove leans, so that its floors on both faces meet and do not cross. It
/// is no deeper than the thinnest wall nearby allows.
GrooveEnd fitted(GrooveEnd end, const GroovePiece& piece, std::span<const GroovePiece> pieces,
                 const BoxTree& tree, std::vector<std::uint32_t>& near) {
    const double reach = 3 * std::min(end.depth, piece.thickness);
    tree.find(grown(Box(end.point), reach), near);
    Vec3 normal = 1e-9 * reach * piece.normal;
    for (const std::uint32_t index : near) {
        const GroovePiece& other = pieces[index];
        const double length = (other.ends[1].point - other.ends[0].point).norm();
        const double within =
            std::clamp(reach - (middleOf(other) - end.point).norm() + length / 2, 0.0, length);
        if (within > 0 && other.normal.dot(piece.normal) > -0.3) {
            normal += within * other.normal;
            end.depth = std::min(end.depth, deepestShareOfWall * other.thickness);
        }
    }
    end.depth = std::min(end.depth, deepestShareOfWall * piece.thickness);
    normal = normal.isZero(0) ? piece.normal : normal.stableNormalized();
    end.sink = -normal / std::max(normal.dot(piece.normal), 0.5);
    return end;
}

}  // namespace

std::vector<GroovePiece> fittedToWalls(std::vector<GroovePiece> pieces, const Surface& surface,
                                       const Context& context) {
    constexpr std::size_t batch = 256;
    std::vector<Box> boxes;
    boxes.reserve(pieces.size());
    for (GroovePiece& piece : pieces) {
        piece.thickness = thicknessUnder(piece, surface);
        boxes.push_back(Box(piece.ends[0].point).extend(piece.ends[1].point));
    }
    const BoxTree tree(boxes);
    std::vector<GroovePiece> result = pieces;
    parallelEach(pieces.size(), batch, [&](std::size_t index) {
        context.checkStop();
        thread_local std::vector<std::uint32_t> near;
        for (GrooveEnd& end : result[index].ends) {
            end = fitted(end, pieces[index], pieces, tree, near);
        }
    });
    return result;
}

}  // namespace formwright
