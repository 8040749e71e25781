#pragma once

#include "geometry/sculpting/voxel_access.h"
#include "geometry/sculpting/voxel_bits.h"

namespace formwright {

/// The way from a voxel of a chunk to the next along an axis, where just one of them is solid.
struct CrossedEdge {
    int index;
    int axis;
    bool leavesSolid;  ///< Whether it is the first that is solid.

    /// The face of the solid voxel.
    Crossing blockFace() const;

    /// `reach` is counted from the solid voxel in Crossing::offsetSteps, which rounds mirror
    /// images alike. A normal that does not point along the edge to the air gives way to the axis.
    Crossing crossingAt(int reach, const Vec3f& normal) const;

    /// Where a depth that is linear between the two ends is 0.
    int reachBetween(float firstDepth, float secondDepth) const;

    int reachOf(const Crossing& crossing) const {
        return leavesSolid ? crossing.packedOffset : Crossing::offsetSteps - crossing.packedOffset;
    }
};

/// Which ends of a chunk's edges are solid.
struct EdgeEnds {
    VoxelBits first;
    std::array<VoxelBits, 3> second;  ///< By axis.

    static EdgeEnds of(const Volume& volume, const Cell& place);

    bool anyCrossed() const;

    /// Visits each CrossedEdge, in the order that a chunk keeps crossings in.
    template <typename Visit>
    void forEachCrossed(const Visit& visit) const {
        for (int row = 0; row < VoxelBits::rowCount; ++row) {
            const unsigned solid = first.rows[row];
            const std::array crossed{solid ^ second[0].rows[row], solid ^ second[1].rows[row],
                                     solid ^ second[2].rows[row]};
            for (unsigned any = crossed[0] | crossed[1] | crossed[2]; any != 0; any &= any - 1) {
                const int x = std::countr_zero(any);
                for (int axis = 0; axis < 3; ++axis) {
                    if ((crossed[axis] >> x & 1) != 0) {
                        visit(CrossedEdge{row * chunkSide + x, axis, (solid >> x & 1) != 0});
                    }
                }
            }
        }
    }
};

/// A quick test that rules out most chunks whose edges the surface does not cross.
bool mayHoldSurface(const Volume& volume, const Cell& place);

/// The surface of a volume on the edges of one chunk. Ask about edges in the order of
/// EdgeEnds::forEachCrossed().
class ChunkEdges {
public:
    ChunkEdges(const Volume& volume, const Cell& place);

    const EdgeEnds& ends() const { return ends_; }

    /// The densities at the first and the second end.
    std::array<int, 2> densities(const CrossedEdge& edge);

    /// Null if the densities tell.
    const Crossing* stored(const CrossedEdge& edge);

    /// The stored crossing, or else what the densities and their gradient tell.
    Crossing crossing(const CrossedEdge& edge);

    /// As CrossedEdge::reachOf() the crossing(), but quicker.
    int reach(const CrossedEdge& edge);

private:
    Cell origin_;
    VoxelCursor cursor_;
    EdgeEnds ends_;
    std::span<const Crossing> unread_;
};

/// The places of the chunks that hold a crossed edge.
std::vector<Cell> surfacePlaces(const Volume& volume);

/// Visits a box's part of the surface, as the first cell of each crossed edge that lies in the
/// box, the edge, and its crossing.
void forEachCrossingIn(
    const Volume& volume, const CellBox& box,
    const std::function<void(const Cell&, const CrossedEdge&, const Crossing&)>& visit);

}  // namespace formwright
