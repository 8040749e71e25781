#include "geometry/tessellation/grid_estimate.h"

#include <algorithm>

#include "geometry/core/segments.h"
#include "geometry/tessellation/triangle_gauge.h"

namespace formwright {
namespace {

using Steps = Eigen::Array2d;

/// How far the middles of a cell's edges lie from the surface, and what its twist adds at the
/// middle of a diagonal, all as if the cell were the whole patch.
struct Bend {
    double u = 0;
    double v = 0;
    double twist = 0;

    /// With the better of the two diagonals. `cell` holds its width², its height² and its area.
    double errorIn(const Eigen::Array3d& cell) const {
        const double alongU = u * cell[0];
        const double alongV = v * cell[1];
        const double sum = alongU + alongV;
        return quadraticPeak(alongU, alongV, sum - std::copysign(twist * cell[2], sum));
    }
};

/// The differences of a function over one cell, scaled as a Bend is.
template <typename Value>
struct Differences {
    Value du, dv;
    std::array<Value, 3> second;  ///< In the order of a Bend's members.

    template <typename Function>
    Differences(const Function& at, const Vec2& centre, const Vec2& cell) {
        const auto from = [&](double u, double v) -> Value {
            return at(Vec2(centre + Vec2(u, v).cwiseProduct(cell) / 2).cwiseMax(0).cwiseMin(1));
        };
        const Value middle = from(0, 0);
        const Value left = from(-1, 0);
        const Value right = from(1, 0);
        const Value below = from(0, -1);
        const Value above = from(0, 1);
        du = (right - left) / cell.x();
        dv = (above - below) / cell.y();
        const Value alongU = (left + right) / 2 - middle;
        const Value alongV = (below + above) / 2 - middle;
        const Value twist = (from(-1, -1) + from(1, 1)) / 2 - middle - alongU - alongV;
        second = {alongU / (cell.x() * cell.x()), alongV / (cell.y() * cell.y()),
                  twist / cell.prod()};
    }
};

/// How many times the error a texture may slide before that shows. Lightmaps are blurred.
constexpr double textureSlack = 4;
constexpr double lightmapSlack = 16;

/// Where UVs are nearly degenerate, no number of steps would stop the sliding.
constexpr double mostStepsForSliding = 16;

/// How far a texture slides over the surface when both are made linear. It is nothing if the UVs
/// bend just as the surface does within its plane, as projected ones do.
void addSlide(const Differences<Vec3>& shape, const Differences<Vec2>& uvs, double slack,
              double error, std::vector<Bend>& bends) {
    const Vec3 normal = shape.du.cross(shape.dv).normalized();
    const double most = error * mostStepsForSliding * mostStepsForSliding;
    Eigen::Matrix2d jacobian;
    jacobian << uvs.du, uvs.dv;
    if (std::abs(jacobian.determinant()) <= 1e-3 * jacobian.squaredNorm()) {
        return;
    }
    std::array<double, 3> slides{};
    for (int term = 0; term < 3; ++term) {
        const Vec2 shift = jacobian.inverse() * uvs.second[term];
        const Vec3 slide = shape.second[term] - shift.x() * shape.du - shift.y() * shape.dv;
        slides[term] = std::min(slide.cross(normal).norm() / slack, most / 2);
    }
    bends.push_back({slides[0], slides[1], 0});
    bends.push_back({0, 0, slides[2]});
}

/// Looks at cells of a grid of this size, spread evenly from side to side.
std::vector<Bend> probe(const PatchSurface& surface, const Steps& steps, const Steps& counts,
                        double error, bool watchTextures) {
    const PatchAttributes& attributes = surface.patch().attributes();
    const auto uv = [&](const Vec2& at) { return attributes.uv(at); };
    const auto lightmapUv = [&](const Vec2& at) { return attributes.lightmapUv(at); };
    const Vec2 cell = steps.inverse();
    const Vec2 stride = (1 - cell.array()) / (counts - 1);
    std::vector<Bend> bends;
    for (int row = 0; row < counts.y(); ++row) {
        for (int column = 0; column < counts.x(); ++column) {
            const Vec2 centre = cell / 2 + stride.cwiseProduct(Vec2(column, row));
            const Differences<Vec3> shape([&](const Vec2& at) { return surface.position(at); },
                                          centre, cell);
            const Vec3 normal = shape.du.cross(shape.dv).normalized();
            bends.push_back({shape.second[0].dot(normal), shape.second[1].dot(normal),
                             shape.second[2].dot(normal)});
            if (watchTextures) {
                addSlide(shape, {uv, centre, cell}, textureSlack, error, bends);
                addSlide(shape, {lightmapUv, centre, cell}, lightmapSlack, error, bends);
            }
        }
    }
    return bends;
}

double worstError(const std::vector<Bend>& bends, const Steps& steps) {
    const Steps cell = steps.inverse();
    const Eigen::Array3d measures(cell.x() * cell.x(), cell.y() * cell.y(), cell.prod());
    double worst = 0;
    for (const Bend& bend : bends) {
        worst = std::max(worst, bend.errorIn(measures));
    }
    return worst;
}

/// Tries some shapes of cell, each at the size that just holds, and takes the fewest triangles.
Steps coarsestGrid(const std::vector<Bend>& bends, double error, const Steps& least) {
    Steps needed = Steps::Zero();
    for (const Bend& bend : bends) {
        needed = needed.max(Steps(bend.u, bend.v).abs());
    }
    needed = (needed / error).sqrt().max(least);
    const auto cost = [](const Steps& steps) { return 2 * steps.prod() + steps.sum(); };
    Steps best = needed.ceil();
    if (worstError(bends, best) <= error) {
        return best.min(mostSteps);
    }
    best = Steps::Constant(mostSteps);
    for (const double aspect : {1.0, 0.85, 1.18, 0.7, 1.43, 0.5, 2.0}) {
        const Steps shape = needed * Steps(aspect, 1 / aspect);
        const Steps steps =
            (shape * std::sqrt(worstError(bends, shape) / error)).ceil().max(least).min(mostSteps);
        best = cost(steps) < cost(best) ? steps : best;
    }
    // Rounding up both counts often leaves room to round one of them down.
    for (const Steps& fewer : {Steps(1, 0), Steps(0, 1)}) {
        if ((best - fewer >= least).all() && worstError(bends, best - fewer) <= error) {
            best -= fewer;
        }
    }
    return best;
}

/// Leaves out the third that bend most.
void dropSharpest(std::vector<Bend>& bends) {
    std::ranges::stable_sort(bends, {}, [](const Bend& bend) {
        return std::abs(bend.u) + std::abs(bend.v) + std::abs(bend.twist);
    });
    bends.resize(bends.size() - bends.size() / 3);
}

/// The same bits whichever way the points run.
double chordError(std::span<const Vec3> points, int samples) {
    double worst = 0;
    for (std::size_t first = 0; first + 1 < points.size(); first += samples) {
        const Vec3& start = points[first];
        const Vec3& end = points[first + samples];
        const bool forward =
            std::lexicographical_compare(start.begin(), start.end(), end.begin(), end.end());
        for (const Vec3& point : points.subspan(first + 1, samples - 1)) {
            worst = std::max(worst,
                             offsetFromSegment(point, forward ? start : end, forward ? end : start)
                                 .squaredNorm());
        }
    }
    return std::sqrt(worst);
}

}  // namespace

std::array<int, 2> estimateGrid(const PatchSurface& surface, double error, std::array<int, 2> least,
                                bool watchTextures) {
    const Steps turns = surface.patch().turnsIn({Vec2::Zero(), Vec2::Ones()});
    const Steps fewest(least[0], least[1]);
    const Steps counts = (2 * turns - 1).ceil().max(2).min(surface.hasDetail() ? 12 : 32);
    // Cells of the wrong size misjudge the bend, so the answer is tried as the next size.
    Steps steps = fewest;
    for (int round = 0; round < (surface.hasDetail() ? 6 : 2); ++round) {
        const Steps probed = steps.max(counts);
        std::vector<Bend> bends = probe(surface, probed, counts, error, watchTextures);
        if (surface.hasDetail()) {
            dropSharpest(bends);
        }
        steps = coarsestGrid(bends, error, fewest);
        if ((steps <= (surface.hasDetail() ? 1.1 : 2) * probed).all()) {
            break;
        }
    }
    return {static_cast<int>(steps.x()), static_cast<int>(steps.y())};
}

int stepsForSide(const PatchSurface& surface, int side, double error, int least, double turns) {
    for (int steps = least; steps < mostSteps;) {
        // A short step is nearly a parabola, and is farthest out at its middle.
        const int samples = 2 * static_cast<int>(std::ceil(3 * turns / steps));
        const double found =
            chordError(surface.side(side, steps * samples, StepMethod::Direct), samples);
        if (found <= error) {
            return steps;
        }
        // The error falls with the square of the count, once that is not small.
        const double enough = steps * std::sqrt(found / error) * (steps < turns ? 0.8 : 1);
        steps =
            std::max(steps + 1 + steps / 64, static_cast<int>(std::min<double>(enough, mostSteps)));
    }
    return mostSteps;
}

}  // namespace formwright
