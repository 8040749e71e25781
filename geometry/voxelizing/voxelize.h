#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/voxels/voxels.h"

namespace formwright {

struct VoxelizeOptions {
    double voxelSize = 0.1;
    double tubeRadius = 0;  ///< Of the tubes that lines become, in metres. 0 is one voxel.

    /// The wall that a sheet which encloses nothing gets, in metres. 0 is one and a half voxels.
    double sheetThickness = 0;
};

/// One solid from meshes and lines, with densities, crossings and a palette of the faces' colours.
/// Throws LimitExceeded, naming voxel_size, before it takes the memory.
Voxels voxelize(std::span<const Mesh* const> meshes, std::span<const Polylines* const> lines,
                const VoxelizeOptions& options, Context& context);

}  // namespace formwright
