#include "geometry/tessellation/adaptive.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/tessellation/grid_estimate.h"
#include "geometry/tessellation/mesh_builder.h"
#include "geometry/tessellation/refinement.h"
#include "geometry/tessellation/triangle_gauge.h"

namespace formwright {
namespace {

// Shares of the tolerance. Errors are found by sampling, so a triangle passes a little below it.
// Sides must be closer than triangles, which could otherwise never be mended beside them.
constexpr double triangleShare = 0.97;
constexpr double gridShare = 0.9;
constexpr double sideShare = 0.87;
constexpr double detailedSideShare = 0.6;

constexpr double sideTurns = 6;  ///< How wavy a side is taken to be when it is checked.

constexpr double mostTrianglesInPatch = 8e6;
constexpr double mostDisplacedTriangles = 1e6;  ///< Each of these has to be searched.
constexpr std::size_t mostNewVertices = 100'000;

double attainable(const BezierPatch& patch, double tolerance) {
    double farthest = 0;
    for (const Vec3& point : patch.points) {
        farthest = std::max(farthest, point.cwiseAbs().maxCoeff());
    }
    return std::max(tolerance, 4 * std::numeric_limits<float>::epsilon() * farthest);
}

PatchPlan planOf(const PatchSurface& surface, double tolerance, bool displaced,
                 bool watchTextures) {
    const BezierPatch& shape = surface.patch().base().patch();
    PatchPlan plan;
    plan.tolerance = attainable(shape, tolerance);
    plan.sideTolerances.fill(plan.tolerance);
    const Vec2 turns = surface.patch().turnsIn({Vec2::Zero(), Vec2::Ones()});
    const double sideError = (surface.hasDetail() ? detailedSideShare : sideShare) * plan.tolerance;
    auto& [steps, sides] = plan.division;
    for (int side = 0; side < sideCount; ++side) {
        const SideCurve curve(shape, side);
        const bool straight = curve.isStraight();
        plan.straight[side] = straight && !displaced && !curve.isPoint() ? 1 : 0;
        if (surface.hasDetail() || !straight) {
            sides[side] = stepsForSide(surface, side, sideError, 1, turns[axisOf(side)]);
        }
        if (!surface.hasDetail()) {
            steps[axisOf(side)] = std::max(steps[axisOf(side)], sides[side]);
        }
    }
    if (surface.patch().base().hasArea()) {
        steps = estimateGrid(surface, gridShare * plan.tolerance, steps, watchTextures);
    }
    for (int side = 0; side < sideCount; ++side) {
        sides[side] = std::max(sides[side], steps[axisOf(side)]);
    }
    return plan;
}

/// More steps nearly always follow a side more closely, but not where they straddle a sharp bend.
/// Every patch on the side makes the same test, and so finds the same count.
Division withSidesChecked(const PatchSurface& surface, const PatchPlan& plan) {
    Division division = plan.division;
    for (int side = 0; side < sideCount; ++side) {
        if (division.sides[side] > 1) {
            division.sides[side] =
                stepsForSide(surface, side, gridShare * plan.sideTolerances[side],
                             division.sides[side], sideTurns);
        }
    }
    return division;
}

/// Whether a straight side stays whole beside a grid that is cut along it.
bool hasWholeSide(const Division& division) {
    for (int side = 0; side < sideCount; ++side) {
        if (division.sides[side] < division.steps[axisOf(side)]) {
            return true;
        }
    }
    return false;
}

/// Beside a whole side, mending a grid can cost more triangles than a uniform mesh has. Starting
/// from a coarser grid and mending all over is slower, and usually needs far fewer.
void tryCoarserGrids(const PatchSurface& surface, RefineOptions options, Division& division,
                     PatchMesh& best, const Context& context) {
    constexpr std::size_t mostWorthTrying = 20'000;
    const Division planned = division;
    for (const double share : {0.7, 0.4}) {
        if (best.triangles.size() > mostWorthTrying) {
            return;
        }
        Division trial = planned;
        for (int& steps : trial.steps) {
            steps = std::max(1, static_cast<int>(share * steps));
        }
        PatchMesh mesh =
            stitchedGrid(surface, trial, StepMethod::Direct, Diagonals::Closest, context);
        options.mostNewVertices = best.triangles.size() / 2;
        if (refine(surface, options, mesh, context) &&
            mesh.triangles.size() < best.triangles.size()) {
            best = std::move(mesh);
            division = trial;
        }
    }
}

PatchMesh meshOf(const PatchSurface& surface, const PatchPlan& plan, StepMethod method,
                 bool watchTextures, const Context& context) {
    Division division = withSidesChecked(surface, plan);
    PatchMesh mesh =
        stitchedGrid(surface, division, StepMethod::Direct, Diagonals::Closest, context);
    const RefineOptions options{
        triangleShare * plan.tolerance,
        surface.hasDetail() ? surface.patch().size() : Vec2(division.steps[0], division.steps[1]),
        mostNewVertices};
    if (!refine(surface, options, mesh, context)) {
        throw LimitExceeded(message("the detail of one patch would pass the limit of %1 added "
                                    "points; raise “tolerance”")
                                .with(mostNewVertices));
    }
    if (hasWholeSide(division) && !surface.hasDetail() && !watchTextures) {
        tryCoarserGrids(surface, options, division, mesh, context);
    }
    // The triangles are always chosen on the same numbers, so that rounding cannot make the
    // methods disagree on a tie.
    if (method != StepMethod::Direct) {
        std::ranges::copy(stitchedGrid(surface, division, method, Diagonals::Even, context).points,
                          mesh.points.begin());
    }
    return mesh;
}

}  // namespace

bool watchesTextures(TextureWatch watch, const Quilt& quilt) {
    const bool stored = !quilt.traits.uvs.empty() || !quilt.traits.lightmapUvs.empty();
    return watch == TextureWatch::All || (watch == TextureWatch::Stored && stored);
}

double PatchPlan::triangles() const {
    double count = 2.0 * division.steps[0] * division.steps[1];
    for (int side = 0; side < sideCount; ++side) {
        count += std::max(division.sides[side] - division.steps[axisOf(side)], 0);
    }
    return count;
}

double plannedTriangles(std::span<const PatchPlan> plans) {
    double total = 0;
    for (const PatchPlan& plan : plans) {
        total += plan.triangles();
    }
    return total;
}

std::vector<PatchPlan> planPatches(const SurfaceSource& source, std::span<const PatchRef> patches,
                                   std::span<const double> tolerances, TextureWatch watch,
                                   const Context& context) {
    LonePatches lone(source);
    std::vector<PatchPlan> plans;
    plans.reserve(patches.size());
    for (const PatchRef& patch : patches) {
        context.checkStop();
        plans.push_back(planOf({lone, patch}, tolerances[plans.size()], source.displacement.isOn(),
                               watchesTextures(watch, source.net.quilts()[patch.quilt])));
    }
    return plans;
}

PatchPlan agreedPlan(const Adjacency& adjacency, std::span<const PatchPlan> plans,
                     std::uint32_t patch) {
    PatchPlan plan = plans[patch];
    for (int side = 0; side < sideCount; ++side) {
        const std::span<const BorderUse> uses = adjacency.sideUses(patch, side);
        int& steps = plan.division.sides[side];
        for (const BorderUse& use : uses) {
            steps = std::max(steps, plans[use.patch].division.sides[use.part]);
            plan.sideTolerances[side] =
                std::min(plan.sideTolerances[side], plans[use.patch].tolerance);
        }
        steps = uses.size() == 1 && plan.straight[side] ? 1 : steps;
    }
    return plan;
}

Mesh tessellateAdaptive(const SurfaceSource& source, std::span<const PatchRef> patches,
                        std::span<const PatchPlan> plans, TextureWatch watch,
                        const Context& context) {
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const PatchPlan& plan : plans) {
        const auto count = static_cast<std::size_t>(1.03 * plan.triangles());
        triangles += count;
        vertices += count / 2 + 2 * (plan.division.steps[0] + plan.division.steps[1]);
    }
    MeshBuilder builder(source, patches, vertices, triangles);
    LonePatches lone(source);
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const PatchSurface surface(lone, patches[index]);
        if (surface.patch().base().hasArea()) {
            const bool watched = watchesTextures(watch, source.net.quilts()[patches[index].quilt]);
            builder.add(patches[index],
                        meshOf(surface, plans[index], source.method, watched, context),
                        surface.patch().attributes());
        }
    }
    return builder.finish();
}

