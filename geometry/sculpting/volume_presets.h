#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

// These use the materials of standardPalette().

/// About the origin, with densities and crossings.
Volume ballVolume(double radius);

Volume rockVolume();

/// Hills on a block of ground that is `side` voxels wide, deep and at most high.
Volume terrainVolume(int side);

/// A marble shaft between a base and a capital of stone.
Volume columnVolume();

}  // namespace formwright
