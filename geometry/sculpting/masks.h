#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

// A mask is a volume of plain blocks that marks some voxels of another.

Volume maskOfBox(const Volume& volume, const CellBox& box);
Volume maskOfMaterial(const Volume& volume, MaterialId material);
Volume maskUnion(const Volume& first, const Volume& second);
Volume maskDifference(const Volume& first, const Volume& second);
Volume maskIntersection(const Volume& first, const Volume& second);

/// The marked voxels alone, and all but those. Both keep the shape of the surface that they have.
Volume maskedPart(const Volume& volume, const Volume& mask);
Volume withoutMasked(const Volume& volume, const Volume& mask);

/// Moved by whole voxels, with its densities and crossings.
Volume shifted(const Volume& volume, const Cell& offset);

/// A volume that was made from another, chunk by chunk.
struct DerivedVolume {
    Volume source;
    Volume result;
};

/// What lies inside a box, cut off flat at its sides. With an `earlier` result for the same box,
/// only what has changed since is cut again.
Volume clipped(const Volume& volume, const CellBox& box, const DerivedVolume* earlier = nullptr);

}  // namespace formwright
