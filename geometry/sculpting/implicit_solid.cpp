#include "geometry/sculpting/implicit_solid.h"

#include "geometry/core/root_finding.h"
#include "geometry/sculpting/chunk_edges.h"

namespace formwright {
namespace {

/// A chunk's voxels and the far ends of its edges.
constexpr int sampledSide = chunkSide + 1;
constexpr std::array<int, 3> sampledStrides{1, sampledSide, sampledSide * sampledSide};
using SampledDepths = std::array<float, std::size_t{sampledSide} * sampledSide * sampledSide>;

int sampleOf(int index) {
    const Cell cell = cellInChunk(index);
    return cell[0] + cell[1] * sampledStrides[1] + cell[2] * sampledStrides[2];
}

/// A voxel whose neighbour is far from the surface is not asked about, and gets a bound instead.
void sampleDepths(const ImplicitSolid& solid, const Cell& origin, SampledDepths& depths) {
    const auto steepness = static_cast<float>(solid.steepness());
    const Vec3 first = centreOf(origin);
    const auto isFar = [](float depth) { return std::abs(depth) >= densityReach; };
    const auto boundBeside = [steepness](float depth) {
        return std::copysign(std::max(std::abs(depth) - steepness, 0.0F), depth);
    };
    const std::array<float, sampledSide> unknown{};
    forEachCell({Cell::Zero(), Cell(0, chunkSide, chunkSide)}, [&](const Cell& start) {
        float* row = &depths[start[1] * sampledStrides[1] + start[2] * sampledStrides[2]];
        const float* below = start[1] > 0 ? row - sampledStrides[1] : unknown.data();
        const float* behind = start[2] > 0 ? row - sampledStrides[2] : unknown.data();

        // Earlier rows bound most of a row, and no voxel has to wait for the one before it.
        for (int x = 0; x < sampledSide; ++x) {
            row[x] = boundBeside(std::abs(behind[x]) > std::abs(below[x]) ? behind[x] : below[x]);
        }
        for (int x = 0; x < sampledSide; ++x) {
            if (!isFar(row[x])) {
                const float bound = x > 0 ? boundBeside(row[x - 1]) : 0;
                row[x] =
                    isFar(bound)
                        ? bound
                        : static_cast<float>(solid.depthAt(first + Vec3(x, start[1], start[2])));
            }
        }
    });
}

EdgeEnds endsOfSamples(const SampledDepths& depths) {
    std::array<unsigned, std::size_t{sampledSide} * sampledSide> solid{};
    for (std::size_t row = 0; row < solid.size(); ++row) {
        for (int x = 0; x < sampledSide; ++x) {
            solid[row] |= (depths[row * sampledSide + x] > 0 ? 1U : 0U) << x;
        }
    }
    EdgeEnds ends;
    for (int row = 0; row < VoxelBits::rowCount; ++row) {
        const int sampled = row % chunkSide + row / chunkSide * sampledSide;
        ends.first.rows[row] = static_cast<std::uint16_t>(solid[sampled]);
        ends.second[0].rows[row] = static_cast<std::uint16_t>(solid[sampled] >> 1);
        ends.second[1].rows[row] = static_cast<std::uint16_t>(solid[sampled + 1]);
        ends.second[2].rows[row] = static_cast<std::uint16_t>(solid[sampled + sampledSide]);
    }
    return ends;
}

/// How far along a unit step from inside the surface lies.
double distanceToSurface(const ImplicitSolid& solid, const Ray& step, double startDepth,
                         double endDepth) {
    return rootBetween(startDepth, endDepth, 1e-3,
                       [&](double along) { return solid.depthAt(step.at(along)); });
}

Crossing exactCrossing(const ImplicitSolid& solid, const Cell& origin, const CrossedEdge& edge,
                       float firstDepth, float secondDepth) {
    const Vec3 first = centreOf(origin + cellInChunk(edge.index));
    const Vec3 along = Vec3::Unit(edge.axis);
    const Ray step = edge.leavesSolid ? Ray{first, along} : Ray{first + along, -along};
    const double reach = distanceToSurface(solid, step, std::max(firstDepth, secondDepth),
                                           std::min(firstDepth, secondDepth));
    return edge.crossingAt(static_cast<int>(std::lround(reach * Crossing::offsetSteps)),
                           solid.normalAt(step.at(reach)).cast<float>());
}

/// 1 if a box of places is deep in the solid, -1 if it is far out in the air, or else 0.
int sideOfPlaces(const ImplicitSolid& solid, const CellBox& places) {
    const Vec3 half = (places.sizes() + Cell::Ones()).cast<double>() * (chunkSide / 2.0);
    const double depth = solid.depthAt(centreOf(chunkSide * places.min()) + half);
    if (std::abs(depth) < densityReach + solid.steepness() * half.norm()) {
        return 0;
    }
    return depth > 0 ? 1 : -1;
}

struct PlacesOfSolid {
    std::vector<Cell> near;
    std::vector<Cell> deep;

