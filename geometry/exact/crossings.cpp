#include "geometry/exact/crossings.h"

#include <algorithm>
#include <bit>

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Intersections_3/Segment_3_Triangle_3.h>
#include <CGAL/Intersections_3/Triangle_3_Triangle_3.h>

#include "geometry/core/box_tree.h"
#include "geometry/core/four_lanes.h"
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

/// The plane of a triangle, and three that stand on its sides, tried all at once. They rule out
/// nearly all of its neighbours, and what the box of a long, thin triangle lets through.
class Fence {
public:
    explicit Fence(const Corners& corners) {
        const std::array<Vec3, 3> at{corners[0].cast<double>(), corners[1].cast<double>(),
                                     corners[2].cast<double>()};
        const std::array<Vec3, 3> sides{at[1] - at[0], at[2] - at[1], at[0] - at[2]};
        const Vec3 normal = sides[0].cross(sides[1]);

        // The planes of a sliver are too uncertain, and then none is ever passed.
        const bool isSure = normal.lpNorm<1>() > 1e-7 * sides[0].lpNorm<1>() * sides[1].lpNorm<1>();
        for (int plane = 0; plane < 4; ++plane) {
            const Vec3 outward = plane < 3 ? sides[plane].cross(normal) : normal;
            const double scale = isSure ? 1 / outward.lpNorm<1>() : 0;
            for (int axis = 0; axis < 3; ++axis) {
                origins_[axis][plane] = corners[plane % 3][axis];
                directions_[axis][plane] = static_cast<float>(scale * outward[axis]);
            }
        }
    }

    /// Whether the other's corners are clearly beyond one plane, but for shared ones that lie in
    /// it.
    bool keepsOut(const Corners& other) const {
        constexpr float rounding = 1e-6F;
        Int4 allBeyond = ~Int4{};
        Int4 allBehind{0, 0, 0, -1};
        Int4 anyOff{};
#pragma GCC unroll 3
        for (const Vec3f& corner : other) {
            const Float4 x = corner.x() - origins_[0];
            const Float4 y = corner.y() - origins_[1];
            const Float4 z = corner.z() - origins_[2];
            const Float4 height = x * directions_[0] + y * directions_[1] + z * directions_[2];
            const Float4 away = magnitudeOf(x) + magnitudeOf(y) + magnitudeOf(z);
            const Float4 margin = rounding * away + std::numeric_limits<float>::min();
            const Int4 isOrigin = away == 0;
            const Int4 isShared = isOrigin |
                                  __builtin_shufflevector(isOrigin, isOrigin, 1, 2, 0, 1) |
                                  __builtin_shufflevector(isOrigin, isOrigin, 0, 1, 2, 2);
            allBeyond &= (height > margin) | isShared;
            allBehind &= (-height > margin) | isShared;
            anyOff |= ~isShared;
        }
        const auto halves =
            std::bit_cast<std::array<std::uint64_t, 2>>((allBeyond | allBehind) & anyOff);
        return (halves[0] | halves[1]) != 0;
    }

private:
    static Float4 magnitudeOf(Float4 lanes) {
        return std::bit_cast<Float4>(std::bit_cast<Int4>(lanes) & INT32_MAX);
    }

    // By axis. There is a lane for each side, and then one for the triangle's own plane.
    std::array<Float4, 3> origins_;
    std::array<Float4, 3> directions_;
};

/// The triangles' boxes, in the order of their low ends along the longest axis of them all.
class Sweep {
public:
    Sweep(std::span<const Corners> triangles, std::span<const std::uint32_t> groups)
        : order_(triangles.size()), fours_(triangles.size() / 4 + 1) {
        Eigen::AlignedBox3f all;
        for (const auto& [a, b, c] : triangles) {
            all.extend(a).extend(b).extend(c);
        }
        all.sizes().maxCoeff(&axis_);
        std::vector<std::pair<float, std::uint32_t>> starts(triangles.size());
        for (std::uint32_t index = 0; index < triangles.size(); ++index) {
            const auto& [a, b, c] = triangles[index];
            starts[index] = {std::min({a[axis_], b[axis_], c[axis_]}), index};
        }
        std::ranges::sort(starts, {}, [](const auto& start) { return start.first; });
        for (std::size_t place = 0; place < starts.size(); ++place) {
            order_[place] = starts[place].second;
            const auto& [a, b, c] = triangles[order_[place]];
            FourBoxes& four = fours_[place / 4];
            four.groups[place % 4] = static_cast<std::int32_t>(groups[order_[place]]);
            for (int axis = 0; axis < 3; ++axis) {
                four.low[axis][place % 4] = std::min({a[axis], b[axis], c[axis]});
                four.high[axis][place % 4] = std::max({a[axis], b[axis], c[axis]});
            }
        }
    }

    /// Calls `visit` with each two of different groups whose boxes meet.
    template <typename Visit>
    void forEachPair(const Visit& visit) const {
        std::vector<std::uint32_t> near(4 * fours_.size());
        for (std::uint32_t place = 0; place < order_.size(); ++place) {
            for (const std::uint32_t other : findLater(place, near)) {
                if (other > place && other < order_.size()) {
                    visit(order_[place], order_[other]);
                }
            }
        }
    }

private:
    struct FourBoxes {
        std::array<Float4, 3> low;
        std::array<Float4, 3> high;
        Int4 groups;
    };

    /// The places of the boxes that meet one, from its own four on.
    std::span<std::uint32_t> findLater(std::uint32_t place, std::span<std::uint32_t> room) const {
        const FourBoxes own = fours_[place / 4];
        const std::uint32_t lane = place % 4;
        const float end = own.high[axis_][lane];
        std::size_t count = 0;
        for (std::uint32_t index = place / 4;
             index < fours_.size() && fours_[index].low[axis_][0] <= end; ++index) {
            const FourBoxes& four = fours_[index];
            const auto meetAlong = [&](int axis) {
                return (four.low[axis] <= own.high[axis][lane]) &
                       (four.high[axis] >= own.low[axis][lane]);
            };
            const Int4 meet =
                meetAlong(0) & meetAlong(1) & meetAlong(2) & (four.groups != own.groups[lane]);

            // Without a branch, since which boxes meet is a matter of chance.
#pragma GCC unroll 4
            for (std::uint32_t other = 0; other < 4; ++other) {
                room[count] = 4 * index + other;
                count -= meet[other];
            }
        }
        return room.first(count);
    }

    int axis_ = 0;
    std::vector<std::uint32_t> order_;
    std::vector<FourBoxes> fours_;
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
                                    std::span<const std::uint32_t> groups) {
    const std::vector<Fence> fences(triangles.begin(), triangles.end());
    std::vector<FacePair> pairs;
    Sweep(triangles, groups).forEachPair([&](std::uint32_t one, std::uint32_t other) {
        if (!fences[one].keepsOut(triangles[other]) && !fences[other].keepsOut(triangles[one]) &&
            crossEachOther(triangles[one], triangles[other])) {
            pairs.push_back({std::min(one, other), std::max(one, other)});
        }
    });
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
