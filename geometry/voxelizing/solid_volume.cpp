#include "geometry/voxelizing/solid_volume.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

#include "geometry/core/parallel.h"
#include "geometry/voxelizing/chunk_scan.h"
#include "geometry/voxelizing/lattice.h"

namespace formwright::voxelizing {
namespace {

bool shareARow(const Cell& a, const Cell& b) {
    return a.y() == b.y() && a.z() == b.z();
}

/// The winding number of closed faces at the origin of each bin's lattice.
std::vector<int> firstWindingsOf(const std::vector<FaceBin>& bins) {
    std::vector<int> windings(bins.size());
    parallelFor(bins.size(), [&](std::size_t index) {
        windings[index] = stepsAcrossChunk(bins[index].place, bins[index].faces);
    });
    // Each row of chunks starts and ends outside, so one running sum serves them all.
    int winding = 0;
    for (int& entry : windings) {
        winding += std::exchange(entry, winding);
    }
    return windings;
}

std::vector<ScannedChunk> scanBins(const std::vector<FaceBin>& bins, const OpenWinding* open,
                                   const Context& context) {
    const std::vector<int> windings = open ? std::vector<int>(bins.size()) : firstWindingsOf(bins);
    std::vector<ScannedChunk> chunks(bins.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(bins.size(), [&](std::size_t index) {
        context.report(static_cast<double>(done++) / static_cast<double>(bins.size()));
        chunks[index] = scanChunk(bins[index], windings[index], open);
    });
    return chunks;
}

/// Every lid hangs on a rim, so it can be followed from there through chunks that have no faces.
void followLids(std::vector<ScannedChunk>& chunks, const OpenWinding& open,
                const Context& context) {
    std::set<Cell, CellOrder> known;
    for (const ScannedChunk& chunk : chunks) {
        known.insert(chunk.place);
    }
    for (std::size_t followed = 0; followed < chunks.size();) {
        std::vector<Cell> front;
        for (; followed < chunks.size(); ++followed) {
            std::ranges::copy_if(
                std::exchange(chunks[followed].lidPlaces, {}), std::back_inserter(front),
                [&known](const Cell& place) { return known.insert(place).second; });
        }
        requireChunks(static_cast<double>(known.size()), 0, "voxel_size");
        chunks.resize(followed + front.size());
        parallelFor(front.size(), [&](std::size_t index) {
            context.checkStop();
            chunks[followed + index] = scanChunk({front[index]}, 0, &open);
        });
    }
    std::ranges::sort(chunks, CellOrder(), &ScannedChunk::place);
}

/// Adds the solid chunks between those at the surface, each with the material of the nearer end.
Volume withInsideFilled(const std::vector<ScannedChunk>& surface) {
    const auto solidAfter = [&surface](std::size_t index) {
        const ScannedChunk& chunk = surface[index];
        const bool isClosed =
            index + 1 < surface.size() && shareARow(chunk.place, surface[index + 1].place);
        return chunk.endsSolid && isClosed ? surface[index + 1].place.x() - chunk.place.x() - 1 : 0;
    };
    std::size_t filled = 0;
    for (std::size_t index = 0; index < surface.size(); ++index) {
        filled += solidAfter(index);
    }
    requireChunks(static_cast<double>(surface.size()), static_cast<double>(filled), "voxel_size");
    std::vector<PlacedChunk> chunks;
    chunks.reserve(surface.size() + filled);
    for (std::size_t index = 0; index < surface.size(); ++index) {
        const ScannedChunk& start = surface[index];
        chunks.push_back({start.place, start.chunk});
        const int length = solidAfter(index);
        for (int step = 1; step <= length; ++step) {
            const MaterialId material =
                2 * step <= length ? start.sideMaterials[1] : surface[index + 1].sideMaterials[0];
            chunks.push_back({start.place + step * Cell::UnitX(), Chunk::filled(material)});
        }
    }
    return Volume().with(std::move(chunks));
}

}  // namespace

Volume solidVolumeOf(std::span<const GridFace> faces, const OpenWinding* open, Context& context) {
    std::vector<ScannedChunk> chunks = scanBins(binFaces(faces, context), open, context);
    if (open) {
        followLids(chunks, *open, context);
    }
    const bool lostThinParts = std::ranges::any_of(chunks, &ScannedChunk::lostThinParts);
    std::erase_if(chunks, [](const ScannedChunk& scanned) { return !scanned.chunk; });
    Volume volume = withInsideFilled(chunks);
    if (lostThinParts && !volume.empty()) {
        context.warn(message("parts that are thinner than a voxel were lost; lower %1 to keep them")
                         .with("voxel_size"));
    }
    return volume;
}

}  // namespace formwright::voxelizing
