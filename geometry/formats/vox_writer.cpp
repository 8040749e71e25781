#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include <fmt/core.h>

#include "geometry/core/error.h"
#include "geometry/formats/vox_file.h"
#include "geometry/formats/vox_scene.h"

namespace formwright {
namespace {

/// The file has Z up.
Cell voxCellOf(const Cell& cell) {
    return {cell.x(), -cell.z() - 1, cell.y()};
}

/// The chunks that meet a cube which is as large as a model can be.
struct VoxTile {
    CellBox cells;
    std::vector<PlacedChunk> chunks;

    template <typename Visit>
    void forEachVoxel(const Visit& visit) const {
        for (const auto& [place, chunk] : chunks) {
            const auto& materials = chunk->materials();
            const CellBox solid = chunk->bounds().translated(chunkSide * place);
            forEachCell(cells.intersection(solid), [&](const Cell& cell) {
                if (const MaterialId material = materials[indexInChunk(cell)]; material != air) {
                    visit(voxCellOf(cell), material);
                }
            });
        }
    }
};

/// Tiles start at the volume's corner, so that what fits into one model is written as one.
std::map<Cell, VoxTile, CellOrder> voxTilesOf(const Volume& volume) {
    constexpr int tileBits = std::countr_zero(unsigned{voxModelSide});
    const Cell corner = volume.bounds().min();
    std::map<Cell, VoxTile, CellOrder> tiles;
    for (const PlacedChunk& placed : volume.chunks()) {
        if (placed.chunk->solidCount() == 0) {
            continue;
        }
        const CellBox cells = placed.chunk->bounds().translated(chunkSide * placed.place - corner);
        forEachCell(coarser(cells, tileBits), [&](const Cell& place) {
            tiles[place].cells = cellsOf(place, tileBits).translated(corner);
            tiles[place].chunks.push_back(placed);
        });
    }
    return tiles;
}

class VoxBuilder {
public:
    explicit VoxBuilder(std::size_t expectedSize) {
        bytes_.reserve(expectedSize);
        integers({150});
        bytes_ += "MAIN";
        integers({0, 0});
    }

    void addModel(const VoxTile& tile, const CellBox& bounds) {
        const Cell size = bounds.sizes() + Cell::Ones();
        translations_.emplace_back(bounds.min() + size / 2);
        chunk("SIZE", [&] { integers({size.x(), size.y(), size.z()}); });
        chunk("XYZI", [&] {
            integers({0});
            const std::size_t start = bytes_.size();
            tile.forEachVoxel([&](const Cell& cell, MaterialId material) {
                const Cell inModel = cell - bounds.min();
                for (const int value : {inModel.x(), inModel.y(), inModel.z(), int{material}}) {
                    bytes_ += static_cast<char>(value);
                }
            });
            patch(start - 4, (bytes_.size() - start) / 4);
        });
    }

    bool hasModels() const { return !translations_.empty(); }

    std::string finish(const Palette& palette) {
        constexpr std::size_t headerSize = 20;
        addSceneGraph();
        chunk("RGBA", [&] {
            for (std::size_t entry = 1; entry <= palette.size(); ++entry) {
                for (const float channel : palette[entry % palette.size()].look.colour) {
                    bytes_ += static_cast<char>(std::lround(255 * std::clamp(channel, 0.0F, 1.0F)));
                }
                bytes_ += '\xff';
            }
        });
        patch(headerSize - 4, bytes_.size() - headerSize);
        return std::move(bytes_);
    }

private:
    void integers(std::initializer_list<int> values) {
        bytes_.append(reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(int));
    }

    void text(std::string_view value) {
        integers({static_cast<int>(value.size())});
        bytes_ += value;
    }

    void patch(std::size_t offset, std::size_t count) {
        const auto value = static_cast<std::int32_t>(count);
        std::memcpy(&bytes_[offset], &value, sizeof value);
    }

    template <typename Content>
    void chunk(std::string_view id, const Content& content) {
        bytes_ += id;
        integers({0, 0});
        const std::size_t start = bytes_.size();
        content();
        patch(start - 8, bytes_.size() - start);
    }

    /// Its child is the next node.
    void addTransform(int node, int layer, const Cell& translation) {
        chunk("nTRN", [&] {
            integers({node, 0, node + 1, -1, layer, 1, 1});
            text("_t");
            text(fmt::format("{} {} {}", translation.x(), translation.y(), translation.z()));
        });
    }

    /// A root, a group, and then a transform and a shape for each model.
    void addSceneGraph() {
        const auto models = static_cast<int>(translations_.size());
        addTransform(0, -1, Cell::Zero());
        chunk("nGRP", [&] {
            integers({1, 0, models});
            for (int model = 0; model < models; ++model) {
                integers({2 + 2 * model});
            }
        });
        for (int model = 0; model < models; ++model) {
            addTransform(2 + 2 * model, 0, translations_[model]);
            chunk("nSHP", [&] { integers({3 + 2 * model, 0, 1, model, 0}); });
        }
        chunk("LAYR", [&] { integers({0, 0, -1}); });
    }

    std::string bytes_ = "VOX ";
    std::vector<Cell> translations_;  ///< By model.
};

}  // namespace

std::string writeVox(const Voxels& voxels, Context& context) {
    constexpr std::size_t mostBytesPerModel = 160;
    constexpr std::size_t mostOtherBytes = 2048;
    const std::map<Cell, VoxTile, CellOrder> tiles = voxTilesOf(voxels.volume);
    const std::size_t size =
        4 * voxels.volume.solidCount() + mostBytesPerModel * tiles.size() + mostOtherBytes;
    if (size > std::numeric_limits<std::int32_t>::max()) {
        throw LimitExceeded(message("%1 voxels do not fit into the 2 GiB of a .vox file")
                                .with(voxels.volume.solidCount()));
    }
    VoxBuilder builder(size);
    double done = 0;
    for (const auto& [place, tile] : tiles) {
        context.report(done++ / static_cast<double>(tiles.size()));
        CellBox bounds;
        tile.forEachVoxel([&bounds](const Cell& cell, MaterialId) { bounds.extend(cell); });
        if (!bounds.isEmpty()) {
            builder.addModel(tile, bounds);
        }
    }
    if (!builder.hasModels()) {
        builder.addModel({}, CellBox(Cell::Zero()));
    }
    return builder.finish(*voxels.palette);
}

}  // namespace formwright
