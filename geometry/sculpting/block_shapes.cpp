#include "geometry/sculpting/block_shapes.h"

#include <map>

#include "geometry/core/parallel.h"
#include "geometry/sculpting/chunk_edges.h"
#include "geometry/sculpting/places.h"

namespace formwright {
namespace {

/// Like withChunksMade(), but places with equal keys share one chunk.
template <typename KeyOf, typename Make>
Volume withChunksShared(const Volume& volume, const std::vector<Cell>& places, const KeyOf& keyOf,
                        const Make& make) {
    std::map<std::invoke_result_t<KeyOf, Cell>, std::size_t> numbers;
    std::vector<Cell> examples;
    std::vector<std::size_t> exampleOf;
    exampleOf.reserve(places.size());
    for (const Cell& place : places) {
        const auto [entry, isNew] = numbers.try_emplace(keyOf(place), examples.size());
        if (isNew) {
            examples.push_back(place);
        }
        exampleOf.push_back(entry->second);
    }
    std::vector<ChunkPtr> made(examples.size());
    parallelFor(made.size(), [&](std::size_t index) { made[index] = make(examples[index]); });
    std::vector<PlacedChunk> chunks(places.size());
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        chunks[index] = {places[index], made[exampleOf[index]]};
    }
    return volume.with(std::move(chunks));
}

/// Steps from the voxel of one point to that of another. After Amanatides and Woo, 1987.
std::vector<Cell> cellsOnLine(const Vec3& from, const Vec3& to) {
    const Cell last = cellAt(to);
    const Vec3 way = to - from;
    std::vector<Cell> cells{cellAt(from)};
    while (cells.back() != last) {
        Cell cell = cells.back();
        Vec3 exits = Vec3::Constant(std::numeric_limits<double>::infinity());
        for (int axis = 0; axis < 3; ++axis) {
            if (cell[axis] != last[axis]) {
                exits[axis] = (cell[axis] + (way[axis] > 0 ? 1 : 0) - from[axis]) / way[axis];
            }
        }
        int axis = 0;
        exits.minCoeff(&axis);
        cell[axis] += way[axis] > 0 ? 1 : -1;
        cells.push_back(cell);
    }
    return cells;
}

}  // namespace

Volume boxOfBlocks(const CellBox& box, MaterialId material, const std::vector<Cell>& places) {
    const auto keyOf = [&box](const Cell& place) {
        const CellBox cells = cellsOf(place, chunkBits);
        const CellBox part = box.intersection(cells);
        return part.isEmpty() ? -1
                              : indexInChunk(part.min()) * chunkVoxels + indexInChunk(part.max());
    };
    return withChunksShared({}, places, keyOf, [&](const Cell& place) {
        return blocksOf(VoxelBits::inBox(box, place), material);
    });
}

Volume lineOfBlocks(const Vec3& from, const Vec3& to, MaterialId material) {
    requireChunks((cellAt(to) - cellAt(from)).lpNorm<1>() / double{chunkSide}, 0);
    const std::vector<Cell> cells = cellsOnLine(from, to);
    std::vector<PlacedChunk> chunks;
    for (auto next = cells.begin(); next != cells.end();) {
        const Cell place = coarser(*next, chunkBits);
        VoxelBits bits;
        for (; next != cells.end() && coarser(*next, chunkBits) == place; ++next) {
            bits.set(indexInChunk(*next));
        }
        chunks.push_back({place, blocksOf(bits, material)});
    }
    return Volume().with(std::move(chunks));
}

Volume prismOfBlocks(const Volume& face, int axis, int first, int last) {
    if (face.empty()) {
        return {};
    }
    const int level = face.bounds().min()[axis];
    CellBox prism = face.bounds();
    prism.min()[axis] = level + first;
    prism.max()[axis] = level + last;
    requireOnGrid(prism);
    const CellBox extent = coarser(prism, chunkBits);
    const std::vector<Cell> bases = occupiedPlaces(face);
    const double length = extent.sizes()[axis] + 1;
    const auto baseCount = static_cast<double>(bases.size());
    requireChunks(2 * baseCount + 4 * std::sqrt(baseCount) * length, baseCount * length);

    std::vector<Cell> places;
    for (Cell place : bases) {
        for (place[axis] = extent.min()[axis]; place[axis] <= extent.max()[axis]; ++place[axis]) {
            places.push_back(place);
        }
    }
    sortCells(places);
    const auto baseOf = [&](Cell place) {
        place[axis] = level >> chunkBits;
        return face.chunkAt(place).get();
    };
    const auto keyOf = [&](const Cell& place) {
        const Hash& hash = baseOf(place)->hash();
        return std::tuple(hash.low, hash.high, place[axis] == extent.min()[axis],
                          place[axis] == extent.max()[axis]);
    };
    return withChunksShared({}, places, keyOf, [&](const Cell& place) {
        const Chunk* base = baseOf(place);
        ChunkDraft draft;
        forEachCell(prism.intersection(cellsOf(place, chunkBits)), [&](Cell cell) {
            const int index = indexInChunk(cell);
            cell[axis] = level;
            draft.setBlock(index, base->materials()[indexInChunk(cell)]);
        });
        return Chunk::make(draft);
    });
}

Volume withSharpFaces(const Volume& blocks) {
    const std::vector<Cell> places = surfacePlaces(blocks);
    requireChunks(static_cast<double>(places.size()) / 2, 0);
    return withSharpFaces(blocks, places);
}

Volume withSharpFaces(const Volume& blocks, const std::vector<Cell>& places) {
    const auto keyOf = [&blocks](const Cell& place) {
        return std::array{blocks.chunkAt(place).get(), blocks.chunkAt(place + Cell::UnitX()).get(),
                          blocks.chunkAt(place + Cell::UnitY()).get(),
                          blocks.chunkAt(place + Cell::UnitZ()).get()};
    };
    return withChunksShared(blocks, places, keyOf, [&blocks](const Cell& place) {
        ChunkDraft draft(blocks.chunkAt(place).get());
        EdgeEnds::of(blocks, place).forEachCrossed([&draft](const CrossedEdge& edge) {
            draft.crossings.push_back(edge.blockFace());
        });
        return Chunk::make(draft);
    });
}

}  // namespace formwright
