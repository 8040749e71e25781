#include <algorithm>
#include <cstring>
#include <span>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/formats/vox_file.h"
#include "geometry/formats/vox_scene.h"

namespace formwright {
namespace {

// Instances may lie on top of each other, so the volume's size is no bound on the work.
constexpr std::size_t maxPlacedVoxels = std::size_t{1} << 29;  ///< As many as a file can hold.
constexpr std::size_t maxPlacedBricks = std::size_t{1} << 20;

/// X, y, z and the colour.
using VoxRecord = std::array<std::uint8_t, 4>;

/// The voxels in one chunk-sized cube of a model. Wherever it is put, it meets few chunks.
struct VoxBrick {
    CellBox bounds;
    std::vector<VoxRecord> voxels;
};

Cell cellOfRecord(const VoxRecord& voxel) {
    return {voxel[0], voxel[1], voxel[2]};
}

std::vector<VoxBrick> bricksOf(const VoxScene::Model& model) {
    std::vector<VoxBrick> bricks;
    std::map<int, std::size_t> brickAt;
    auto current = brickAt.end();
    for (std::size_t offset = 0; offset < model.voxels.size(); offset += sizeof(VoxRecord)) {
        VoxRecord voxel;
        std::memcpy(voxel.data(), &model.voxels[offset], sizeof voxel);
        if (voxel[3] == air) {
            continue;
        }
        const int place = indexInChunk(coarser(cellOfRecord(voxel), chunkBits));
        if (current == brickAt.end() || current->first != place) {
            current = brickAt.try_emplace(place, bricks.size()).first;
            bricks.resize(brickAt.size());
        }
        bricks[current->second].bounds.extend(cellOfRecord(voxel));
        bricks[current->second].voxels.push_back(voxel);
    }
    return bricks;
}

/// Takes a model's cells to ours.
class VoxPlacement {
public:
    VoxPlacement(const VoxInstance& instance, const Cell& size) {
        const Eigen::Matrix3i toYUp{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        turn_ = toYUp * instance.rotation;
        // A voxel's centre turns about a corner of the lattice, so this counts in half voxels.
        const Cell firstCentre = turn_ * (Cell::Ones() - 2 * (size / 2));
        origin_ = coarser(firstCentre, 1) + toYUp * instance.translation;
    }

    Cell operator()(const Cell& cell) const { return turn_ * cell + origin_; }

    CellBox operator()(const CellBox& box) const {
        return CellBox((*this)(box.min())).extend((*this)(box.max()));
    }

private:
    Eigen::Matrix3i turn_;
    Cell origin_;
};

class VoxAssembly {
public:
    /// Later instances cover earlier ones.
    VoxAssembly(const VoxScene& scene, const std::vector<VoxInstance>& instances,
                const Context& context)
        : bricks_(scene.models.size()) {
        std::vector<bool> isShown(scene.models.size());
        std::size_t voxels = 0;
        for (const VoxInstance& instance : instances) {
            isShown[instance.model] = true;
            voxels += scene.models[instance.model].voxels.size() / sizeof(VoxRecord);
        }
        requireAtMost(voxels, maxPlacedVoxels, message("voxels"));
        parallelFor(bricks_.size(), [&](std::size_t model) {
            context.checkStop();
            if (isShown[model]) {
                bricks_[model] = bricksOf(scene.models[model]);
            }
        });
        std::size_t bricks = 0;
        for (const VoxInstance& instance : instances) {
            bricks += bricks_[instance.model].size();
        }
        requireAtMost(bricks, maxPlacedBricks, message("chunks"));
        placements_.reserve(instances.size());
        for (const VoxInstance& instance : instances) {
            context.checkStop();
            add(bricks_[instance.model], {instance, scene.models[instance.model].size});
        }
    }

    Volume volume(const Context& context) const {
        std::vector<Cell> places;
        places.reserve(pieces_.size());
        for (const auto& [place, pieces] : pieces_) {
            places.push_back(place);
        }
        return withChunksMade({}, places, [&](const Cell& place) { return chunk(place, context); });
    }

private:
    struct Piece {
        const VoxBrick* brick;
        std::size_t placement;
    };

    static void requireAtMost(std::size_t count, std::size_t limit, const Message& things) {
        if (count > limit) {
            throw LimitExceeded(
                message("the scene places %1 %2, and the limit is %3").with(count, things, limit));
        }
    }

    void add(const std::vector<VoxBrick>& bricks, const VoxPlacement& placement) {
        for (const VoxBrick& brick : bricks) {
            const CellBox cells = placement(brick.bounds);
            requireOnGrid(cells);
            forEachCell(coarser(cells, chunkBits), [&](const Cell& place) {
                pieces_[place].push_back({&brick, placements_.size()});
            });
        }
        placements_.push_back(placement);
        requireChunks(static_cast<double>(pieces_.size()), 0);
    }

    ChunkPtr chunk(const Cell& place, const Context& context) const {
        ChunkDraft draft;
        for (const Piece& piece : pieces_.at(place)) {
            context.checkStop();
            const VoxPlacement placement = placements_[piece.placement];
            for (const VoxRecord& voxel : piece.brick->voxels) {
                if (const Cell cell = placement(cellOfRecord(voxel));
                    coarser(cell, chunkBits) == place) {
                    draft.setBlock(indexInChunk(cell), voxel[3]);
                }
            }
        }
        return Chunk::make(draft);
    }

    std::vector<std::vector<VoxBrick>> bricks_;  ///< By model.
    std::vector<VoxPlacement> placements_;
    std::map<Cell, std::vector<Piece>, CellOrder> pieces_;  ///< By the place of a chunk.
};

/// A cube of six levels without its black, and then ramps of red, green, blue and grey through the
/// multiples of 17 that the cube lacks.
Eigen::Vector3i defaultVoxColour(int id) {
    constexpr int firstRamp = 216;
    if (id < firstRamp) {
        const int index = id - 1;
        return 255 - 51 * Eigen::Array3i(index / 36, index / 6 % 6, index % 6);
    }
    const int ramp = (id - firstRamp) / 10;
    const int step = (id - firstRamp) % 10;
    const int level = 17 * (14 - step - step / 2);
    return ramp == 3 ? Eigen::Vector3i(level, level, level) : level * Eigen::Vector3i::Unit(ramp);
}

PalettePtr paletteOfVox(std::string_view colours) {
    const auto palette = std::make_shared<Palette>();
    for (int id = 1; id < std::ssize(*palette); ++id) {
        Eigen::Vector3i rgb = defaultVoxColour(id);
        for (int channel = 0; channel < 3 && !colours.empty(); ++channel) {
            rgb[channel] = static_cast<std::uint8_t>(colours[4 * (id - 1) + channel]);
        }
        (*palette)[id] = plainMaterial(static_cast<MaterialId>(id), rgb.cast<float>() / 255);
    }
    return palette;
}

}  // namespace

Voxels readVox(std::string_view bytes, Context& context) {
    const VoxScene scene = parseVoxScene(bytes);
    std::vector<VoxInstance> instances = instancesOf(scene);
    // From this version on, the earlier of two instances keeps the voxels that they share.
    if (scene.version >= 200) {
        std::ranges::reverse(instances);
    }
    Voxels voxels{.volume = VoxAssembly(scene, instances, context).volume(context),
                  .palette = paletteOfVox(scene.colours)};
    if (scene.isAnimated) {
        context.warn(message("the file is animated, and only its first frame is read"));
    }
    if (voxels.volume.empty()) {
        context.warn(message("the file has no visible voxels"));
    }
    return voxels;
}

}  // namespace formwright
