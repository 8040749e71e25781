#include "geometry/patches/patch_groups.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

/// Quilts may share a group if this is the same for both.
auto lookOf(const Quilt& quilt) {
    const QuiltTraits& traits = quilt.traits;
    return std::tuple(std::string_view(traits.shader), traits.lightmapUvs.empty(),
                      traits.colours.empty());
}

/// Adds the points that the patches from `first` to `last`, both included, read.
void appendPoints(const Quilt& quilt, const PatchRef& first, const PatchRef& last,
                  PatchGroup& group) {
    const int firstColumn = firstLineOf(quilt, Direction::U, first.u);
    const int lastColumn = firstLineOf(quilt, Direction::U, last.u) + quilt.degreeU;
    const int lastRow = firstLineOf(quilt, Direction::V, last.v) + quilt.degreeV;
    for (int row = firstLineOf(quilt, Direction::V, first.v); row <= lastRow; ++row) {
        for (int column = firstColumn; column <= lastColumn; ++column) {
            group.points.push_back(quilt.at(column, row));
        }
    }
}

void appendTile(const Quilt& quilt, const PatchRef& corner, int side, PatchGroup& group) {
    const int endU = std::min(corner.u + side, quilt.patchesU);
    const int endV = std::min(corner.v + side, quilt.patchesV);
    for (int v = corner.v; v < endV; ++v) {
        for (int u = corner.u; u < endU; ++u) {
            group.patches.push_back({corner.quilt, u, v});
        }
    }
    appendPoints(quilt, corner, group.patches.back(), group);
}

}  // namespace

std::vector<PatchGroup> groupPatches(const ControlNet& net, int level) {
    constexpr std::size_t manyQuilts = 256;
    const std::vector<Quilt>& quilts = net.quilts();
    const int side = tileSide(net.patchCount(), level);
    // A map has many draw calls already, one at least for each shader, so its groups are larger.
    const auto full = static_cast<std::size_t>(side * side) * (quilts.size() > manyQuilts ? 3 : 1);
    std::vector<std::uint32_t> order(quilts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return lookOf(quilts[index]); });

    std::vector<PatchGroup> groups;
    for (const std::uint32_t index : order) {
        const Quilt& quilt = quilts[index];
        for (int v = 0; v < quilt.patchesV; v += side) {
            for (int u = 0; u < quilt.patchesU; u += side) {
                if (groups.empty() || groups.back().patches.size() >= full ||
                    lookOf(quilts[groups.back().patches.back().quilt]) != lookOf(quilt)) {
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

std::vector<PatchRef> allPatchesOf(const ControlNet& net) {
    std::vector<PatchRef> patches;
    for (const PatchGroup& group : groupPatches(net, 1)) {
        patches.insert(patches.end(), group.patches.begin(), group.patches.end());
    }
    return patches;
}

PatchGroup groupOf(const ControlNet& net, std::vector<PatchRef> patches) {
    PatchGroup group{std::move(patches), {}, {}};
    for (const PatchRef& patch : group.patches) {
        appendPoints(net.quilts()[patch.quilt], patch, patch, group);
    }
    std::ranges::sort(group.points);
    group.points.erase(std::unique(group.points.begin(), group.points.end()), group.points.end());
    group.chunks = PointArray::chunksOf(group.points);
    return group;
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
