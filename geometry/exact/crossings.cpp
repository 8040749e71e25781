#include "geometry/exact/crossings.h"

#include <algorithm>
#include <bit>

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
        Mask allBeyond = ~Mask{};
        Mask allBehind{0, 0, 0, -1};
        Mask anyOff{};
        for (const Vec3f& corner : other) {
            const Lanes x = corner.x() - origins_[0];
            const Lanes y = corner.y() - origins_[1];
            const Lanes z = corner.z() - origins_[2];
            const Lanes height = x * directions_[0] + y * directions_[1] + z * directions_[2];
            const Lanes away = magnitudeOf(x) + magnitudeOf(y) + magnitudeOf(z);
            const Lanes margin = rounding * away + std::numeric_limits<float>::min();
            const Mask isOrigin = away == 0;
            const Mask isShared = isOrigin |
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
    /// One for each side, and then one for the triangle's own plane.
    using Lanes = float __attribute__((vector_size(4 * sizeof(float))));
    using Mask = std::int32_t __attribute__((vector_size(4 * sizeof(float))));

    static Lanes magnitudeOf(Lanes lanes) {
        return std::bit_cast<Lanes>(std::bit_cast<Mask>(lanes) & INT32_MAX);
    }

    std::array<Lanes, 3> origins_;
    std::array<Lanes, 3> directions_;
};

/// The triangles' boxes, in the order of their low ends along the longest axis of them all.
class Sweep {
public:
    Sweep(std::span<const Corners> triangles, std::span<const std::uint32_t> groups) {
        Eigen::AlignedBox3f all;
        for (const auto& [a, b, c] : triangles) {
            all.extend(a).extend(b).extend(c);
        }
        int axis = 0;
        all.sizes().maxCoeff(&axis);
        std::vector<std::pair<float, std::uint32_t>> order(triangles.size());
        for (std::uint32_t index = 0; index < triangles.size(); ++index) {
            const auto& [a, b, c] = triangles[index];
            order[index] = {std::min({a[axis], b[axis], c[axis]}), index};
        }
        std::ranges::sort(order, {}, [](const auto& entry) { return entry.first; });
        boxes_.reserve(order.size());
        for (const auto& [start, index] : order) {
            const auto& [a, b, c] = triangles[index];
            const Vec3f low = a.cwiseMin(b).cwiseMin(c);
            const Vec3f high = a.cwiseMax(b).cwiseMax(c);
            const int u = (axis + 1) % 3;
            const int v = (axis + 2) % 3;
            boxes_.push_back(
                {{low[u], low[v], -high[u], -high[v]}, start, high[axis], index, groups[index]});
        }
    }

    /// Calls `visit` with each two of different groups whose boxes meet.
    template <typename Visit>
    void forEachPair(const Visit& visit) const {
        std::vector<std::uint32_t> near(boxes_.size());
        for (auto box = boxes_.begin(); box != boxes_.end(); ++box) {
            const Eigen::Array4f most = -box->across({2, 3, 0, 1});
            std::size_t count = 0;

            // Without a branch, since which boxes meet is a matter of chance.
            for (auto next = box + 1; next != boxes_.end() && next->start <= box->end; ++next) {
                near[count] = next->triangle;
                count +=
                    int{(next->across - most).maxCoeff() <= 0} & int{next->group != box->group};
            }
            for (const std::uint32_t other : std::span(near).first(count)) {
                visit(box->triangle, other);
            }
        }
    }

private:
    struct SweptBox {
        Eigen::Array4f across;  ///< Its low ends on the other two axes, and its high ends negated.
        float start;
        float end;
        std::uint32_t triangle;
        std::uint32_t group;
    };

    std::vector<SweptBox> boxes_;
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
