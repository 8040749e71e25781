#include "model/kinds/patches/surface_meshes.h"

#include <cmath>

#include "geometry/core/parallel.h"
#include "geometry/patches/tessellate.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

using Group = SurfaceLayout::Group;

/// Adaptive groups are as large as uniform ones of this level.
constexpr int typicalLevel = 12;

Listed<Box> boxesOf(const ControlNet& net, const Group& group) {
    Listed<Box> boxes;
    BezierPatch shape;
    for (const PatchRef& patch : group.patches) {
        extractPatch(net, patch, shape);
        Box& box = boxes.elements.emplace_back();
        for (const Vec3& point : shape.points) {
            box.extend(point);
        }
    }
    return boxes;
}

/// What the view allows is rounded down to a power of two, so that it seldom changes.
std::vector<double> tolerancesOf(const SurfaceStages& stages, const Group& group, double tolerance,
                                 const std::optional<Viewpoint>& viewpoint) {
    std::vector<double> tolerances(group.patches.size(), tolerance);
    if (!viewpoint) {
        return tolerances;
    }
    const auto boxes = stages.memo<Listed<Box>>(
        group, hashOf("boxes"), [&] { return boxesOf(stages.source().net, group); });
    for (std::size_t index = 0; index < tolerances.size(); ++index) {
        if (const double unseen = viewpoint->errorAt(boxes->elements[index]); unseen > tolerance) {
            tolerances[index] = std::max(tolerance, std::ldexp(1.0, std::ilogb(unseen)));
        }
    }
    return tolerances;
}

/// The plans of every patch, as the adjacency numbers them, before they agree on their sides.
std::vector<PatchPlan> plansOf(SurfaceStages& stages, const SurfaceLayout& layout, double tolerance,
                               const std::optional<Viewpoint>& viewpoint) {
    const Adjacency& adjacency = stages.adjacency();
    const TextureWatch watch = textureWatchOf(stages.evaluation().values());
    std::vector<PatchPlan> plans(stages.source().net.patchCount());
    parallelFor(layout.groups.size(), [&](std::size_t index) {
        const Group& group = layout.groups[index];
        const std::vector<double> tolerances = tolerancesOf(stages, group, tolerance, viewpoint);
        const auto own =
            stages.memo<Listed<PatchPlan>>(group, hashOf("plans", tolerances, watch), [&] {
                return Listed<PatchPlan>{planPatches(stages.source(), group.patches, tolerances,
                                                     watch, stages.evaluation().context())};
            });
        for (std::size_t patch = 0; patch < group.patches.size(); ++patch) {
            plans[adjacency.numberOf(group.patches[patch])] = own->elements[patch];
        }
    });
    return plans;
}

std::vector<Part> plannedMeshes(SurfaceStages& stages,
                                const std::shared_ptr<const SurfaceLayout>& layout,
                                const std::vector<PatchPlan>& plans) {
    const Adjacency& adjacency = stages.adjacency();
    const TextureWatch watch = textureWatchOf(stages.evaluation().values());
    const auto agreed = [&](std::size_t group) {
        std::vector<PatchPlan> own;
        own.reserve(layout->groups[group].patches.size());
        for (const PatchRef& patch : layout->groups[group].patches) {
            own.push_back(agreedPlan(adjacency, plans, adjacency.numberOf(patch)));
        }
        return own;
    };
    return stages.meshes(
        layout, [&](std::size_t group) { return hashOf("adaptive", agreed(group), watch); },
        [&](std::size_t group) {
            return tessellateAdaptive(stages.source(), layout->groups[group].patches, agreed(group),
                                      watch, stages.evaluation().context());
        });
}

double triangleCount(const std::vector<Part>& parts) {
    double count = 0;
    for (const Part& part : parts) {
        count += static_cast<double>(part.as<Mesh>()->triangles.size());
    }
    return count;
}

