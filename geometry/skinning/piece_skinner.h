#pragma once

#include "geometry/skinning/changed_cells.h"
#include "geometry/skinning/piece_batches.h"
#include "geometry/skinning/surface_net.h"
#include "geometry/skinning/tile_joining.h"

namespace formwright::skinning {

/// Makes the pieces of one skin, each from the voxels near it and nothing else.
class PieceSkinner {
public:
    /// The voxels must outlive it. Throws InvalidInput if their options are out of range.
    explicit PieceSkinner(const Voxels& voxels);

    /// Those that apply to the skin, with the others at their defaults.
    const SkinOptions& options() const { return options_; }

    VoxelDetail detail() const;

    /// A piece has 2 to this many voxels a side. Small ones cost vertices along their borders, and
    /// save an edit from remaking much that has not changed.
    int pieceBits() const;

    /// The places of the pieces that read any of these voxels.
    CellBox placesReading(const CellBox& cells) const;

    /// How many pieces along each axis are best made together. They then share the work that each
    /// would do on its surroundings.
    int batchSide() const;

    /// In the order of the batch. Each comes out the same in any batch.
    std::vector<SkinPiece> piecesOf(const PieceBatch& batch) const;

private:
    NetShape shapeOf(SurfaceNet& net) const;

    const Voxels& voxels_;
    SkinOptions options_;

    // How many corners a batch's net has before its own, and after them.
    int before_ = 0;
    int after_ = 0;
};

}  // namespace formwright::skinning
