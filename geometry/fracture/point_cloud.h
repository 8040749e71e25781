#pragma once

#include "geometry/core/context.h"
#include "geometry/solids/shell.h"

namespace formwright {

/// A point that stands for some of the volume round it.
struct CloudPoint {
    Vec3f position;
    float fullness;  ///< 1 deep inside, and less where the surface is near.
};

/// Points spread evenly through a closed shell, whose fullnesses sum to about `count`. An octree
/// finds the cubes that the surface misses, which are filled or skipped whole. The cubes lie on a
/// fixed lattice, and points fade in and out, so a small change of the shell changes little.
std::vector<CloudPoint> pointCloudOf(const Shell& solid, std::size_t count, const Context& context);

}  // namespace formwright