/// Whether an even grid would do all that adaptive tessellation promises, if it is fine enough.
bool uniformMayServe(SurfaceStages& stages, const std::vector<PatchPlan>& plans) {
    const TextureWatch watch = textureWatchOf(stages.evaluation().values());
    const auto isWatched = [watch](const Quilt& quilt) { return watchesTextures(watch, quilt); };
    if (stages.source().traits.layered ||
        std::ranges::any_of(stages.source().net.quilts(), isWatched)) {
        return false;
    }
    for (std::uint32_t patch = 0; patch < plans.size(); ++patch) {
        for (int side = 0; side < sideCount; ++side) {
            if (plans[patch].straight[side] &&
                stages.adjacency().sideUses(patch, side).size() == 1) {
                return false;
            }
        }
    }
    return true;
}

struct Verdict {
    bool holds;
};

std::size_t bytesOf(const Verdict& verdict) {
    return sizeof verdict;
}

/// The densest group is tried first, and nearly always settles it with its first few triangles.
bool holdsAt(const SurfaceStages& stages, const SurfaceLayout& layout, std::size_t densest,
             int level, double tolerance) {
    for (std::size_t step = 0; step < layout.groups.size(); ++step) {
        const Group& group = layout.groups[(densest + step) % layout.groups.size()];
        const auto verdict = stages.memo<Verdict>(group, hashOf("holds", level, tolerance), [&] {
            return Verdict{uniformHolds(stages.source(), group.patches, level, tolerance,
                                        stages.evaluation().context())};
        });
        if (!verdict->holds) {
            return false;
        }
    }
    return true;
}

/// Where a net bends alike everywhere, an even grid can just hold a tolerance that the plans, with
/// their margins, spend more on. Then the grid is taken.
std::vector<Part> orUniformIfFewer(SurfaceStages& stages, const SurfaceLayout& layout,
                                   std::vector<Part> parts, double tolerance) {
    const auto density = [&](std::size_t group) {
        return parts[group].as<Mesh>()->triangles.size() / layout.groups[group].patches.size();
    };
    std::size_t densest = 0;
    for (std::size_t group = 1; group < parts.size(); ++group) {
        densest = density(group) > density(densest) ? group : densest;
    }
    // Poles leave out up to two rows of triangles, so one level more may still have fewer.
    const double triangles = triangleCount(parts);
    const int highest =
        static_cast<int>(std::sqrt(triangles / uniformTriangleCount(stages.source().net, 1))) + 1;
    int lowest = highest + 1;
    while (lowest > 1 && holdsAt(stages, layout, densest, lowest - 1, tolerance)) {
        --lowest;
    }
    if (lowest > highest) {
        return parts;
    }
    std::vector<Part> even = uniformMeshes(stages, lowest);
    return triangleCount(even) < triangles ? even : parts;
}

}  // namespace

std::vector<Part> uniformMeshes(SurfaceStages& stages, int level) {
    const auto layout = stages.layout(level);
    const Hash stage = hashOf("uniform", level);
    return stages.meshes(
        layout, [&](std::size_t /*group*/) { return stage; },
        [&](std::size_t group) {
            return tessellateUniform(stages.source(), layout->groups[group].patches, level,
                                     stages.evaluation().context());
        });
}

std::vector<Part> adaptiveMeshes(SurfaceStages& stages) {
    Evaluation& evaluation = stages.evaluation();
    const auto viewpoint =
        evaluation.values().get<bool>("view_detail") ? evaluation.viewpoint() : std::nullopt;
    const auto layout = stages.layout(typicalLevel);
    double tolerance = evaluation.values().get<double>("tolerance");
    std::vector<PatchPlan> plans = plansOf(stages, *layout, tolerance, viewpoint);
    requireRoom(stages.source(), plans, evaluation.context());
    if (const double share = stages.draftShare(plannedTriangles(plans)); share < 1) {
        tolerance = std::ldexp(tolerance, -std::ilogb(share));
        plans = plansOf(stages, *layout, tolerance, viewpoint);
    }
    std::vector<Part> parts = plannedMeshes(stages, layout, plans);
    evaluation.context().requireTriangles(triangleCount(parts));
    // The view may allow more error than the tolerance, and then the tolerance's grid is no match.
    const bool even = std::ranges::all_of(
        plans, [&](const PatchPlan& plan) { return plan.tolerance == tolerance; });
    if (parts.empty() || !even || !uniformMayServe(stages, plans)) {
        return parts;
    }
    return orUniformIfFewer(stages, *layout, std::move(parts), tolerance);
}

}  // namespace formwright
