#pragma once

#include <memory>
#include <span>

#include "geometry/patches/bezier_patch.h"

namespace formwright {

/// Evaluates patches on a regular grid, eight samples at a time, from tables of their basis.
///
/// Sums run from both ends toward the middle over tables that are exactly symmetric. A side
/// therefore comes out bit for bit the same in both patches that share it, whichever way each
/// runs along it, and welding needs no tolerance.
class GridSampler {
public:
    /// The grid has `level` segments a side.
    explicit GridSampler(int level);
    ~GridSampler();

    /// Fills (level + 1)² positions and unit normals, u fastest. Returns false if the patch is
    /// degenerate somewhere; normals are zero where single precision cannot find them.
    bool sample(const BezierPatch& patch, std::span<Vec3f> positions, std::span<Vec3f> normals);

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace formwright
