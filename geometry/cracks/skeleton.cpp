#include "geometry/cracks/skeleton.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/cracks/wall_fitting.h"
#include "geometry/detail/noise.h"

namespace formwright {
namespace {

/// No more pieces than this are made, however fine the cracks are.
constexpr double mostPieces = 40'000;

/// A walk that went round the object far more often would take long, and show nothing.
constexpr double longestEdgeInSizes = 50;

/// The share of the whole spread over which a growing crack opens.
constexpr double openingShare = 0.2;

class SkeletonBuilder {
public:
    SkeletonBuilder(const CrackPattern& pattern, const Surface& surface,
                    const SkeletonOptions& options)
        : pattern_(pattern),
          surface_(surface),
          options_(options),
          spreads_(pattern.anchors.size()) {}

    CrackSkeleton run(const Context& context) && {
        const std::vector<CrackRoute> routes = routesOf(pattern_);
        skeleton_.routes.resize(routes.size());
        skeleton_.poses.resize(routes.size());
        for (const CrackRoute& route : routes) {
            context.checkStop();
            skeleton_.routes[route.node] = route;
            skeleton_.poses[route.node] = poseAtEndOf(route);
        }
        measureEdges();
        skeleton_.paths.resize(pattern_.edges.size());
        std::vector<std::vector<GroovePiece>> pieces(pattern_.edges.size());
        parallelFor(pieces.size(), [&](std::size_t edge) {
            context.checkStop();
            pieces[edge] = piecesOf(pattern_.edges[edge], skeleton_.paths[edge]);
        });
        for (const std::vector<GroovePiece>& some : pieces) {
            skeleton_.pieces.insert(skeleton_.pieces.end(), some.begin(), some.end());
        }
        return std::move(skeleton_);
    }

private:
    double scaleAt(std::uint32_t node) const {
        return pattern_.anchors[skeleton_.routes[node].anchor].scale;
    }

    Vec2 stepBetween(std::uint32_t from, std::uint32_t to) const {
        const Vec2 step = scaleAt(from) * (pattern_.nodes[to].place - pattern_.nodes[from].place);
        if (step.norm() > longestEdgeInSizes * surface_.size()) {
            throw LimitExceeded(message("nodes %1 and %2 are over %3 times the object's size "
                                        "apart; lower pattern_scale, or move them")
                                    .with(from, to, longestEdgeInSizes));
        }
        return step;
    }

    std::optional<SurfacePose> poseAtEndOf(const CrackRoute& route) const {
        if (route.parent == route.node) {
            const CrackAnchor& anchor = pattern_.anchors[route.anchor];
            return nearestPose(surface_, anchor.at, anchor.turn, anchor.facing);
        }
        const std::optional<SurfacePose>& start = skeleton_.poses[route.parent];
        if (!start) {
            return std::nullopt;
        }
        const Walk there =
            walk(surface_, *start, std::array{stepBetween(route.parent, route.node)});
        return there.isWhole ? std::optional(there.end) : std::nullopt;
    }

    void measureEdges() {
        double total = 0;
        for (const auto& [a, b] : pattern_.edges) {
            const double length = (pattern_.nodes[a].place - pattern_.nodes[b].place).norm();
            const double farthest =
                (skeleton_.routes[a].distance + skeleton_.routes[b].distance + length) / 2;
            for (const std::uint32_t node : {a, b}) {
                double& spread = spreads_[skeleton_.routes[node].anchor];
                spread = std::max(spread, farthest);
            }
            total += scaleAt(a) * length;
        }
        finestGrain_ = total / mostPieces;
    }

    /// The step, broken into shorter ones that wander about it.
    std::vector<Vec2> wandering(const Vec2& step, double width, Random random) const {
        const double stride = std::max(2 * width, 2 * finestGrain_);
        const int count = options_.roughness > 0
                              ? static_cast<int>(std::clamp(step.norm() / stride, 1.0, 128.0))
                              : 1;
        const Vec2 aside = Vec2(-step.y(), step.x()) / count;
        const std::uint64_t seed = random.bits();
        std::vector<Vec2> steps(count);
        Vec2 last = Vec2::Zero();
        for (int index = 1; index <= count; ++index) {
            const double along = static_cast<double>(index) / count;
            const double sway =
                1.6 * noiseAt({index / 6.0, 0.3, 0.6}, 1, seed) * 4 * along * (1 - along);
            const double shift =
                index < count ? options_.roughness * (sway + random.between(-0.5, 0.5)) : 0;
            const Vec2 next = along * step + shift * aside;
            steps[index - 1] = next - std::exchange(last, next);
        }
        return steps;
    }

