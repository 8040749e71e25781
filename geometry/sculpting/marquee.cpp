#include "geometry/sculpting/marquee.h"

namespace formwright {
namespace {

ChunkPtr maskOfChunk(const Chunk& chunk, const Cell& first, std::span<const HalfSpace> planes) {
    const Vec3 middle = first.cast<double>() + Vec3::Constant(chunkSide / 2.0);
    std::vector<HalfSpace> cutting;
    for (const HalfSpace& plane : planes) {
        const double reach = plane.normal().lpNorm<1>() * chunkSide / 2;
        const double distance = plane.signedDistance(middle);
        if (distance < -reach) {
            return nullptr;
        }
        if (distance < reach) {
            cutting.push_back(plane);
        }
    }
    if (cutting.empty() && chunk.solidCount() == chunkVoxels) {
        return Chunk::filled(1);
    }
    ChunkDraft draft;
    for (int index = 0; index < chunkVoxels; ++index) {
        const auto isBehind = [&](const HalfSpace& plane) {
            return plane.signedDistance(centreOf(first + cellInChunk(index))) < 0;
        };
        if (chunk.materials()[index] != air && std::ranges::none_of(cutting, isBehind)) {
            draft.setBlock(index, 1);
        }
    }
    return Chunk::make(draft);
}

}  // namespace

Volume maskWithin(const Volume& volume, std::span<const HalfSpace> planes) {
    std::vector<Cell> places;
    std::ranges::transform(volume.chunks(), std::back_inserter(places), &PlacedChunk::place);
    return withChunksMade({}, places, [&](const Cell& place) {
        return maskOfChunk(*volume.chunkAt(place), chunkSide * place, planes);
    });
}

}  // namespace formwright
