#include "geometry/skinning/skin.h"

#include <atomic>

#include "geometry/core/parallel.h"
#include "geometry/skinning/piece_skinner.h"
#include "geometry/skinning/tile_assembly.h"

namespace formwright {
namespace {

using namespace skinning;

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

std::vector<Cell> allPiecePlaces(const Volume& volume, int pieceBits) {
    std::vector<Cell> places;
    for (const PlacedChunk& placed : volume.chunks()) {
        const Cell place = coarser(placed.place, pieceBits - chunkBits);
        if (places.empty() || places.back() != place) {
            places.push_back(place);
        }
    }
    sortCells(places);
    return places;
}

std::vector<Cell> stalePiecePlaces(const VoxelSkin& earlier, const Volume& volume,
                                   const PaletteChange& palette, const PieceSkinner& skinner,
                                   const Context& context) {
    std::vector<Cell> places;
    const auto add = [&places](const Cell& place) { places.push_back(place); };
    for (const Cell& place : volume.differences(earlier.source.volume)) {
        context.checkStop();
        const CellBox changed = changedCells(earlier.source.volume.chunkAt(place).get(),
                                             volume.chunkAt(place).get(), skinner.detail());
        if (!changed.isEmpty()) {
            forEachCell(skinner.placesReading(changed.translated(chunkSide * place)), add);
        }
    }
    for (const SkinTile& tile : earlier.tiles) {
        if ((tile.materials & palette.uvs).any() || (tile.materialsNearby & palette.shapes).any()) {
            forEachCell(cellsOf(tile.place, skinTileBits - skinner.pieceBits()), add);
        }
    }
    sortCells(places);
    return places;
}

/// Some have no faces.
std::vector<PieceOrder> ordersFor(const std::vector<Cell>& places, int pieceBits,
                                  const Volume& volume, const Context& context) {
    std::vector<PieceOrder> orders(places.size());
    parallelFor(places.size(), [&](std::size_t index) {
        context.checkStop();
        orders[index] = {places[index],
                         exposedFaceCount(volume, cellsOf(places[index], pieceBits - chunkBits))};
    });
    return orders;
}

/// The `earlier` tiles, with the pieces at some places made again.
std::vector<SkinTile> withPiecesMade(std::vector<SkinTile> earlier, const std::vector<Cell>& places,
                                     const Voxels& voxels, const PieceSkinner& skinner,
                                     const Context& context) {
    std::vector<PieceOrder> orders = ordersFor(places, skinner.pieceBits(), voxels.volume, context);
    TileAssembly assembly(std::move(earlier), orders, skinner.pieceBits(), *voxels.palette);
    std::erase_if(orders, [](const PieceOrder& order) { return order.faceCount == 0; });
    const auto faceCount = static_cast<double>(facesIn(orders));

    // What simplifying will leave is not known yet, so then the pieces are counted as they come.
    std::atomic<std::size_t> triangles = assembly.keptTriangles();
    context.requireTriangles(triangles + (skinner.options().simplify > 0 ? 0 : 2 * faceCount));
    std::atomic<std::size_t> facesDone = 0;
    const std::vector<PieceBatch> batches = batchesOf(orders, skinner.batchSide(), threadCount());
    parallelFor(batches.size(), [&](std::size_t number) {
        const PieceBatch& batch = batches[number];
        std::vector<SkinPiece> pieces = skinner.piecesOf(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            context.requireTriangles(triangles += pieces[index].mesh.triangles.size());
            assembly.add(batch[index].place, std::move(pieces[index]));
        }
        context.report((facesDone += facesIn(batch)) / faceCount);
    });
    return std::move(assembly).tiles();
}

void updateLooks(std::vector<SkinTile>& tiles, const std::bitset<256>& changed,
                 const Palette& palette, const Context& context) {
    parallelFor(changed.any() ? tiles.size() : 0, [&](std::size_t index) {
        if (SkinTile& tile = tiles[index]; (tile.materials & changed).any()) {
            context.checkStop();
            auto mesh = std::make_shared<Mesh>(*tile.mesh);
            mesh->materials = looksOf(tile.materials, palette);
            tile.mesh = std::move(mesh);
        }
    });
}

}  // namespace

VoxelSkin skinOf(const Voxels& voxels, const VoxelSkin* earlier, const Context& context) {
    const PieceSkinner skinner(voxels);
    if (!earlier || earlier->source.voxelSize != voxels.voxelSize ||
        PieceSkinner(earlier->source).options() != skinner.options()) {
        return {voxels, withPiecesMade({}, allPiecePlaces(voxels.volume, skinner.pieceBits()),
                                       voxels, skinner, context)};
    }
    const PaletteChange change =
        changeBetween(*earlier->source.palette, *voxels.palette, voxels.skin.skin);
    const std::vector<Cell> stale =
        stalePiecePlaces(*earlier, voxels.volume, change, skinner, context);
    std::vector<SkinTile> tiles = earlier->tiles;
    updateLooks(tiles, change.looks, *voxels.palette, context);
    return {voxels, withPiecesMade(std::move(tiles), stale, voxels, skinner, context)};
}

}  // namespace formwright
