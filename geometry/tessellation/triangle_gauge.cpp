#include "geometry/tessellation/triangle_gauge.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "geometry/core/segments.h"

namespace formwright {
namespace {

/// A triangle in space, and the part of the surface that it stands for.
class Facet {
public:
    Facet(const PatchSurface& surface, const PatchMesh& mesh, const Triangle& triangle)
        : surface_(surface) {
        for (int corner = 0; corner < 3; ++corner) {
            corners_[corner] = mesh.points[triangle[corner]].position;
            places_.col(corner) = mesh.places[triangle[corner]];
        }
        normal_ = (corners_[1] - corners_[0]).cross(corners_[2] - corners_[0]).normalized();
        for (int edge = 0; edge < 3; ++edge) {
            inward_[edge] = normal_.cross(corners_[(edge + 1) % 3] - corners_[edge]);
        }
    }

    /// A point of the surface often lies over the next triangle, and not over the one that has
    /// its parameters. Then only its height counts, and not how far it has slid. That does not
    /// hold on the patch's border, or where the mesh folds. Gaps under `slight` are left as found.
    double gapAt(const Vec3& shares, double slight) const {
        const Vec2 place = (places_ * shares).cwiseMax(0).cwiseMin(1);
        const Vec3 point = surface_.position(place);
        const double height = std::abs(normal_.dot(point - corners_[0]));
        const bool empty = normal_.isZero();
        std::optional<Vec3> gap;
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3 offset = point - corners_[edge];
            if (empty || inward_[edge].dot(offset) < 0) {
                const Vec3 toEdge =
                    offsetFromSegment(point, corners_[edge], corners_[(edge + 1) % 3]);
                gap = gap && gap->squaredNorm() < toEdge.squaredNorm() ? *gap : toEdge;
            }
        }
        if (!gap) {
            return height;
        }
        const double distance = gap->norm();
        if (distance <= slight || place.minCoeff() < 1e-12 || place.maxCoeff() > 1 - 1e-12) {
            return distance;
        }
        constexpr double leastFacing = 0.8;
        const Vec3 normal = surface_.at(place).normal;
        if (!empty && normal.dot(normal_) < leastFacing) {
            return distance;
        }
        return std::max(height, std::abs(gap->dot(normal)));
    }

private:
    const PatchSurface& surface_;
    std::array<Vec3, 3> corners_;
    std::array<Vec3, 3> inward_;
    Eigen::Matrix<double, 2, 3> places_;
    Vec3 normal_;  ///< Zero if it has no area.
};

/// Where the quadratic of a bulge is highest.
Vec3 summitOf(const Bulge& bulge) {
    const Vec3 middles = Vec3f(bulge.middles.data()).cast<double>();
    const Vec3 shares = middles.array() * (middles.sum() - 2 * middles.array());
    if (shares.minCoeff() > 0) {
        return Vec3(shares[1], shares[2], shares[0]) / shares.sum();
    }
    int edge = 0;
    middles.cwiseAbs().maxCoeff(&edge);
    return (Vec3::Unit(edge) + Vec3::Unit((edge + 1) % 3)) / 2;
}

}  // namespace

TriangleGauge::TriangleGauge(const PatchSurface& surface, const PatchMesh& mesh, double limit)
    : surface_(surface),
      mesh_(mesh),
      limit_(limit),
      bulges_(mesh, surface.patch().turnsIn({Vec2::Zero(), Vec2::Ones()})) {}

std::vector<std::uint32_t> TriangleGauge::doubtful() {
    if (!surface_.hasDetail()) {
        return bulges_.doubtful(limit_);
    }
    std::vector<std::uint32_t> all(mesh_.triangles.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Gap TriangleGauge::measure(const Triangle& triangle) {
    if (surface_.hasDetail()) {
        return search(triangle);
    }
    const Bulge bulge = bulges_.measure(triangle);
    if (bulge.distance < limit_ * (1 - bulge.doubt)) {
        return {bulge.distance};
    }
    if (bulge.doubt < 1 && bulge.distance * (1 - bulge.doubt) > limit_) {
        return {bulge.distance, summitOf(bulge)};
    }
    if (!(bulge.doubt < 0.25 && bulge.lean < bulge.distance)) {
        return search(triangle);
    }
    // It is so nearly a quadratic that only its summit and its edges' middles can be the worst.
    const Facet facet(surface_, mesh_, triangle);
    Gap worst{facet.gapAt(summitOf(bulge), 0.7 * limit_), summitOf(bulge)};
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3 middle = (Vec3::Unit(edge) + Vec3::Unit((edge + 1) % 3)) / 2;
        if (middle != worst.shares && std::abs(bulge.middles[edge]) > 0.7 * limit_) {
            const double distance = facet.gapAt(middle, 0.7 * limit_);
            worst = distance > worst.distance ? Gap{distance, middle} : worst;
        }
    }
    // The lean moves the summit a little aside.
    worst.distance += bulge.lean * bulge.lean / (100 * bulge.distance);
    return worst;
}

/// Tries a lattice of points, and climbs from the worst if that comes near the limit.
Gap TriangleGauge::search(const Triangle& triangle) const {
    Region region(mesh_.places[triangle[0]]);
    region.extend(mesh_.places[triangle[1]]).extend(mesh_.places[triangle[2]]);
    const double turns = surface_.patch().turnsIn(region).cwiseProduct(region.sizes()).maxCoeff();
    const Facet facet(surface_, mesh_, triangle);
    const double slight = 0.7 * limit_;
    Gap worst;
    const auto probe = [&](const Vec3& shares) {
        if (shares.minCoeff() > -1e-9) {
            const double distance = facet.gapAt(shares, slight);
            worst = distance > worst.distance ? Gap{distance, shares} : worst;
        }
    };
    const int order = std::max(4, 2 * static_cast<int>(std::ceil(1.25 * turns)));
    for (int i = 0; i < order; ++i) {
        for (int j = i == 0 ? 1 : 0; j < order && i + j <= order; ++j) {
            probe(Vec3(i, j, order - i - j) / order);
        }
    }
    for (const double step : {0.5 / order, 0.25 / order}) {
        const Vec3 centre = worst.shares;
        for (int axis = 0; axis < 3 && worst.distance > slight && worst.distance <= limit_;
             ++axis) {
            const Vec3 move = step * (Vec3::Unit(axis) - Vec3::Unit((axis + 1) % 3));
            probe(centre + move);
            probe(centre - move);
        }
    }
    return worst;
}

}  // namespace formwright
