#pragma once

#include "geometry/sculpting/filters.h"

namespace formwright {

/// The weights of a blur, a sharpening or a typed kernel, which sum to 1 or to 0. X runs fastest.
std::array<float, 27> convolutionWeights(const Filter& filter);

/// One chunk after one pass over the densities. It reads up to two voxels beyond the chunk.
ChunkPtr convolvedChunk(const Volume& volume, const std::array<float, 27>& weights,
                        const Cell& place);

}  // namespace formwright
