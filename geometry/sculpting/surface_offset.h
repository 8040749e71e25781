#pragma once

#include "geometry/sculpting/filters.h"

namespace formwright {

/// One chunk of a volume whose surface a filter has moved in, out or by noise. Hollowing counts as
/// eroding here.
ChunkPtr offsetChunk(const Volume& volume, const Filter& filter, const Cell& place);

/// How far beyond a chunk offsetChunk() reads.
int offsetReach(const Filter& filter);

}  // namespace formwright
