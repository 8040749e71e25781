#include "geometry/simplifying/simplify.h"

#include <algorithm>
#include <limits>
#include <optional>

#include <meshoptimizer.h>

#include "geometry/core/at_once.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/weld.h"
#include "geometry/simplifying/deviation.h"
#include "geometry/simplifying/dressing.h"
#include "geometry/simplifying/mend_folds.h"

namespace formwright {
namespace {

/// The lines on a surface that points may only slide along.
enum class HeldLines { SeamsAndMaterials, Materials, None };

/// Triangles whose corners are those of the surface that first had them.
struct Reduction {
    std::vector<std::uint32_t> corners;
    double error = 0;
};

/// Collapses edges in the order of their quadric error (Garland and Heckbert, 1997).
class Reducer {
public:
    Reducer(const ChartedSurface& surface, const SimplifyOptions& options, const Context& context)
        : surface_(surface), options_(options), context_(context) {
        // The library welds by position, so points of sheets that touch are set a little apart.
        Welder taken(surface.pointCount());
        positions_.resize(surface.pointCount(), Vec3f::Zero());
        for (std::uint32_t point = 0; point < positions_.size(); ++point) {
            if (!surface.fan(point).empty()) {
                Vec3f& position = positions_[point];
                position = surface.mesh().positions[surface.vertexAt(surface.fan(point).front())];
                for (const std::size_t before = taken.size(); taken.add(position) != before;) {
                    position.x() = std::nextafter(position.x(), std::numeric_limits<float>::max());
                }
            }
        }
    }

    /// Holds seams and the borders of materials for as long as that costs little.
    Reduction reduceTo(std::size_t triangles, double tolerance) const {
        Reduction reduction = whole();
        Reduction free = reduction;
        // What seams may cost is known only from the free result. They seldom cost that much, so
        // the two are worked out side by side, and the held one again if they do.
        bool hasLines = false;
        atOnce([&] { collapse(free, HeldLines::None, triangles, tolerance); },
               [&] {
                   hasLines =
                       collapse(reduction, HeldLines::SeamsAndMaterials, triangles, tolerance);
               });
        if (!hasLines) {
            return free;
        }
        const std::size_t goal = std::max(triangles, free.corners.size() / 3);
        const double size = boundsOf(surface_.mesh().positions).diagonal().norm();
        const double seamsPrice = std::max(2 * free.error, 1e-4 * size);
        const double materialsPrice = std::max(4 * free.error, 5e-3 * size);
        if (reduction.error > seamsPrice) {
            reduction = whole();
            collapse(reduction, HeldLines::SeamsAndMaterials, triangles,
                     std::min(seamsPrice, tolerance));
        }
        collapse(reduction, HeldLines::Materials, triangles, std::min(materialsPrice, tolerance));
        // A colour's border that moves counts as much as a surface that does.
        if (options_.tolerance <= 0 || surface_.mesh().materials.size() < 2) {
            collapse(reduction, HeldLines::None, goal, tolerance);
        }
        return reduction;
    }

    const std::vector<Vec3f>& positions() const { return positions_; }

private:
    Reduction whole() const {
        Reduction all;
        for (std::uint32_t first = 0; first < 3 * surface_.mesh().triangles.size(); first += 3) {
            const std::array points{surface_.pointAt(first), surface_.pointAt(first + 1),
                                    surface_.pointAt(first + 2)};
            if (points[0] != points[1] && points[1] != points[2] && points[2] != points[0]) {
                all.corners.insert(all.corners.end(), {first, first + 1, first + 2});
            }
        }
        return all;
    }

    /// The first corner at the same point that no held line parts from this one.
    std::uint32_t firstAlike(std::uint32_t corner, HeldLines held) const {
        const Mesh& mesh = surface_.mesh();
        const std::span<const std::uint32_t> fan = surface_.fan(surface_.pointAt(corner));
        for (const std::uint32_t other :
             fan.first(std::min(fan.size(), ChartedSurface::mostCompared))) {
            if (held == HeldLines::None ||
                (held == HeldLines::Materials
                     ? materialOfFace(mesh, corner / 3) == materialOfFace(mesh, other / 3)
                     : surface_.lookAlike(corner, other))) {
                return other;
            }
        }
        return corner;
    }

