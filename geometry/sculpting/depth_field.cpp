#include "geometry/sculpting/depth_field.h"

#include "geometry/sculpting/chunk_edges.h"

namespace formwright {

/// A crossing, as seen from the voxels at its ends.
struct DepthField::Seed {
    Cell solid;
    Cell open;
    float reach;       ///< From the solid one.
    float squareness;  ///< The part of the normal along the edge.
};

DepthField::DepthField(const Volume& volume, const CellBox& box, float reach)
    : cells_(box),
      materials_(materialsIn(volume, box)),
      depths_(materials_.size()),
      states_(materials_.size(), State::Side) {
    std::ranges::transform(materials_, depths_.begin(), [reach](MaterialId material) {
        return material == air ? -reach : reach;
    });
    CellBox starts = grown(box, -1);
    const int length = starts.sizes().x() + 1;
    starts.max().x() = starts.min().x();
    forEachCell(starts, [&](const Cell& start) {
        std::fill_n(&states_[cells_.indexOf(start)], length, State::Far);
    });
}

std::optional<DepthField> DepthField::around(const Volume& volume, const CellBox& box, float reach,
                                             int margin) {
    std::vector<Seed> seeds;
    CellBox used;
    forEachCrossingIn(
        volume, grown(box, -1),
        [&](const Cell& first, const CrossedEdge& edge, const Crossing& crossing) {
            const Cell second = first + Cell::Unit(edge.axis);
            used.extend(first).extend(second);
            seeds.push_back({edge.leavesSolid ? first : second, edge.leavesSolid ? second : first,
                             static_cast<float>(edge.reachOf(crossing)) / Crossing::offsetSteps,
                             std::abs(crossing.normal()[edge.axis])});
        });
    if (seeds.empty()) {
        return std::nullopt;
    }
    DepthField field(volume, grown(used, margin).intersection(box), reach);
    field.plant(seeds);
    field.spread(reach);
    return field;
}

/// A voxel beside the surface takes its distance to the tangent plane of the crossing that faces
/// it most squarely.
void DepthField::plant(const std::vector<Seed>& seeds) {
    constexpr float leastDepth = 1e-4F;
    constexpr float ranks = 255;
    std::vector<std::uint8_t> bestRanks(depths_.size());
    const auto offer = [&](int index, float depth, std::uint8_t rank, MaterialId material) {
        if (states_[index] == State::Far) {
            states_[index] = State::InBand;
            band_.push_back(index);
        } else if (std::tuple(bestRanks[index], std::abs(depth), material) >=
                   std::tuple(rank, std::abs(depths_[index]), materials_[index])) {
            return;
        }
        bestRanks[index] = rank;
        depths_[index] = depth;
        materials_[index] = material;
    };
    for (const Seed& seed : seeds) {
        const int solid = cells_.indexOf(seed.solid);
        const auto rank = static_cast<std::uint8_t>(seed.squareness * ranks);
        const MaterialId material = materials_[solid];
        offer(solid, std::max(leastDepth, seed.reach * seed.squareness), rank, material);
        offer(cells_.indexOf(seed.open), -std::max(leastDepth, (1 - seed.reach) * seed.squareness),
              rank, material);
    }
}

/// Solves for distances one layer of voxels at a time.
void DepthField::spread(float reach) {
    constexpr int rounds = 2;
    std::vector<float> distances;
    for (std::size_t first = 0; first < band_.size();) {
        const std::size_t last = band_.size();
        for (; first < last; ++first) {
            const int index = band_[first];
            for (int side = 0; side < 6 && std::abs(depths_[index]) < reach - 0.5F; ++side) {
                const int next =
                    index + (side < 3 ? cells_.strides[side] : -cells_.strides[side - 3]);
                if (states_[next] == State::Far) {
                    states_[next] = State::InBand;
                    band_.push_back(next);
                }
            }
        }
        const std::span<const int> layer = std::span(band_).subspan(last);
        for (const int index : layer) {
            if (materials_[index] == air) {
                materials_[index] = materialFromNeighbours(index);
            }
        }
        distances.resize(layer.size());
        for (int round = 0; round < rounds; ++round) {
            std::ranges::transform(layer, distances.begin(),
                                   [this](int index) { return distanceFromNeighbours(index); });
            for (std::size_t at = 0; at < layer.size(); ++at) {
                depths_[layer[at]] =
                    std::copysign(std::min(distances[at], reach), depths_[layer[at]]);
            }
        }
    }
}

/// The upwind solution for a gradient of 1, after Rouy and Tourin, 1992.
float DepthField::distanceFromNeighbours(int index) const {
    const auto nearerAlong = [&](int stride) {
        return std::min(std::abs(depths_[index - stride]), std::abs(depths_[index + stride]));
    };
    const float x = nearerAlong(1);
    const float y = nearerAlong(cells_.strides[1]);
    const float z = nearerAlong(cells_.strides[2]);
    const float least = std::min(std::min(x, y), z);
    const float middle =
        std::min(std::max(std::min(x, y), std::min(std::max(x, y), z)) - least, 1.0F);
    const float ofTwo = (middle + std::sqrt(2 - middle * middle)) / 2;
    const float most = std::min(std::max(std::max(x, y), z) - least, ofTwo);
    const float sum = middle + most;
    return least + (sum + std::sqrt(sum * sum - 3 * (middle * middle + most * most - 1))) / 3;
}

MaterialId DepthField::materialFromNeighbours(int index) const {
    std::pair<float, MaterialId> nearest{depths_[index], air};
    for (int axis = 0; axis < 3; ++axis) {
        for (const int next : {index - cells_.strides[axis], index + cells_.strides[axis]}) {
            nearest = std::max(nearest, {depths_[next], materials_[next]});
        }
    }
    return nearest.second;
}

Vec3f DepthField::fallOf(const std::vector<float>& values, int index) const {
    const Cell& strides = cells_.strides;
    return {values[index - 1] - values[index + 1],
            values[index - strides[1]] - values[index + strides[1]],
            values[index - strides[2]] - values[index + strides[2]]};
}

ChunkPtr DepthField::writtenChunk(const Volume& volume, const Cell& place) const {
    const CellBox cells = cellsOf(place, chunkBits);
    const CellBox inner = grown(cells_.box, -1);
    const ChunkPtr& old = volume.chunkAt(place);
    ChunkDraft draft(old.get());
    EdgeEnds ends = EdgeEnds::of(volume, place);
    std::array<VoxelBits, 3> renewed;
    const CellBox reached(cells.min(), cells.max() + Cell::Ones());
    forEachCell(inner.intersection(reached), [&](const Cell& cell) {
        const int at = cells_.indexOf(cell);
        if (states_[at] != State::Changed) {
            return;
        }
        const bool solid = depths_[at] > 0;
        const int index = indexInChunk(cell);
        const int beyond = (cell.array() > cells.max().array()).cast<int>().sum();
        if (beyond == 0) {
            draft.materials[index] = solid ? materials_[at] : air;
            draft.densities[index] = densityAt(depths_[at]);
            ends.first.set(index, solid);
        }
        for (int axis = 0; axis < 3; ++axis) {
            if (beyond == 0) {
                renewed[axis].set(index);
            }
            if (beyond == 0 ? cell[axis] > cells.min()[axis]
                            : beyond == 1 && cell[axis] > cells.max()[axis]) {
                const int before = indexInChunk(cell - Cell::Unit(axis));
                renewed[axis].set(before);
                ends.second[axis].set(before, solid);
            }
        }
    });
    if ((renewed[0] | renewed[1] | renewed[2]).none()) {
        return old;
    }

    ChunkEdges oldEdges(volume, place);
    draft.crossings.clear();
    ends.forEachCrossed([&](const CrossedEdge& edge) {
        if (renewed[edge.axis].test(edge.index)) {
            const int first = cells_.indexOf(cells.min() + cellInChunk(edge.index));
            const int second = first + cells_.strides[edge.axis];
            const Vec3f normal = std::abs(depths_[second]) * fallOf(depths_, first) +
                                 std::abs(depths_[first]) * fallOf(depths_, second);
            draft.crossings.push_back(
                edge.crossingAt(edge.reachBetween(depths_[first], depths_[second]), normal));
        } else if (const Crossing* kept = oldEdges.stored(edge)) {
            draft.crossings.push_back(*kept);
        }
    });
    return Chunk::make(draft);
}

Volume DepthField::writtenTo(const Volume& volume) const {
    return withChunksMade(volume, placesIn(grown(cells_.box, -1)),
                          [&](const Cell& place) { return writtenChunk(volume, place); });
}

}  // namespace formwright
