#pragma once

#include <optional>

#include "geometry/voxels/volume.h"

namespace formwright {

// Lists of the places of chunks, each place once.

std::vector<Cell> occupiedPlaces(const Volume& volume);

/// Of the chunks that hold any cell of a box.
std::vector<Cell> occupiedPlaces(const Volume& volume, const CellBox& cells);

/// Adds the neighbours that are a `step` of 1 or -1 away along one axis. Those at -1 hold the
/// edges that enter a chunk, so whatever changes voxels must make them again too.
std::vector<Cell> withAdjacentPlaces(std::vector<Cell> places, int step);

/// Adds the places of all cells that are up to `margin` voxels away along every axis.
std::vector<Cell> withPlacesAround(std::vector<Cell> places, int margin);

/// The material, or air, if all chunks that hold the cells of a box are full of the same one.
std::optional<MaterialId> fillingOf(const Volume& volume, const CellBox& cells);

}  // namespace formwright