    /// Goes on until so many triangles are left, or the error has grown to `mostError`. Returns
    /// false, and does nothing, if lines are to be held and there are none.
    bool collapse(Reduction& reduction, HeldLines held, std::size_t triangles,
                  double mostError) const {
        context_.checkStop();
        if (reduction.corners.size() <= 3 * triangles) {
            return true;
        }
        // The library takes vertices at one position for the two sides of a seam.
        std::vector<std::uint32_t> vertexOfCorner(3 * surface_.mesh().triangles.size(), UINT32_MAX);
        std::vector<std::uint32_t> cornerOfVertex;
        std::vector<Vec3f> positions;
        std::vector<std::uint32_t> indices(reduction.corners.size());
        bool hasLines = false;
        for (std::size_t index = 0; index < indices.size(); ++index) {
            const std::uint32_t corner = firstAlike(reduction.corners[index], held);
            if (vertexOfCorner[corner] == UINT32_MAX) {
                vertexOfCorner[corner] = positions.size();
                cornerOfVertex.push_back(corner);
                positions.push_back(positions_[surface_.pointAt(corner)]);
                hasLines |= corner != surface_.fan(surface_.pointAt(corner)).front();
            }
            indices[index] = vertexOfCorner[corner];
        }
        if (held != HeldLines::None && !hasLines) {
            return false;
        }
        const double scale =
            meshopt_simplifyScale(positions[0].data(), positions.size(), sizeof(Vec3f));
        const double allowed = std::clamp((mostError - reduction.error) / scale, 0.0, 1.0);
        float error = 0;
        indices.resize(meshopt_simplify(
            indices.data(), indices.data(), indices.size(), positions[0].data(), positions.size(),
            sizeof(Vec3f), 3 * triangles, static_cast<float>(allowed),
            options_.keepBorders ? meshopt_SimplifyLockBorder : 0, &error));
        reduction.corners.resize(indices.size());
        std::ranges::transform(indices, reduction.corners.begin(),
                               [&](std::uint32_t vertex) { return cornerOfVertex[vertex]; });
        reduction.error += error * scale;
        return true;
    }

    const ChartedSurface& surface_;
    const SimplifyOptions& options_;
    const Context& context_;
    std::vector<Vec3f> positions_;  ///< By point.
};

/// By their points. Where collapses have pressed a part flat, its faces lie back to back: those
/// are left out.
std::vector<Triangle> trianglesOf(const Reduction& reduction, const ChartedSurface& surface) {
    std::vector<Triangle> triangles;
    for (std::size_t first = 0; first < reduction.corners.size(); first += 3) {
        Triangle triangle;
        for (int corner = 0; corner < 3; ++corner) {
            triangle[corner] = surface.pointAt(reduction.corners[first + corner]);
        }
        std::ranges::rotate(triangle, std::ranges::min_element(triangle));
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] &&
            triangle[2] != triangle[0]) {
            triangles.push_back(triangle);
        }
    }
    const auto pointsOf = [](const Triangle& triangle) {
        return Triangle{triangle[0], std::min(triangle[1], triangle[2]),
                        std::max(triangle[1], triangle[2])};
    };
    std::ranges::stable_sort(triangles, {}, pointsOf);
    std::vector<Triangle> kept;
    for (const Triangle& triangle : triangles) {
        if (!kept.empty() && kept.back() == Triangle{triangle[0], triangle[2], triangle[1]}) {
            kept.pop_back();
        } else {
            kept.push_back(triangle);
        }
    }
    return kept;
}

/// The quadric error is a mean, so the distance is measured, and the work is done again with a
/// lower limit until it is small enough.
std::optional<Simplified> measuredWithin(
    double tolerance, const Mesh& source,
    const std::function<std::optional<Simplified>(double quadricError)>& simplifyWithin,
    const Context& context) {
    constexpr int mostTries = 6;
    const DeviationGauge gauge(source);
    double limit = tolerance / 2;
    for (int tries = 0; tries < mostTries; ++tries) {
        std::optional<Simplified> result = simplifyWithin(limit);
        if (!result) {
            break;
        }
        const double distance = std::max(gauge.farthestOf(result->mesh, context),
                                         DeviationGauge(result->mesh).farthestOf(source, context));
        if (distance <= tolerance) {
            result->error = distance;
            return result;
        }
        limit = std::min(limit, result->error) * std::clamp(0.9 * tolerance / distance, 0.25, 0.75);
    }
    return std::nullopt;
}

}  // namespace

Simplified simplify(std::span<const Mesh* const> surface, const SimplifyOptions& options,
                    Context& context) {
    Mesh joined = joinedSurface(surface);
    const std::size_t count = joined.triangles.size();
    const auto wanted = static_cast<std::size_t>(std::clamp(options.ratio, 0.0, 1.0) * count);
    if (wanted == count) {
        return {std::move(joined)};
    }
    const ChartedSurface charted(joined);
    const Reducer reducer(charted, options, context);
    const auto within = [&](double quadricError) -> std::optional<Simplified> {
        // The last few triangles can vanish in one step.
        for (std::size_t goal = std::max<std::size_t>(wanted, 4); goal < count; goal *= 2) {
            const Reduction reduction = reducer.reduceTo(goal, quadricError);
            std::vector<Triangle> triangles = trianglesOf(reduction, charted);
            if (!triangles.empty()) {
                mendFolds(triangles, reducer.positions(), context);
                return Simplified{dressedLike(charted, triangles, context), reduction.error};
            }
        }
        return std::nullopt;
    };
    std::optional<Simplified> result =
        options.tolerance > 0 ? measuredWithin(options.tolerance, joined, within, context)
                              : within(maxCoordinate);
    return result ? std::move(*result) : Simplified{std::move(joined)};
}

}  // namespace formwright