void requireRoom(const SurfaceSource& source, std::span<const PatchPlan> plans,
                 const Context& context) {
    try {
        const double total = plannedTriangles(plans);
        context.requireTriangles(total);
        if (source.displacement.isOn() && total > mostDisplacedTriangles) {
            throw LimitExceeded(message("%1 displaced triangles would pass the limit of %2")
                                    .with(total, mostDisplacedTriangles));
        }
        for (const PatchPlan& plan : plans) {
            if (plan.triangles() > mostTrianglesInPatch ||
                std::ranges::max(plan.division.sides) >= mostSteps) {
                throw LimitExceeded(
                    message("one patch would pass the limit of %1 triangles, or of %2 along a side")
                        .with(mostTrianglesInPatch, mostSteps));
            }
        }
    } catch (const LimitExceeded& excess) {
        throw LimitExceeded(message("%1; raise “tolerance”").with(excess.reason()));
    }
}

bool uniformHolds(const SurfaceSource& source, std::span<const PatchRef> patches, int level,
                  double tolerance, const Context& context) {
    constexpr double share = 0.995;
    LonePatches lone(source);
    return std::ranges::all_of(patches, [&](const PatchRef& patch) {
        const PatchSurface surface(lone, patch);

        // A side can bend within the surface, where the heights of triangles do not show it.
        for (int side = 0; side < sideCount; ++side) {
            if (stepsForSide(surface, side, share * tolerance, level, sideTurns) > level) {
                return false;
            }
        }
        const PatchMesh mesh = stitchedGrid(surface, Division::even(level, level),
                                            StepMethod::Direct, Diagonals::Even, context);
        TriangleGauge gauge(surface, mesh, share * tolerance);
        return !surface.patch().base().hasArea() ||
               std::ranges::all_of(gauge.doubtful(), [&](std::uint32_t triangle) {
                   context.checkStop();
                   return gauge.holds(mesh.triangles[triangle]);
               });
    });
}

}  // namespace formwright
