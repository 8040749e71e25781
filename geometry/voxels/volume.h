#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "geometry/voxels/chunk.h"

namespace formwright {

/// The most memory that one volume may take.
inline constexpr double maxVolumeBytes = 2.0 * (1 << 30);

/// A chunk and its place, which is counted in chunks.
struct PlacedChunk {
    Cell place;
    ChunkPtr chunk;
};

/// A sparse, unbounded and immutable grid of voxels. Copying one copies a pointer, and versions
/// share every chunk that an edit left alone.
class Volume {
public:
    Volume();

    /// Replaces the chunks at these places, which must differ. Throws LimitExceeded if the result
    /// is off the grid or takes too much memory.
    [[nodiscard]] Volume with(std::vector<PlacedChunk> chunks) const;

    const ChunkPtr& chunkAt(const Cell& place) const;
    MaterialId materialAt(const Cell& cell) const;
    Density densityAt(const Cell& cell) const;

    /// In a fixed order, and without those of empty air.
    std::vector<PlacedChunk> chunks() const;
    std::vector<PlacedChunk> chunksIn(const CellBox& places) const;

    /// The places where two volumes have different chunks. It skips what they share, so it costs
    /// about as much as the edits between them.
    std::vector<Cell> differences(const Volume& other) const;

    // These take constant time.
    bool empty() const { return solidCount() == 0; }
    std::int64_t solidCount() const;
    const CellBox& bounds() const;  ///< Of the solid voxels.
    const Hash& hash() const;
    std::size_t bytes() const;

    bool operator==(const Volume& other) const { return hash() == other.hash(); }

private:
    struct State;
    std::shared_ptr<const State> state_;
};

/// Call before making about so many chunks that are not Chunk::filled(), and so many that are.
/// Throws LimitExceeded, naming the parameter to change if there is one.
void requireChunks(double surfaceChunks, double filledChunks, std::string_view parameter = {});

/// Calls `make` for each place on the worker threads, and puts what it returns there.
Volume withChunksMade(const Volume& volume, const std::vector<Cell>& places,
                      const std::function<ChunkPtr(const Cell& place)>& make);

/// The places of the chunks that hold the cells of a box.
std::vector<Cell> placesIn(const CellBox& cells);

}  // namespace formwright
