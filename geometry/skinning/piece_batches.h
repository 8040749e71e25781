#pragma once

#include "geometry/voxels/cells.h"

namespace formwright::skinning {

/// A piece that is to be made.
struct PieceOrder {
    Cell place;
    std::size_t faceCount;  ///< Of its voxels.
};

using PieceBatch = std::vector<PieceOrder>;

CellBox placesOf(const PieceBatch& batch);
std::size_t facesIn(const PieceBatch& batch);

/// Groups pieces that have faces and lie together, at most `side` along each axis. Batches are
/// split further while one has more than a thread's share of the faces. The largest come first.
std::vector<PieceBatch> batchesOf(const std::vector<PieceOrder>& orders, int side,
                                  std::size_t threads);

}  // namespace formwright::skinning
