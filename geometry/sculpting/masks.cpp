#include "geometry/sculpting/masks.h"

#include "geometry/sculpting/block_shapes.h"
#include "geometry/sculpting/chunk_edges.h"
#include "geometry/sculpting/chunk_merging.h"
#include "geometry/sculpting/grid_symmetry.h"
#include "geometry/sculpting/places.h"

namespace formwright {
namespace {

/// No air that is farther than this from every solid voxel, along some axis, has a density.
constexpr int airDensityReach = static_cast<int>(densityReach) + 1;

VoxelBits solidAt(const Volume& volume, const Cell& place) {
    return VoxelBits::solidIn(volume.chunkAt(place).get());
}

template <typename BitsAt>
Volume maskAt(const Volume& base, const std::vector<Cell>& places, const BitsAt& bitsAt) {
    return withChunksMade(base, places, [&](const Cell& place) { return blocksOf(bitsAt(place)); });
}

/// The voxels of a chunk within airDensityReach of a solid one, along the axes up to `axis`.
VoxelBits nearSolid(const Volume& volume, const Cell& place, int axis = 2) {
    if (axis < 0) {
        return solidAt(volume, place);
    }
    const VoxelBits own = nearSolid(volume, place, axis - 1);
    VoxelBits near = own;
    for (const int step : {-1, 1}) {
        VoxelBits moved = own;
        VoxelBits next = nearSolid(volume, place + step * Cell::Unit(axis), axis - 1);
        for (int count = 0; count < airDensityReach; ++count) {
            moved = moved.stepped(axis, step, next);
            next = next.stepped(axis, step, {});
            near = near | moved;
        }
    }
    return near;
}

/// Empties the air that lay on voxels which are gone.
Volume withoutStrayDensities(const Volume& volume, const std::vector<Cell>& places) {
    return withChunksMade(volume, places, [&volume](const Cell& place) {
        const ChunkPtr& chunk = volume.chunkAt(place);
        if (!chunk || chunk->densities().empty()) {
            return chunk;
        }
        ChunkDraft draft(chunk.get());
        (~nearSolid(volume, place)).forEach([&draft](int index) { draft.setBlock(index, air); });
        return Chunk::make(draft);
    });
}

/// `voxels` marks only solid ones, so the surface stays as it is except where they were joined on.
Volume withVoxelsCutOut(const Volume& volume, const Volume& voxels,
                        const std::vector<Cell>& placesAround) {
    const Volume rest = combined(volume, withSharpFaces(voxels), Combination::Subtract, Context());
    return withoutStrayDensities(rest, placesAround);
}

}  // namespace

Volume maskOfBox(const Volume& volume, const CellBox& box) {
    return maskAt({}, occupiedPlaces(volume, box), [&](const Cell& place) {
        return solidAt(volume, place) & VoxelBits::inBox(box, place);
    });
}

Volume maskOfMaterial(const Volume& volume, MaterialId material) {
    return maskAt({}, occupiedPlaces(volume), [&](const Cell& place) {
        return solidAt(volume, place) &
               VoxelBits::ofMaterial(volume.chunkAt(place).get(), material);
    });
}

Volume maskUnion(const Volume& first, const Volume& second) {
    return maskAt(first, occupiedPlaces(second), [&](const Cell& place) {
        return solidAt(first, place) | solidAt(second, place);
    });
}

Volume maskDifference(const Volume& first, const Volume& second) {
    return maskAt(first, occupiedPlaces(second), [&](const Cell& place) {
        return solidAt(first, place) & ~solidAt(second, place);
    });
}

Volume maskIntersection(const Volume& first, const Volume& second) {
    return maskAt({}, occupiedPlaces(second), [&](const Cell& place) {
        return solidAt(first, place) & solidAt(second, place);
    });
}

Volume maskedPart(const Volume& volume, const Volume& mask) {
    const std::vector<Cell> places = withPlacesAround(occupiedPlaces(mask), airDensityReach);
    const Volume near =
        withChunksMade({}, places, [&volume](const Cell& place) { return volume.chunkAt(place); });
    const Volume others = maskAt({}, places, [&](const Cell& place) {
        return solidAt(volume, place) & ~solidAt(mask, place);
    });
    return withVoxelsCutOut(near, others, places);
}

Volume withoutMasked(const Volume& volume, const Volume& mask) {
    const Volume marked = maskIntersection(volume, mask);
    return withVoxelsCutOut(volume, marked,
                            withPlacesAround(occupiedPlaces(marked), airDensityReach));
}

Volume shifted(const Volume& volume, const Cell& offset) {
    return reoriented(volume, {.offset = offset});
}

Volume clipped(const Volume& volume, const CellBox& box, const DerivedVolume* earlier) {
    if (box.isEmpty()) {
        return {};
    }
    const CellBox kept =
        box.intersection({Cell::Constant(-2 * maxCell), Cell::Constant(2 * maxCell)});
    constexpr int margin = 2;
    std::vector<Cell> places =
        earlier ? withPlacesAround(volume.differences(earlier->source), margin)
                : withAdjacentPlaces(occupiedPlaces(volume, grown(kept, margin)), -1);
    const auto cut = std::ranges::partition(places, [&kept](const Cell& place) {
        const CellBox cells = grown(cellsOf(place, chunkBits), margin);
        return kept.contains(cells) || !kept.intersects(cells);
    });
    const Volume knife =
        withSharpFaces(boxOfBlocks(kept, 1, withAdjacentPlaces({cut.begin(), cut.end()}, 1)),
                       {cut.begin(), cut.end()});
    return withChunksMade(earlier ? earlier->result : Volume(), places, [&](const Cell& place) {
        return kept.contains(grown(cellsOf(place, chunkBits), margin))
                   ? volume.chunkAt(place)
                   : combinedChunk(volume, knife, Combination::Intersect, place);
    });
}

}  // namespace formwright
