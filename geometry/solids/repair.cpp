#include "geometry/solids/repair.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "geometry/core/joined_surface.h"
#include "geometry/core/triangulate.h"
#include "geometry/skinning/skin.h"
#include "geometry/voxelizing/voxelize.h"

namespace formwright {
namespace {

Polylines linesAlong(const Shell& shell, std::span<const std::uint32_t> sides) {
    Polylines lines;
    for (const std::uint32_t side : sides) {
        for (const std::uint32_t point : endsOf(shell, side)) {
            lines.points.push_back(shell.points[point]);
        }
        lines.ends.push_back(lines.points.size());
    }
    return lines;
}

/// The points round each hole, in the order that its lid needs.
std::vector<std::vector<std::uint32_t>> holesIn(const Surface& surface) {
    std::multimap<std::uint32_t, std::uint32_t> steps;
    for (const std::uint32_t side : surface.sides.open) {
        const auto [from, to] = endsOf(surface.shell, side);
        steps.emplace(to, from);
    }
    std::vector<std::vector<std::uint32_t>> holes;
    while (!steps.empty()) {
        std::vector<std::uint32_t>& hole = holes.emplace_back();
        for (auto step = steps.begin(); step != steps.end();) {
            const std::uint32_t next = step->second;
            hole.push_back(step->first);
            steps.erase(step);
            step = next == hole.front() ? steps.end() : steps.find(next);
        }
    }
    return holes;
}

void addLid(Shell& shell, const std::vector<std::uint32_t>& hole, const Context& context) {
    std::vector<Vec3f> corners(hole.size());
    std::ranges::transform(hole, corners.begin(),
                           [&shell](std::uint32_t point) { return shell.points[point]; });
    for (const auto& [a, b, c] : triangulatePolygon(corners, context)) {
        shell.faces.push_back({{hole[a], hole[b], hole[c]}, madeFace});
    }
}

std::vector<Corners> allCornersOf(const Shell& shell) {
    std::vector<Corners> corners(shell.faces.size());
    std::ranges::transform(shell.faces, corners.begin(),
                           [&shell](const ShellFace& face) { return shell.cornersOf(face); });
    return corners;
}

/// Nothing if the lids would cross something, or enclose next to nothing.
std::optional<Shell> withLids(const Surface& surface, const Context& context) {
    Shell shell = surface.shell;
    for (const std::vector<std::uint32_t>& hole : holesIn(surface)) {
        addLid(shell, hole, context);
    }
    const double volume = momentsOf(shell).volume;
    // Only a lid's faces can cross anything anew, so the source's are all one group.
    std::vector<std::uint32_t> groups(shell.faces.size());
    const auto firstOfLids = groups.begin() + std::ssize(surface.shell.faces);
    std::iota(firstOfLids, groups.end(), 1);
    if (std::abs(volume) < 1e-4 * surface.area * surface.size() || !sidesOf(shell).open.empty() ||
        !crossingPairs(allCornersOf(shell), groups).empty()) {
        return std::nullopt;
    }
    for (ShellFace& face : shell.faces) {
        if (volume < 0) {
            std::swap(face.points[1], face.points[2]);
        }
    }
    return shell;
}

bool hasOverlaps(const Shell& shell, const Context& context) {
    const std::vector<Shell> bodies = withCavitiesJoined(islandsOf(shell.points, shell.faces));
    std::vector<Box> boxes(bodies.size());
    std::ranges::transform(bodies, boxes.begin(),
                           [](const Shell& body) { return boundsOf(body.points); });
    std::vector<Corners> corners;
    std::vector<std::uint32_t> bodyOfFace;
    for (std::size_t body = 0; bodies.size() > 1 && body < bodies.size(); ++body) {
        context.checkStop();
        std::ranges::copy(allCornersOf(bodies[body]), std::back_inserter(corners));
        bodyOfFace.resize(corners.size(), body);
        const Vec3 point = centreOf(corners.back());
        for (std::size_t other = 0; other < bodies.size(); ++other) {
            if (other != body && boxes[other].contains(point) &&
                windingAround(bodies[other], point) != 0) {
                return true;
            }
        }
    }
    return !crossingPairs(corners, bodyOfFace).empty();
}

/// Its faces take after the triangles of the source that they lie on.
Shell resampledShell(const Surface& surface, Context& context) {
    constexpr double facesAcross = 200;
    const double voxelSize = std::sqrt(surface.area) / facesAcross;
    const std::array meshes{&surface.source};
    Context quiet(context.stopToken());
    Voxels voxels = voxelize(meshes, {}, {.voxelSize = voxelSize}, quiet);
    voxels.skin = {.skin = Skin::Contoured};
    const VoxelSkin skin = skinOf(voxels, nullptr, quiet);
    std::vector<const Mesh*> tiles(skin.tiles.size());
    std::ranges::transform(skin.tiles, tiles.begin(),
                           [](const SkinTile& tile) { return tile.mesh.get(); });
    Shell shell = shellOf(joinedSurface(tiles));
    for (ShellFace& face : shell.faces) {
        const Corners corners = shell.cornersOf(face);
        const Vec3 outward = voxelSize * areaVector(corners).normalized();
        const auto hit = surface.rays->firstFace({centreOf(corners) + outward, -outward});
        face.origin = hit && hit->isFront && hit->distance < 2.5 ? hit->triangle : madeFace;
    }
    if (shell.faces.empty()) {
        throw InvalidInput(message("its source encloses nothing"));
    }
    context.warn(message("its source was rebuilt from voxels of %1 m, to make one solid of it")
                     .with(voxelSize));
    return shell;
}

}  // namespace

Shell solidShell(const Surface& surface, bool mayRepair, Context& context) {
    const std::vector<std::uint32_t>& open = surface.sides.open;
    if (!open.empty() && !mayRepair) {
        throw FlawedShape(message("its source is open along %1 edges; turn on repair to close it")
                              .with(open.size()),
                          linesAlong(surface.shell, open));
    }
    std::optional<Shell> shell = open.empty() ? surface.shell : withLids(surface, context);
    if (shell && !hasOverlaps(*shell, context)) {
        if (!open.empty()) {
            context.warn(message("its source was open, and the holes were filled"));
        }
        return std::move(*shell);
    }
    if (!mayRepair) {
        throw InvalidInput(
            message("the shells of its source overlap; turn on repair to merge them"));
    }
    return resampledShell(surface, context);
}

}  // namespace formwright
