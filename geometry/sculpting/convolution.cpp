#include "geometry/sculpting/convolution.h"

#include <numeric>

#include "geometry/sculpting/places.h"
#include "geometry/sculpting/voxel_access.h"

namespace formwright {
namespace {

constexpr int kernelTaps = 27;
constexpr int middleTap = kernelTaps / 2;

Cell offsetOfTap(int tap) {
    return {tap % 3 - 1, tap / 3 % 3 - 1, tap / 9 - 1};
}

/// Of the nearest solid voxel among the 26 around one.
MaterialId materialBeside(const std::vector<MaterialId>& materials, const CellNumbering& cells,
                          int index) {
    constexpr int farther = 4;
    std::pair<int, MaterialId> nearest{farther, air};
    for (int tap = 0; tap < kernelTaps; ++tap) {
        const Cell offset = offsetOfTap(tap);
        if (const MaterialId material = materials[index + offset.dot(cells.strides)];
            material != air) {
            nearest = std::min(nearest, {offset.squaredNorm(), material});
        }
    }
    return nearest.second;
}

/// Weighs how full the voxels are, from 0 in empty air, so that a kernel whose sum is 0 finds
/// edges and leaves the endless air alone. The values on the sides of the box mean nothing.
Eigen::ArrayXf weighedDepths(const std::vector<Density>& densities, const CellNumbering& cells,
                             const std::array<float, kernelTaps>& weights) {
    const Eigen::ArrayXf fullness =
        Eigen::Map<const Eigen::ArrayX<Density>>(densities.data(), cells.count).cast<float>() +
        fullDensity;
    const int first = cells.strides.sum();
    const int count = cells.count - 2 * first;
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(cells.count);
    for (int tap = 0; tap < kernelTaps; ++tap) {
        if (weights[tap] != 0) {
            sums.segment(first, count) +=
                weights[tap] * fullness.segment(first + offsetOfTap(tap).dot(cells.strides), count);
        }
    }
    return (sums - fullDensity) / densityPerVoxel;
}

}  // namespace

std::array<float, kernelTaps> convolutionWeights(const Filter& filter) {
    std::array<double, kernelTaps> kernel = filter.kernel;
    if (filter.type != FilterType::Kernel) {
        const double sign = filter.type == FilterType::Blur ? 1 : -1;
        for (int tap = 0; tap < kernelTaps; ++tap) {
            kernel[tap] = sign / (8 << offsetOfTap(tap).squaredNorm());
        }
        // Sharpening goes as far from the blur as the blur is from the volume.
        kernel[middleTap] += 1 - sign;
    }
    double sum = 0;
    double size = 0;
    for (const double weight : kernel) {
        sum += weight;
        size += std::abs(weight);
    }
    constexpr double rounding = 1e-12;
    const double divisor = std::abs(sum) > rounding * size ? sum : 1;
    std::array<float, kernelTaps> weights{};
    std::ranges::transform(kernel, weights.begin(), [divisor](double weight) {
        return static_cast<float>(weight / divisor);
    });
    return weights;
}

ChunkPtr convolvedChunk(const Volume& volume, const std::array<float, kernelTaps>& weights,
                        const Cell& place) {
    const CellBox own = cellsOf(place, chunkBits);
    const CellNumbering cells({own.min() - Cell::Ones(), own.max() + Cell::Constant(2)});
    if (const auto material = fillingOf(volume, cells.box)) {
        const bool keepsSolid = std::accumulate(weights.begin(), weights.end(), 0.0) > 0.5;
        return Chunk::filled(keepsSolid ? *material : air);
    }
    const std::vector<MaterialId> materials = materialsIn(volume, cells.box);
    const std::vector<Density> densities = densitiesIn(volume, cells.box);
    const Eigen::ArrayXf depths = weighedDepths(densities, cells, weights);
    const auto materialAt = [&](int at) {
        if (depths[at] <= 0) {
            return air;
        }
        return materials[at] != air ? materials[at] : materialBeside(materials, cells, at);
    };

    ChunkDraft draft(volume.chunkAt(place).get());
    for (int first = 0; first < chunkVoxels; first += chunkSide) {
        const int start = cells.indexOf(own.min() + cellInChunk(first));
        for (int x = 0; x < chunkSide; ++x) {
            draft.materials[first + x] = materialAt(start + x);
            draft.densities[first + x] = densityAt(depths[start + x]);
        }
    }
    // A crossing stays only if the densities at both its ends do.
    const auto changes = [&](int at) { return densityAt(depths[at]) != densities[at]; };
    std::erase_if(draft.crossings, [&](const Crossing& crossing) {
        const int first = cells.indexOf(own.min() + cellInChunk(crossing.index()));
        return changes(first) || changes(first + cells.strides[crossing.axis()]);
    });
    return Chunk::make(draft);
}

}  // namespace formwright
