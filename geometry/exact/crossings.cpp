#include "geometry/exact/crossings.h"

#include <algorithm>

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Intersections_3/Segment_3_Triangle_3.h>
#include <CGAL/Intersections_3/Triangle_3_Triangle_3.h>

#include "geometry/core/box_tree.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

using ExactKernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using ExactPoint = ExactKernel::Point_3;

ExactPoint exact(const Vec3f& point) {
    return {point.x(), point.y(), point.z()};
}

ExactKernel::Triangle_3 exact(const Corners& corners) {
    return {exact(corners[0]), exact(corners[1]), exact(corners[2])};
}

/// Puts the corners that two triangles share first, in the same order. Returns their number.
int alignShared(Corners& first, Corners& second) {
    int shared = 0;
    for (int own = 0; own < 3; ++own) {
        for (int other = shared; other < 3; ++other) {
            if (first[own] == second[other]) {
                first[shared].swap(first[own]);
                second[shared].swap(second[other]);
                ++shared;
                break;
            }
        }
    }
    return shared;
}

/// A quick test for most neighbours: whether one's own corners are clearly to one side of the
/// other's plane, or clearly beyond one of its sides.
bool isClearOf(const Corners& base, const Corners& other, int shared) {
    constexpr double rounding = 1e-10;
    const std::array<Vec3, 3> at{base[0].cast<double>(), base[1].cast<double>(),
                                 base[2].cast<double>()};
    const Vec3 normal = (at[1] - at[0]).cross(at[2] - at[0]);
    const double scale = (at[1] - at[0]).lpNorm<1>() * (at[2] - at[0]).lpNorm<1>();
    const auto areBeyond = [&](const Vec3& from, const Vec3& outward, double size) {
        return std::all_of(other.begin() + shared, other.end(), [&](const Vec3f& corner) {
            const Vec3 offset = corner.cast<double>() - from;
            return offset.dot(outward) > rounding * size * offset.lpNorm<1>();
        });
    };
    if (areBeyond(at[0], normal, scale) || areBeyond(at[0], -normal, scale)) {
        return true;
    }
    for (int side = 0; side < 3; ++side) {
        const bool hasShared = shared == 0 || side == 0 || (shared == 1 && side == 2);
        const Vec3 along = at[(side + 1) % 3] - at[side];
        if (hasShared && areBeyond(at[side], along.cross(normal), scale * along.lpNorm<1>())) {
            return true;
        }
    }
    return false;
}

/// Four slabs that hold a triangle: one along its normal, and one out from each side. They rule out
/// most of the pairs that the box of a long, thin triangle lets through.
class Slabs {
public:
    Slabs() = default;

    /// `farthest` bounds every coordinate of every triangle that it will meet.
    Slabs(const Corners& corners, float farthest) {
        const auto& [a, b, c] = corners;
        const Vec3f normal =
            (b - a).cast<double>().cross((c - a).cast<double>()).normalized().cast<float>();
        directions_ << normal.transpose(), (b - a).cross(normal).transpose(),
            (c - b).cross(normal).transpose(), (a - c).cross(normal).transpose();
        const Eigen::Array4f rounding = 1e-6F * farthest * directions_.abs().rowwise().sum() +
                                        std::numeric_limits<float>::min();
        const auto [low, high] = extentOf(corners);
        low_ = low - rounding;
        high_ = high + rounding;
    }

    bool miss(const Corners& other) const {
        const auto [low, high] = extentOf(other);
        return (low - high_).max(low_ - high).maxCoeff() > 0;
    }

private:
    std::pair<Eigen::Array4f, Eigen::Array4f> extentOf(const Corners& corners) const {
        const auto along = [this](const Vec3f& point) -> Eigen::Array4f {
            return directions_.col(0) * point.x() + directions_.col(1) * point.y() +
                   directions_.col(2) * point.z();
        };
        const Eigen::Array4f a = along(corners[0]);
        const Eigen::Array4f b = along(corners[1]);
        const Eigen::Array4f c = along(corners[2]);
        return {a.min(b).min(c), a.max(b).max(c)};
    }

    Eigen::Array<float, 4, 3> directions_;
    Eigen::Array4f low_;
    Eigen::Array4f high_;
};

struct SweptBox {
    Eigen::Array4f low;
    Eigen::Array4f high;
    std::uint32_t triangle;
};

}  // namespace

bool hasNoArea(const Corners& triangle) {
    return CGAL::collinear(exact(triangle[0]), exact(triangle[1]), exact(triangle[2]));
}

