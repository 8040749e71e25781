#include "geometry/skinning/skin.h"

#include <atomic>
#include <numeric>

#include "geometry/core/parallel.h"
#include "geometry/skinning/tile_mesh.h"
#include "geometry/skinning/tile_skinner.h"

namespace formwright {
namespace {

using skinning::TileSkinner;

constexpr int tileChunkBits = skinTileBits - chunkBits;

/// What a change of palette asks of the tiles that have each material.
struct PaletteChange {
    std::bitset<256> looks;
    std::bitset<256> uvs;
    std::bitset<256> shapes;
};

PaletteChange changeBetween(const Palette& before, const Palette& after, Skin skin) {
    PaletteChange change;
    for (std::size_t id = 1; &before != &after && id < before.size(); ++id) {
        change.looks[id] = before[id].look != after[id].look;
        change.uvs[id] = before[id].look.triplanar.tileSize != after[id].look.triplanar.tileSize;
        change.shapes[id] = skin == Skin::Relaxed && before[id].stiffness != after[id].stiffness;
    }
    return change;
}

std::vector<Cell> allTilePlaces(const Volume& volume) {
    std::vector<Cell> places;
    for (const PlacedChunk& placed : volume.chunks()) {
        const Cell place = coarser(placed.place, tileChunkBits);
        if (places.empty() || places.back() != place) {
            places.push_back(place);
        }
    }
    sortCells(places);
    return places;
}

std::vector<Cell> staleTilePlaces(const VoxelSkin& earlier, const Volume& volume,
                                  const PaletteChange& palette, const TileSkinner& skinner,
                                  const Context& context) {
    std::vector<Cell> places;
    for (const Cell& place : volume.differences(earlier.source.volume)) {
        context.checkStop();
        const CellBox changed =
            skinning::changedCells(earlier.source.volume.chunkAt(place).get(),
                                   volume.chunkAt(place).get(), skinner.detail());
        if (!changed.isEmpty()) {
            forEachCell(skinner.placesReading(changed.translated(chunkSide * place)),
                        [&places](const Cell& tile) { places.push_back(tile); });
        }
    }
    for (const SkinTile& tile : earlier.tiles) {
        if ((tile.materials & palette.uvs).any() || (tile.materialsNearby & palette.shapes).any()) {
            places.push_back(tile.place);
        }
    }
    sortCells(places);
    return places;
}

/// `keptTriangles` is the number in the rest of the skin. Empty tiles are left out.
std::vector<SkinTile> tilesAt(const std::vector<Cell>& places, const Volume& volume,
                              const TileSkinner& skinner, std::size_t keptTriangles,
                              const Context& context) {
    std::vector<std::size_t> faceCounts(places.size());
    parallelFor(places.size(), [&](std::size_t index) {
        context.checkStop();
        faceCounts[index] =
            skinning::exposedFaceCount(volume, cellsOf(places[index], tileChunkBits));
    });
    const double faceCount = std::accumulate(faceCounts.begin(), faceCounts.end(), 0.0);

    // What simplifying will leave is not known yet, so then the tiles are counted as they come.
    context.requireTriangles(keptTriangles + (skinner.options().simplify > 0 ? 0 : 2 * faceCount));
    std::atomic<std::size_t> triangles = keptTriangles;
    std::atomic<std::size_t> facesDone = 0;
    std::vector<SkinTile> tiles(places.size());
    parallelFor(places.size(), [&](std::size_t index) {
        if (faceCounts[index] == 0) {
            return;
        }
        tiles[index] = skinner.tileAt(places[index], faceCounts[index]);
        if (const auto& mesh = tiles[index].mesh) {
            context.requireTriangles(triangles += mesh->triangles.size());
        }
        context.report((facesDone += faceCounts[index]) / faceCount);
    });
    std::erase_if(tiles, [](const SkinTile& tile) { return !tile.mesh; });
    return tiles;
}

/// Whatever came out as it was keeps its pointer, so that nobody uploads it again.
void shareUnchanged(std::vector<SkinTile>& tiles, const std::vector<SkinTile>& earlier) {
    for (SkinTile& tile : tiles) {
        const auto old =
            std::ranges::lower_bound(earlier, tile.place, CellOrder(), &SkinTile::place);
        if (old == earlier.end() || old->place != tile.place) {
            continue;
        }
        if (*old->mesh == *tile.mesh) {
            tile.mesh = old->mesh;
        }
        if (old->tensionLines && tile.tensionLines && *old->tensionLines == *tile.tensionLines) {
            tile.tensionLines = old->tensionLines;
        }
    }
}

void updateLooks(std::vector<SkinTile>& tiles, const std::bitset<256>& changed,
                 const Palette& palette, const Context& context) {
    parallelFor(changed.any() ? tiles.size() : 0, [&](std::size_t index) {
        if (SkinTile& tile = tiles[index]; (tile.materials & changed).any()) {
            context.checkStop();
            auto mesh = std::make_shared<Mesh>(*tile.mesh);
            mesh->materials = skinning::looksOf(tile.materials, palette);
            tile.mesh = std::move(mesh);
        }
    });
}

}  // namespace

VoxelSkin skinOf(const Voxels& voxels, const VoxelSkin* earlier, const Context& context) {
    const TileSkinner skinner(voxels);
    if (!earlier || earlier->source.voxelSize != voxels.voxelSize ||
        TileSkinner(earlier->source).options() != skinner.options()) {
        return {voxels, tilesAt(allTilePlaces(voxels.volume), voxels.volume, skinner, 0, context)};
    }
    const PaletteChange change =
        changeBetween(*earlier->source.palette, *voxels.palette, voxels.skin.skin);
    const std::vector<Cell> stale =
        staleTilePlaces(*earlier, voxels.volume, change, skinner, context);

    std::vector<SkinTile> tiles;
    tiles.reserve(earlier->tiles.size() + stale.size());
    std::size_t keptTriangles = 0;
    for (const SkinTile& tile : earlier->tiles) {
        if (!std::ranges::binary_search(stale, tile.place, CellOrder())) {
            tiles.push_back(tile);
            keptTriangles += tile.mesh->triangles.size();
        }
    }
    updateLooks(tiles, change.looks, *voxels.palette, context);

    std::vector<SkinTile> made = tilesAt(stale, voxels.volume, skinner, keptTriangles, context);
    shareUnchanged(made, earlier->tiles);
    const auto firstMade = tiles.insert(tiles.end(), made.begin(), made.end());
    std::ranges::inplace_merge(tiles, firstMade, CellOrder(), &SkinTile::place);
    return {voxels, std::move(tiles)};
}

}  // namespace formwright