    /// `along` runs from 0 to 1.
    GrooveEnd endAt(const CrackEdge& edge, double along, const Vec3& point, double wobble) const {
        const CrackNode& a = pattern_.nodes[edge[0]];
        const CrackNode& b = pattern_.nodes[edge[1]];
        const CrackRoute& route = skeleton_.routes[edge[0]];
        const double length = (b.place - a.place).norm();
        const double reached = std::min(route.distance + along * length,
                                        skeleton_.routes[edge[1]].distance + (1 - along) * length);
        const double opening =
            (options_.growth * (1 + openingShare) - reached / spreads_[route.anchor]) /
            openingShare;
        const double factor =
            scaleAt(edge[0]) * std::clamp(opening, 0.0, 1.0) *
            (1 + options_.roughness * wobble * std::min(1.0, 6 * along * (1 - along)));
        return {point, factor * std::lerp(a.width, b.width, along) / 2,
                factor * std::lerp(a.depth, b.depth, along)};
    }

    std::vector<GroovePiece> piecesOf(CrackEdge edge, std::vector<Vec3>& path) const {
        const auto rankOf = [this](std::uint32_t node) {
            return std::pair(!skeleton_.poses[node], skeleton_.routes[node].distance);
        };
        const bool runsBack = rankOf(edge[1]) < rankOf(edge[0]);
        if (runsBack) {
            std::swap(edge[0], edge[1]);
        }
        const std::optional<SurfacePose>& start = skeleton_.poses[edge[0]];
        const std::optional<SurfacePose>& goal = skeleton_.poses[edge[1]];
        if (!start) {
            return {};
        }
        const bool joinsAnchors =
            skeleton_.routes[edge[0]].anchor != skeleton_.routes[edge[1]].anchor;
        const Vec2 step = joinsAnchors && goal ? stepToward(surface_, *start, goal->point)
                                               : stepBetween(edge[0], edge[1]);
        const double width = scaleAt(edge[0]) *
                             std::max(pattern_.nodes[edge[0]].width, pattern_.nodes[edge[1]].width);
        const Random random = Random(options_.seed).branch(edge[0]).branch(edge[1]);
        std::vector<Vec2> steps = wandering(step, width, random);
        if (goal) {
            steps = stepsEndingAt(surface_, *start, steps, goal->point,
                                  std::max(width / 50, 1e-4 * step.norm()))
                        .value_or(steps);
        }
        const std::vector<Stride> strides = walk(surface_, *start, steps).strides;
        path.assign(1, start->point);
        std::ranges::transform(strides, std::back_inserter(path), &Stride::to);
        if (runsBack) {
            std::ranges::reverse(path);
        }
        double length = 0;
        for (const Vec2& part : steps) {
            length += part.norm();
        }
        return width > 0 && options_.growth > 0
                   ? piecesAlong(edge, strides, length, width, Random(random).bits())
                   : std::vector<GroovePiece>();
    }

    std::vector<GroovePiece> piecesAlong(const CrackEdge& edge, std::span<const Stride> strides,
                                         double length, double width, std::uint64_t seed) const {
        std::vector<GroovePiece> pieces;
        const double coarseness = options_.isDraft ? 2.5 : 1;
        double walked = 0;
        for (const Stride& stride : strides) {
            const double own = (stride.to - stride.from).norm();
            const int count = 1 + static_cast<int>(own / std::max(1.5 * width, finestGrain_));
            const auto end = [&](int index) {
                const double share = static_cast<double>(index) / count;
                const double distance = walked + share * own;
                const double wobble = 0.9 * noiseAt({distance / (3 * width), 0.7, 0.2}, 1, seed);
                return endAt(edge, std::min(1.0, distance / length),
                             stride.from + share * (stride.to - stride.from), wobble);
            };
            for (int index = 0; index < count && own > 1e-5 * width; ++index) {
                const std::array ends{end(index), end(index + 1)};
                const double halfWidth = std::max(ends[0].halfWidth, ends[1].halfWidth);
                if (halfWidth > 0 && ends[0].depth + ends[1].depth > 0) {
                    pieces.push_back(
                        {ends, stride.normal,
                         coarseness * std::max({3.5 * halfWidth, width, finestGrain_})});
                }
            }
            walked += own;
        }
        return pieces;
    }

    const CrackPattern& pattern_;
    const Surface& surface_;
    const SkeletonOptions& options_;
    CrackSkeleton skeleton_;
    std::vector<double> spreads_;  ///< How far the cracks of each anchor reach from it.
    double finestGrain_ = 0;
};

}  // namespace

CrackSkeleton skeletonOf(const CrackPattern& pattern, const Surface& surface,
                         const SkeletonOptions& options, const Context& context) {
    CrackSkeleton skeleton = SkeletonBuilder(pattern, surface, options).run(context);
    skeleton.pieces = fittedToWalls(std::move(skeleton.pieces), surface, context);
    return skeleton;
}

}  // namespace formwright
