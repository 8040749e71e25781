#pragma once

#include <span>

#include "geometry/tessellation/patch_mesh.h"

/// Adaptive tessellation, in three steps so that the first and the last can be cached by group.
///
/// 1. Each patch says what grid it needs.
/// 2. Each side takes the largest count that any patch on it needs.
/// 3. Each patch zips its grid to its sides, and mends the triangles that are still too far out.
namespace formwright {

/// Whose textures adaptive tessellation keeps from sliding, besides keeping the shape.
enum class TextureWatch { None, Stored, All };

bool watchesTextures(TextureWatch watch, const Quilt& quilt);

/// How a patch is to be cut, and how closely.
struct PatchPlan {
    Division division;
    std::array<int, sideCount> straight{};  ///< 1 for a side that one segment would follow exactly.
    double tolerance = 0;
    std::array<double, sideCount> sideTolerances{};

    /// About how many triangles it makes.
    double triangles() const;
};

double plannedTriangles(std::span<const PatchPlan> plans);

/// Step 1. `tolerances` has an entry for each patch. One that is below what single precision can
/// hold at the patch is raised to that.
std::vector<PatchPlan> planPatches(const SurfaceSource& source, std::span<const PatchRef> patches,
                                   std::span<const double> tolerances, TextureWatch watch,
                                   const Context& context);

/// Step 2, for one patch. `plans` has those of the whole net, as the adjacency numbers them. A
/// straight side that no other patch shares stays one segment, so that it can meet a polygon.
PatchPlan agreedPlan(const Adjacency& adjacency, std::span<const PatchPlan> plans,
                     std::uint32_t patch);

/// Step 3. Throws LimitExceeded if a patch needs too many triangles.
Mesh tessellateAdaptive(const SurfaceSource& source, std::span<const PatchRef> patches,
                        std::span<const PatchPlan> plans, TextureWatch watch,
                        const Context& context);

/// Throws LimitExceeded if these plans need more triangles than an object or a patch may have.
void requireRoom(const SurfaceSource& source, std::span<const PatchPlan> plans,
                 const Context& context);

/// Whether uniform tessellation at this level keeps these patches within the tolerance.
bool uniformHolds(const SurfaceSource& source, std::span<const PatchRef> patches, int level,
                  double tolerance, const Context& context);

}  // namespace formwright