bool crossEachOther(const Corners& first, const Corners& second) {
    Corners a = first;
    Corners b = second;
    const int shared = alignShared(a, b);
    if (shared < 3 && (isClearOf(a, b, shared) || isClearOf(b, a, shared))) {
        return false;
    }
    if (hasNoArea(a) || hasNoArea(b)) {
        return false;
    }
    const auto piercesWithFarSide = [](const Corners& one, const Corners& other) {
        return CGAL::do_intersect(exact(other),
                                  ExactKernel::Segment_3(exact(one[1]), exact(one[2])));
    };
    switch (shared) {
    case 0:
        return CGAL::do_intersect(exact(a), exact(b));
    case 1:
        return piercesWithFarSide(a, b) || piercesWithFarSide(b, a);
    case 2:
        return CGAL::coplanar(exact(a[0]), exact(a[1]), exact(a[2]), exact(b[2])) &&
               CGAL::coplanar_orientation(exact(a[0]), exact(a[1]), exact(a[2]), exact(b[2])) ==
                   CGAL::POSITIVE;
    default:
        return true;
    }
}

std::vector<FacePair> crossingPairs(std::span<const Corners> triangles,
                                    const std::function<bool(const FacePair&)>& matters) {
    std::vector<SweptBox> boxes;
    boxes.reserve(triangles.size());
    Eigen::AlignedBox3f all;
    for (const auto& [a, b, c] : triangles) {
        const Vec3f low = a.cwiseMin(b).cwiseMin(c);
        const Vec3f high = a.cwiseMax(b).cwiseMax(c);
        all.extend(low).extend(high);
        boxes.push_back({low.homogeneous().array(), high.homogeneous().array(),
                         static_cast<std::uint32_t>(boxes.size())});
    }
    const float farthest = all.min().cwiseAbs().cwiseMax(all.max().cwiseAbs()).maxCoeff();
    std::vector<Slabs> slabs(triangles.size());
    std::ranges::transform(triangles, slabs.begin(),
                           [farthest](const Corners& corners) { return Slabs(corners, farthest); });
    int axis = 0;
    all.sizes().maxCoeff(&axis);
    std::ranges::sort(boxes, {}, [axis](const SweptBox& box) { return box.low[axis]; });

    std::vector<FacePair> pairs;
    for (auto box = boxes.begin(); box != boxes.end(); ++box) {
        for (auto next = box + 1; next != boxes.end() && next->low[axis] <= box->high[axis];
             ++next) {
            if ((box->high.min(next->high) - box->low.max(next->low)).minCoeff() < 0) {
                continue;
            }
            const FacePair pair{std::min(box->triangle, next->triangle),
                                std::max(box->triangle, next->triangle)};
            if (matters(pair) && !slabs[pair[1]].miss(triangles[pair[0]]) &&
                !slabs[pair[0]].miss(triangles[pair[1]]) &&
                crossEachOther(triangles[pair[0]], triangles[pair[1]])) {
                pairs.push_back(pair);
            }
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<FacePair> crossingPairsWith(std::span<const Corners> triangles,
                                        const std::vector<bool>& isSuspect) {
    constexpr std::size_t batch = 1024;
    std::vector<std::uint32_t> suspects;
    std::vector<Box> boxes;
    for (std::uint32_t index = 0; index < triangles.size(); ++index) {
        if (isSuspect[index]) {
            suspects.push_back(index);
            boxes.push_back(boundsOf(triangles[index]));
        }
    }
    const BoxTree tree(boxes);
    std::vector<std::vector<FacePair>> found(triangles.size() / batch + 1);
    parallelFor(found.size(), [&](std::size_t number) {
        std::vector<std::uint32_t> near;
        for (std::uint32_t own = number * batch;
             own < std::min(triangles.size(), (number + 1) * batch); ++own) {
            tree.find(boundsOf(triangles[own]), near);
            for (const std::uint32_t index : near) {
                const std::uint32_t other = suspects[index];
                if ((own < other || !isSuspect[own]) &&
                    crossEachOther(triangles[own], triangles[other])) {
                    found[number].push_back({own, other});
                }
            }
        }
    });
    std::vector<FacePair> pairs;
    for (const std::vector<FacePair>& some : found) {
        pairs.insert(pairs.end(), some.begin(), some.end());
    }
    return pairs;
}

Box boundsOf(const Corners& corners) {
    const auto& [a, b, c] = corners;
    return {a.cwiseMin(b).cwiseMin(c).cast<double>(), a.cwiseMax(b).cwiseMax(c).cast<double>()};
}

}  // namespace formwright
