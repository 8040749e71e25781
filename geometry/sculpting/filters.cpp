#include "geometry/sculpting/filters.h"

#include <atomic>

#include "geometry/core/error.h"
#include "geometry/sculpting/chunk_edges.h"
#include "geometry/sculpting/chunk_merging.h"
#include "geometry/sculpting/convolution.h"
#include "geometry/sculpting/places.h"
#include "geometry/sculpting/surface_offset.h"
#include "geometry/sculpting/surface_samples.h"

namespace formwright {
namespace {

bool isConvolution(const Filter& filter) {
    return filter.type == FilterType::Blur || filter.type == FilterType::Sharpen ||
           filter.type == FilterType::Kernel;
}

void requireValidFilter(const Filter& filter) {
    constexpr int maxOctaves = 16;
    constexpr double leastNoiseSize = 0.01;
    if (isConvolution(filter) && (filter.passes < 0 || filter.passes > Filter::maxPasses)) {
        throw InvalidInput(message("a filter makes 0 to %1 passes").with(Filter::maxPasses));
    }
    if (!isConvolution(filter) &&
        !(filter.distance >= 0 && filter.distance <= Filter::maxDistance)) {
        throw InvalidInput(
            message("the distance of a filter must be 0 to %1 voxels").with(Filter::maxDistance));
    }
    if (filter.type == FilterType::Noise &&
        !(filter.noiseSize >= leastNoiseSize && filter.octaves >= 1 &&
          filter.octaves <= maxOctaves)) {
        throw InvalidInput(message("noise needs a size of at least %1 voxels and 1 to %2 octaves")
                               .with(leastNoiseSize, maxOctaves));
    }
    const auto isUsable = [](double weight) { return std::abs(weight) <= maxCoordinate; };
    if (filter.type == FilterType::Kernel && !std::ranges::all_of(filter.kernel, isUsable)) {
        throw InvalidInput(message("a weight of the kernel is too large or not a number"));
    }
}

bool leavesAllAsItIs(const Filter& filter) {
    return isConvolution(filter) ? filter.passes == 0
                                 : filter.distance == 0 && filter.type != FilterType::Hollow;
}

/// How far beyond a chunk of the result the voxels lie that decide it.
int filterReach(const Filter& filter) {
    return isConvolution(filter) ? filter.passes + 1 : offsetReach(filter);
}

/// Every place where the result may have a chunk.
std::vector<Cell> placesToFilter(const Volume& volume, const Filter& filter) {
    std::vector<Cell> places = occupiedPlaces(volume);
    std::vector<Cell> graded = surfacePlaces(volume);

    // The band of densities spills into about as many chunks again, and noise widens it.
    const double spread = filter.type == FilterType::Noise ? filter.distance : 0;
    requireChunks(static_cast<double>(graded.size()) * (2 + 2 * spread / chunkSide),
                  static_cast<double>(places.size()));
    std::ranges::copy_if(places, std::back_inserter(graded), [&volume](const Cell& place) {
        return !volume.chunkAt(place)->densities().empty();
    });
    const std::vector<Cell> near = withPlacesAround(std::move(graded), filterReach(filter));
    places.insert(places.end(), near.begin(), near.end());
    sortCells(places);
    return places;
}

/// Counts chunks toward the progress of one of several equal stages, and checks for a stop.
Volume withStageMade(const Volume& base, const std::vector<Cell>& places, int stage, int stages,
                     const Context& context, const std::function<ChunkPtr(const Cell&)>& make) {
    constexpr std::size_t chunksToReport = 64;
    std::atomic<std::size_t> done = 0;
    return withChunksMade(base, places, [&](const Cell& place) {
        context.checkStop();
        if (const std::size_t count = ++done; count % chunksToReport == 0) {
            const double share = static_cast<double>(count) / static_cast<double>(places.size());
            context.report((stage + share) / stages);
        }
        return make(place);
    });
}

/// `base`, with the chunks of the filtered volume at these places.
Volume withFilteredAt(const Volume& base, const Volume& volume, const Filter& filter,
                      const std::vector<Cell>& places, const Context& context) {
    const auto offset = [&](const Cell& place) { return offsetChunk(volume, filter, place); };
    if (filter.type == FilterType::Hollow) {
        const Volume core = filter.distance == 0 ? volume
                                                 : withStageMade({}, withAdjacentPlaces(places, 1),
                                                                 0, 2, context, offset);
        return withStageMade(base, places, 1, 2, context, [&](const Cell& place) {
            return combinedChunk(volume, core, Combination::Subtract, place);
        });
    }
    if (!isConvolution(filter)) {
        return withStageMade(base, places, 0, 1, context, offset);
    }
    // What the earlier passes leave undone creeps in by a voxel each, and stops short of `places`.
    const std::array<float, 27> weights = convolutionWeights(filter);
    const std::vector<Cell> around =
        withPlacesAround(places, filter.passes > 1 ? filter.passes : 0);
    Volume current = volume;
    for (int pass = 0; pass < filter.passes; ++pass) {
        const bool isLast = pass == filter.passes - 1;
        current = withStageMade(
            isLast ? base : current, isLast ? places : around, pass, filter.passes, context,
            [&](const Cell& place) { return convolvedChunk(current, weights, place); });
    }
    return current;
}

/// Of one chunk, the marked voxels, and the air that a filter changed and that is nearer to them
/// than to the other voxels.
VoxelBits claimedByMask(const Volume& volume, const Volume& result, const Volume& mask, int reach,
                        const Cell& place) {
    const VoxelBits solid = VoxelBits::solidIn(volume.chunkAt(place).get());
    VoxelBits claimed = solid & VoxelBits::solidIn(mask.chunkAt(place).get());
    if (solid.all() || (!volume.chunkAt(place) && !result.chunkAt(place))) {
        return claimed;
    }
    const ChunkDraft before(volume.chunkAt(place).get());
    const ChunkDraft after(result.chunkAt(place).get());
    const SurfaceSamples samples(volume, grown(cellsOf(place, chunkBits), reach + 1));
    VoxelCursor marks(mask);
    (~solid).forEach([&](int index) {
        if (before.densities[index] == -fullDensity && after.densities[index] == -fullDensity) {
            return;
        }
        const Vec3f point = samples.local(centreOf(chunkSide * place + cellInChunk(index)));
        const SurfaceSample* sample = samples.nearest(point, static_cast<float>(reach));
        claimed.set(index, sample && marks.materialAt(sample->voxel) != air);
    });
    return claimed;
}

}  // namespace

Volume filtered(const Volume& volume, const Filter& filter, const DerivedVolume* earlier,
                const Context& context) {
    requireValidFilter(filter);
    if (leavesAllAsItIs(filter)) {
        return volume;
    }
    if (!earlier) {
        return withFilteredAt({}, volume, filter, placesToFilter(volume, filter), context);
    }
    const std::vector<Cell> changed = volume.differences(earlier->source);
    const auto count = static_cast<double>(changed.size());
    if (constexpr double manyChunks = 4096; count > manyChunks) {
        return filtered(volume, filter, nullptr, context);
    }
    return withFilteredAt(earlier->result, volume, filter,
                          withPlacesAround(changed, filterReach(filter) + 1), context);
}

Volume filteredWithin(const Volume& volume, const Volume& mask, const Filter& filter,
                      const Context& context) {
    requireValidFilter(filter);
    if (leavesAllAsItIs(filter)) {
        return volume;
    }
    const int reach = isConvolution(filter) ? 2 * filter.passes + 3 : offsetReach(filter);
    const std::vector<Cell> places = withPlacesAround(occupiedPlaces(mask), filterReach(filter));
    requireChunks(
        2 * static_cast<double>(std::ranges::count_if(
                places, [&](const Cell& place) { return mayHoldSurface(volume, place); })),
        static_cast<double>(places.size()));
    const Volume result = withFilteredAt(volume, volume, filter, places, context);
    const Volume claimed = withChunksMade({}, places, [&](const Cell& place) {
        context.checkStop();
        return blocksOf(claimedByMask(volume, result, mask, reach, place));
    });
    const Volume spliced = withChunksMade(
        volume, withAdjacentPlaces(occupiedPlaces(claimed), -1),
        [&](const Cell& place) { return splicedChunk(volume, result, claimed, place); });
    return unlessUnchanged(volume, spliced);
}

}  // namespace formwright
