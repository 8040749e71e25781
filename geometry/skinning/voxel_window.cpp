#include "geometry/skinning/voxel_window.h"

#include <bit>

namespace formwright::skinning {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int chunkRowBytes = chunkSide / 8;

bool isAllSolid(const Chunk* chunk) {
    return chunk && chunk->solidCount() == chunkVoxels;
}

/// The rows from y to y + 3.
std::uint64_t fourRows(const Chunk* chunk, int y, int z) {
    if (!chunk) {
        return 0;
    }
    const auto row = [&](int step) { return std::uint64_t{chunk->solidRow(y + step, z)}; };
    return row(0) | row(1) << chunkSide | row(2) << 2 * chunkSide | row(3) << 3 * chunkSide;
}

/// `around` has the chunks toward +x, -x, +y, -y, +z and -z.
int exposedFaceCount(const Chunk* chunk, const std::array<const Chunk*, 6>& around) {
    constexpr int last = chunkSide - 1;
    constexpr std::uint64_t firsts = 0x0001'0001'0001'0001;
    constexpr std::uint64_t lasts = firsts << last;
    int count = 0;
    for (int z = 0; z < chunkSide; ++z) {
        for (int y = 0; y < chunkSide; y += 4) {
            const std::uint64_t solid = fourRows(chunk, y, z);
            if (solid == 0) {
                continue;
            }
            const std::uint64_t above =
                fourRows(y + 3 < last ? chunk : around[2], (y + 4) & last, z);
            const std::uint64_t below = fourRows(y > 0 ? chunk : around[3], (y - 4) & last, z);
            for (const std::uint64_t covered :
                 {(solid >> 1 & ~lasts) | (fourRows(around[0], y, z) << last & lasts),
                  (solid << 1 & ~firsts) | (fourRows(around[1], y, z) >> last & firsts),
                  solid >> chunkSide | above << 3 * chunkSide,
                  solid << chunkSide | below >> 3 * chunkSide,
                  fourRows(z < last ? chunk : around[4], y, (z + 1) & last),
                  fourRows(z > 0 ? chunk : around[5], y, (z - 1) & last)}) {
                count += std::popcount(solid & ~covered);
            }
        }
    }
    return count;
}

}  // namespace

VoxelWindow::VoxelWindow(const Volume& volume, const CellBox& cells) {
    const CellBox places = coarser(cells, chunkBits);
    origin_ = chunkSide * places.min();
    counts_ = {places.sizes()[0] + 1, places.sizes()[1] + 1, places.sizes()[2] + 1};
    rowBytes_ = counts_[0] * chunkRowBytes;
    layerBytes_ = rowBytes_ * counts_[1] * chunkSide;
    solid_.resize(layerBytes_ * counts_[2] * chunkSide + sizeof(std::uint64_t));
    chunks_.reserve(counts_[0] * counts_[1] * counts_[2]);
    forEachCell(places, [&](const Cell& place) {
        const Chunk* chunk = chunks_.emplace_back(volume.chunkAt(place).get());
        if (chunk && chunk->solidCount() > 0) {
            copyRows(*chunk, cells.intersection(cellsOf(place, chunkBits)).translated(-origin_));
        }
    });
}

void VoxelWindow::copyRows(const Chunk& chunk, const CellBox& spots) {
    const Cell& first = spots.min();
    const Cell& last = spots.max();
    const int stride = rowBytes_;
    for (int z = first[2]; z <= last[2]; ++z) {
        std::uint8_t* to = &solid_[rowStart(first[1], z) + (first[0] >> chunkBits) * chunkRowBytes];
        for (int y = first[1]; y <= last[1]; ++y) {
            const std::uint16_t row = chunk.solidRow(y & (chunkSide - 1), z & (chunkSide - 1));
            std::memcpy(to + (y - first[1]) * stride, &row, sizeof row);
        }
    }
}

std::size_t exposedFaceCount(const Volume& volume, const CellBox& places) {
    std::size_t count = 0;
    forEachCell(places, [&](const Cell& place) {
        const Chunk* chunk = volume.chunkAt(place).get();
        if (!chunk || chunk->solidCount() == 0) {
            return;
        }
        std::array<const Chunk*, 6> around{};
        for (int axis = 0; axis < 3; ++axis) {
            around[2 * axis] = volume.chunkAt(place + Cell::Unit(axis)).get();
            around[2 * axis + 1] = volume.chunkAt(place - Cell::Unit(axis)).get();
        }
        if (!isAllSolid(chunk) || !std::ranges::all_of(around, isAllSolid)) {
            count += exposedFaceCount(chunk, around);
        }
    });
    return count;
}

}  // namespace formwright::skinning