    void search(const ImplicitSolid& solid, const CellBox& places) {
        const int side = sideOfPlaces(solid, places);
        if (side > 0 && solid.onlyMaterial() != air) {
            requireChunks(0, static_cast<double>(deep.size()) + sizeOf(places));
            forEachCell(places, [this](const Cell& place) { deep.push_back(place); });
        } else if (side >= 0 && places.min() == places.max()) {
            // About half of those that are near turn out to hold some of the surface.
            requireChunks(static_cast<double>(near.size()) / 2, static_cast<double>(deep.size()));
            near.push_back(places.min());
        } else if (side >= 0) {
            int axis = 0;
            const int length = places.sizes().maxCoeff(&axis);
            CellBox low = places;
            CellBox high = places;
            low.max()[axis] = places.min()[axis] + length / 2;
            high.min()[axis] = low.max()[axis] + 1;
            search(solid, low);
            search(solid, high);
        }
    }
};

}  // namespace

Vec3 ImplicitSolid::normalAt(const Vec3& point) const {
    constexpr double step = 1e-5;
    const double depth = depthAt(point);
    Vec3 normal;
    for (int axis = 0; axis < 3; ++axis) {
        normal[axis] = (depth - depthAt(point + step * Vec3::Unit(axis))) / step;
    }
    return normal;
}

ChunkPtr sampledChunk(const ImplicitSolid& solid, const Cell& place) {
    const Cell origin = chunkSide * place;
    SampledDepths depths;
    sampleDepths(solid, origin, depths);
    const EdgeEnds ends = endsOfSamples(depths);

    ChunkDraft draft;
    for (int first = 0; first < chunkVoxels; first += chunkSide) {
        const float* row = &depths[sampleOf(first)];
        std::transform(row, row + chunkSide, &draft.densities[first], densityAt);
    }
    const MaterialId only = solid.onlyMaterial();
    ends.first.forEach([&](int index) {
        draft.materials[index] = only != air ? only : solid.materialAt(origin + cellInChunk(index));
    });
    const bool hasPlainFaces = solid.hasPlainFaces();
    ends.forEachCrossed([&](const CrossedEdge& edge) {
        const float first = depths[sampleOf(edge.index)];
        const float second = depths[sampleOf(edge.index) + sampledStrides[edge.axis]];
        if (!hasPlainFaces || std::min(std::abs(first), std::abs(second)) < densityReach) {
            draft.crossings.push_back(exactCrossing(solid, origin, edge, first, second));
        }
    });
    return Chunk::make(draft);
}

Volume sampledVolume(const ImplicitSolid& solid, const CellBox& bounds) {
    PlacesOfSolid places;
    places.search(solid, coarser(grown(bounds, static_cast<int>(densityReach)), chunkBits));
    const Volume core = withChunksMade(
        {}, places.deep, [&solid](const Cell&) { return Chunk::filled(solid.onlyMaterial()); });
    return withChunksMade(core, places.near,
                          [&solid](const Cell& place) { return sampledChunk(solid, place); });
}

}  // namespace formwright
