#include "geometry/crawling/draft_ground.h"

#include <meshoptimizer.h>

#include "geometry/core/joined_surface.h"

namespace formwright {
namespace {

/// With edges of about three quarters of a step.
double facesNeededBy(const Ground& ground) {
    return 4 * ground.area / (ground.step * ground.step);
}

}  // namespace

bool isFinerThanNeeded(const Ground& ground) {
    constexpr double leastFaces = 40'000;
    return ground.graph.parents.size() < ground.graph.shellSides.size() &&
           static_cast<double>(ground.faces.size()) >
               std::max(leastFaces, 3 * facesNeededBy(ground));
}

Ground draftOf(const Ground& ground, std::span<const Mesh* const> parts, int detail,
               double tolerance, const Context& context) {
    const Mesh joined = joinedSurface(parts);
    const Shell shell = shellOf(joined);
    std::vector<std::uint32_t> vertexOf(shell.points.size());
    std::vector<std::uint32_t> indices;
    indices.reserve(3 * shell.faces.size());
    for (const auto& [points, origin] : shell.faces) {
        for (int corner = 0; corner < 3; ++corner) {
            vertexOf[indices.emplace_back(points[corner])] = joined.triangles[origin][corner];
        }
    }
    indices.resize(meshopt_simplify(
        indices.data(), indices.data(), indices.size(), shell.points[0].data(), shell.points.size(),
        sizeof(Vec3f), 3 * static_cast<std::size_t>(facesNeededBy(ground)),
        static_cast<float>(tolerance / ground.bounds.sizes().maxCoeff()),
        meshopt_SimplifyLockBorder, nullptr));
    Mesh coarse;
    coarse.positions = joined.positions;
    coarse.sheets = joined.sheets;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        coarse.triangles.push_back(
            {vertexOf[indices[first]], vertexOf[indices[first + 1]], vertexOf[indices[first + 2]]});
    }
    return groundOf(std::array<const Mesh*, 1>{&coarse}, detail, context);
}

}  // namespace formwright
