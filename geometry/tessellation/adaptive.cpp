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
constexpr double gridShare = 0.92;
constexpr double sideShare = 0.88;
constexpr double detailedSideShare = 0.6;

constexpr double mostTrianglesInPatch = 8e6;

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
    constexpr double turns = 8;
    Division division = plan.division;
    for (int side = 0; side < sideCount; ++side) {
        if (division.sides[side] > 1) {
            division.sides[side] = stepsForSide(
                surface, side, gridShare * plan.sideTolerances[side], division.sides[side], turns);
        }
    }
    return division;
}

PatchMesh meshOf(const PatchSurface& surface, const PatchPlan& plan, StepMethod method,
                 const Context& context) {
    const Division division = withSidesChecked(surface, plan);
    PatchMesh mesh =
        stitchedGrid(surface, division, StepMethod::Direct, Diagonals::Closest, context);
    const Vec2 stretch =
        surface.hasDetail() ? surface.patch().size() : Vec2(division.steps[0], division.steps[1]);
    refine(surface, triangleShare * plan.tolerance, stretch, mesh, context);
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
                        std::span<const PatchPlan> plans, const Context& context) {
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
            builder.add(patches[index], meshOf(surface, plans[index], source.method, context),
                        surface.patch().attributes());
        }
    }
    return builder.finish();
}

void requireRoom(std::span<const PatchPlan> plans, const Context& context) {
    try {
        context.requireTriangles(plannedTriangles(plans));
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
        const PatchMesh mesh = stitchedGrid(surface, Division::even(level, level),
                                            StepMethod::Direct, Diagonals::Even, context);
        const TriangleGauge gauge(surface, mesh, share * tolerance);
        return !surface.patch().base().hasArea() ||
               std::ranges::all_of(mesh.triangles, [&](const Triangle& triangle) {
                   context.checkStop();
                   return gauge.holds(triangle);
               });
    });
}

}  // namespace formwright
