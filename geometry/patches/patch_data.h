#pragma once

#include <cstdint>
#include <vector>

#include "geometry/patches/bezier_patch.h"
#include "geometry/patches/control_net.h"

namespace formwright {

/// One patch of a net: its quilt, and its place in that quilt.
struct PatchRef {
    std::uint32_t quilt = 0;
    int u = 0;
    int v = 0;

    auto operator<=>(const PatchRef&) const = default;
};

/// One patch in Bézier form, with the attributes that its quilt has at its control points.
struct PatchData {
    BezierPatch shape;
    std::vector<Vec2> uvs;
    std::vector<Vec2> lightmapUvs;
    std::vector<Vec3> normals;
    std::vector<Vec3> colours;
};

/// The first column (for U) or row that a patch reads. It reads one more than the degree.
int firstLineOf(const Quilt& quilt, Direction direction, int patch);

/// Copies one patch into `patch`, reusing its memory. A span of a B-spline is converted, in such
/// a way that a side gets the same bits in every patch that has it.
void extractPatch(const ControlNet& net, const PatchRef& reference, PatchData& patch);

/// The same without the attributes.
void extractPatch(const ControlNet& net, const PatchRef& reference, BezierPatch& patch);

/// Names each Bézier point on the border of a patch, u fastest; the others get 0. Points have the
/// same name if they are made alike from the same control points, wherever those are moved.
std::vector<std::uint64_t> borderNames(const ControlNet& net, const PatchRef& reference);

}  // namespace formwright
