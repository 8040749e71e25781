#include "geometry/patches/patch_groups.h"

#include <algorithm>
#include <cmath>

namespace formwright {
namespace {

/// The side of the square of patches that makes a group.
int tileSide(std::size_t patchCount, int level) {
    constexpr double groupsWanted = 64;
    constexpr double cellsWanted = 4096;
    constexpr double mostGroups = 1024;
    const auto patches = static_cast<double>(patchCount);
    const double quick = std::min(patches / groupsWanted, cellsWanted / level / level);
    const double few = std::ceil(std::sqrt(patches / mostGroups));
    return static_cast<int>(std::max({1.0, std::sqrt(quick), few}));
}

void appendTile(const Quilt& quilt, const PatchRef& corner, int side, PatchGroup& group) {
    const int endU = std::min(corner.u + side, quilt.patchesU);
    const int endV = std::min(corner.v + side, quilt.patchesV);
    for (int v = corner.v; v < endV; ++v) {
        for (int u = corner.u; u < endU; ++u) {
            group.patches.push_back({corner.quilt, u, v});
        }
    }
    for (int row = corner.v * quilt.degreeV; row <= endV * quilt.degreeV; ++row) {
        for (int column = corner.u * quilt.degreeU; column <= endU * quilt.degreeU; ++column) {
            group.points.push_back(quilt.at(column, row));
        }
    }
}

}  // namespace

std::vector<PatchGroup> groupPatches(const ControlNet& net, int level) {
    const int side = tileSide(net.patchCount(), level);
    const auto full = static_cast<std::size_t>(side * side);
    std::vector<PatchGroup> groups;
    for (std::uint32_t index = 0; index < net.quilts().size(); ++index) {
        const Quilt& quilt = net.quilts()[index];
        for (int v = 0; v < quilt.patchesV; v += side) {
            for (int u = 0; u < quilt.patchesU; u += side) {
                if (groups.empty() || groups.back().patches.size() >= full) {
                    groups.emplace_back();
                }
                appendTile(quilt, {index, u, v}, side, groups.back());
            }
        }
    }
    for (PatchGroup& group : groups) {
        group.chunks = PointArray::chunksOf(group.points);
    }
    return groups;
}

void extractPatch(const ControlNet& net, const PatchRef& reference, BezierPatch& patch) {
    const Quilt& quilt = net.quilts()[reference.quilt];
    patch.degreeU = quilt.degreeU;
    patch.degreeV = quilt.degreeV;
    patch.points.clear();
    for (int row = 0; row <= quilt.degreeV; ++row) {
        for (int column = 0; column <= quilt.degreeU; ++column) {
            patch.points.push_back(net.points()[quilt.at(reference.u * quilt.degreeU + column,
                                                         reference.v * quilt.degreeV + row)]);
        }
    }
}

Hash hashOfPoints(const ControlNet& net, const PatchGroup& group) {
    std::vector<Vec3> points;
    points.reserve(group.points.size());
    for (const std::uint32_t index : group.points) {
        points.push_back(net.points()[index]);
    }
    return hashOf(points);
}

}  // namespace formwright
