#include "geometry/simplifying/deviation.h"

#include <algorithm>
#include <limits>
#include <span>

#include "geometry/core/nearest_point.h"
#include "geometry/core/parallel.h"

namespace formwright {

DeviationGauge::DeviationGauge(const Mesh& surface)
    : positions_(surface.positions), triangles_(surface.triangles) {
    addNode(0, triangles_.size());
}

void DeviationGauge::addNode(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t leafTriangles = 4;
    const std::span<Triangle> own = std::span(triangles_).subspan(first, count);
    Eigen::AlignedBox3f bounds;
    for (const auto& [a, b, c] : own) {
        bounds.extend(positions_[a]).extend(positions_[b]).extend(positions_[c]);
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds, first, count});
    if (count > leafTriangles) {
        int axis = 0;
        bounds.sizes().maxCoeff(&axis);
        std::ranges::nth_element(own, own.begin() + count / 2, {}, [&](const Triangle& triangle) {
            return positions_[triangle[0]][axis] + positions_[triangle[1]][axis] +
                   positions_[triangle[2]][axis];
        });
        addNode(first, count / 2);
        nodes_[node].second = nodes_.size();
        addNode(first + count / 2, count - count / 2);
    }
}

void DeviationGauge::approach(std::uint32_t node, const Vec3f& point, double enough,
                              double& least) const {
    const Node& own = nodes_[node];
    if (own.second == 0) {
        const auto at = [this](std::uint32_t vertex) -> Vec3 {
            return positions_[vertex].cast<double>();
        };
        const Vec3 exact = point.cast<double>();
        for (const auto& [a, b, c] : std::span(triangles_).subspan(own.first, own.count)) {
            least = std::min(
                least, (nearestOnTriangle({at(a), at(b), at(c)}, exact) - exact).squaredNorm());
        }
        return;
    }
    const auto withGap = [&](std::uint32_t child) {
        return std::pair(nodes_[child].bounds.squaredExteriorDistance(point), child);
    };
    const auto [near, far] = std::minmax({withGap(node + 1), withGap(own.second)});
    for (const auto& [gap, child] : {near, far}) {
        if (gap < least && least > enough) {
            approach(child, point, enough, least);
        }
    }
}

double DeviationGauge::farthestOf(const Mesh& mesh, const Context& context) const {
    constexpr std::size_t batchSize = 4096;
    std::vector<double> squares(mesh.triangles.size() / batchSize + 1);
    parallelFor(squares.size(), [&](std::size_t batch) {
        context.checkStop();
        double farthest = 0;
        const auto measure = [&](const Vec3f& point) {
            double least = std::numeric_limits<double>::infinity();
            approach(0, point, farthest, least);
            farthest = std::max(farthest, least);
        };
        const std::size_t end = std::min(mesh.triangles.size(), (batch + 1) * batchSize);
        for (std::size_t face = batch * batchSize; face < end; ++face) {
            const auto& [first, second, third] = mesh.triangles[face];
            const Vec3f& a = mesh.positions[first];
            const Vec3f& b = mesh.positions[second];
            const Vec3f& c = mesh.positions[third];
            for (const Vec3f& point : std::array<Vec3f, 7>{a, b, c, (a + b) / 2, (b + c) / 2,
                                                           (c + a) / 2, (a + b + c) / 3}) {
                measure(point);
            }
        }
        squares[batch] = farthest;
    });
    return std::sqrt(std::ranges::max(squares));
}

}  // namespace formwright
