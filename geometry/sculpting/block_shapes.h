#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

/// A box of plain blocks, in just the chunks at these places.
Volume boxOfBlocks(const CellBox& box, MaterialId material, const std::vector<Cell>& places);

/// The voxels that a line passes through, each joined to the next by a face.
Volume lineOfBlocks(const Vec3& from, const Vec3& to, MaterialId material);

/// The voxels of a face that looks along an axis, each repeated from `first` to `last` steps
/// along it.
Volume prismOfBlocks(const Volume& face, int axis, int first, int last);

/// Gives plain blocks a crossing on each exposed face, so that they are contoured as blocks.
Volume withSharpFaces(const Volume& blocks);
Volume withSharpFaces(const Volume& blocks, const std::vector<Cell>& places);

}  // namespace formwright
