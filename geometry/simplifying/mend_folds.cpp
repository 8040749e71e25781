#include "geometry/simplifying/mend_folds.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace formwright {
namespace {

constexpr Triangle removed{0, 0, 0};

class FoldMender {
public:
    FoldMender(std::vector<Triangle>& triangles, std::span<const Vec3f> points)
        : triangles_(triangles), points_(points), facesAt_(points.size()) {
        for (std::uint32_t face = 0; face < triangles.size(); ++face) {
            for (const std::uint32_t point : triangles[face]) {
                facesAt_[point].push_back(face);
            }
        }
    }

    /// Turns one of a triangle's edges if that helps, and adds the faces round it to `touched`.
    void mend(std::uint32_t face, std::vector<std::uint32_t>& touched) {
        Triangle triangle = triangles_[face];
        if (triangle == removed) {
            return;
        }
        for (int side = 0; side < 3; ++side, std::ranges::rotate(triangle, triangle.begin() + 1)) {
            const auto [a, b, c] = triangle;
            const Sharers sharers = sharersOf(a, b, face);
            if (sharers.count != 1) {
                continue;
            }
            const std::uint32_t other = sharers.last;
            const std::uint32_t d =
                triangles_[other][0] + triangles_[other][1] + triangles_[other][2] - a - b;
            if (c == d || !gainsByTurning(at(a), at(b), at(c), at(d))) {
                continue;
            }
            if (sharersOf(c, d, face).count == 0) {
                replace({face, other}, {{a, d, c}, {b, c, d}});
            } else if (isTipOver(b, c, d)) {
                replace(facesAt_[b], {{a, d, c}});
            } else if (isTipOver(a, c, d)) {
                replace(facesAt_[a], {{b, c, d}});
            } else {
                continue;
            }
            for (const std::uint32_t point : {c, d}) {
                touched.insert(touched.end(), facesAt_[point].begin(), facesAt_[point].end());
            }
            return;
        }
    }

private:
    struct Sharers {
        int count = 0;
        std::uint32_t last = 0;
    };

    Vec3 at(std::uint32_t point) const { return points_[point].cast<double>(); }

    /// The faces on an edge, but for one.
    Sharers sharersOf(std::uint32_t from, std::uint32_t to, std::uint32_t except) const {
        if (facesAt_[from].size() > facesAt_[to].size()) {
            std::swap(from, to);
        }
        Sharers sharers;
        for (const std::uint32_t face : facesAt_[from]) {
            if (face != except && std::ranges::count(triangles_[face], to) != 0) {
                sharers = {sharers.count + 1, face};
            }
        }
        return sharers;
    }

    /// Whether a point has just three faces, and one of them is on an edge. Turning an edge into
    /// that one would lay two faces back to back, so the point goes instead.
    bool isTipOver(std::uint32_t tip, std::uint32_t from, std::uint32_t to) const {
        const auto isOnEdge = [&](std::uint32_t face) {
            return std::ranges::count(triangles_[face], from) != 0 &&
                   std::ranges::count(triangles_[face], to) != 0;
        };
        return facesAt_[tip].size() == 3 && std::ranges::any_of(facesAt_[tip], isOnEdge);
    }

    /// There may be fewer triangles than faces.
    void replace(std::vector<std::uint32_t> faces, std::initializer_list<Triangle> triangles) {
        for (const std::uint32_t face : faces) {
            for (const std::uint32_t point : std::exchange(triangles_[face], removed)) {
                std::erase(facesAt_[point], face);
            }
        }
        for (const Triangle& triangle : triangles) {
            triangles_[faces.back()] = triangle;
            for (const std::uint32_t point : triangle) {
                facesAt_[point].push_back(faces.back());
            }
            faces.pop_back();
        }
    }

    /// Whether (a, d, c) and (b, c, d) are better than (a, b, c) and (b, a, d).
    static bool gainsByTurning(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
        const double rounding = 1e-6 * a.cwiseAbs().cwiseMax(b.cwiseAbs()).maxCoeff();
        const double leastArea = rounding * (b - a).norm();
        const Vec3 first = (b - a).cross(c - a);
        const Vec3 second = (a - b).cross(d - b);
        if (first.norm() <= leastArea) {
            // Two that have no area would only swap their edge back and forth.
            const bool isBetween = (a - c).dot(b - c) < 0;
            return isBetween && (second.norm() > leastArea || (d - c).norm() < (b - a).norm());
        }
        if (second.norm() <= leastArea || first.dot(second) > -0.9 * first.norm() * second.norm()) {
            return false;
        }
        const Vec3 third = (d - a).cross(c - a);
        const Vec3 fourth = (c - b).cross(d - b);
        const bool isFlat = std::abs(first.normalized().dot(d - a)) <= rounding;
        return third.norm() + fourth.norm() < first.norm() + second.norm() - leastArea &&
               (isFlat || third.dot(fourth) > 0.7 * third.norm() * fourth.norm());
    }

    std::vector<Triangle>& triangles_;
    std::span<const Vec3f> points_;
    std::vector<std::vector<std::uint32_t>> facesAt_;  ///< By point.
};

}  // namespace

void mendFolds(std::vector<Triangle>& triangles, std::span<const Vec3f> points,
               const Context& context) {
    constexpr int mostRounds = 64;
    FoldMender mender(triangles, points);
    std::vector<std::uint32_t> waiting(triangles.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    for (int round = 0; round < mostRounds && !waiting.empty(); ++round) {
        context.checkStop();
        for (const std::uint32_t face : std::exchange(waiting, {})) {
            mender.mend(face, waiting);
        }
        std::ranges::sort(waiting);
        waiting.erase(std::unique(waiting.begin(), waiting.end()), waiting.end());
    }
    std::erase(triangles, removed);
}

}  // namespace formwright
