#pragma once

#include "geometry/skinning/piece_batches.h"
#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// Tells which piece of a batch a quad of its net belongs to.
class PieceFinder {
public:
    static constexpr int none = -1;

    PieceFinder(const PieceBatch& batch, int pieceBits, const SurfaceNet& net) : bits_(pieceBits) {
        const Cell first = coarser(net.window.origin(), bits_);
        const Cell lead = net.window.origin() - (1 << bits_) * first;
        lead_ = {lead[0], lead[1], lead[2]};
        pieceAt_.fill(none);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const Cell place = batch[index].place - first;
            pieceAt_[place[0] + side * (place[1] + side * place[2])] =
                static_cast<std::int16_t>(index);
        }
    }

    /// `none` if the quad only borders on the batch.
    int pieceOf(const NetQuad& quad) const {
        const auto along = [&](int axis) { return (quad.voxel[axis] + lead_[axis]) >> bits_; };
        return pieceAt_[along(0) + side * (along(1) + side * along(2))];
    }

private:
    /// A window spans at most so many pieces.
    static constexpr int side = VoxelWindow::maxSide / chunkSide + 2;

    int bits_;
    Spot lead_{};  ///< From the first voxel of a piece to the window's origin.
    std::array<std::int16_t, std::size_t{side} * side * side> pieceAt_{};
};

}  // namespace formwright::skinning
