#include "geometry/sculpting/chunk_edges.h"

#include "geometry/sculpting/places.h"

namespace formwright {

Crossing CrossedEdge::blockFace() const {
    return crossingAt(Crossing::offsetSteps / 2, Vec3f::Zero());
}

Crossing CrossedEdge::crossingAt(int reach, const Vec3f& normal) const {
    const float outward = leavesSolid ? 1 : -1;
    const int steps = leavesSolid ? reach : Crossing::offsetSteps - reach;
    const bool isUsable = outward * normal[axis] >= 0 && normal.squaredNorm() > 0;
    return Crossing::make(index, axis, static_cast<float>(steps) / Crossing::offsetSteps,
                          isUsable ? normal : Vec3f(outward * Vec3f::Unit(axis)));
}

int CrossedEdge::reachBetween(float firstDepth, float secondDepth) const {
    const float fall = std::abs(firstDepth - secondDepth);
    const float share = fall > 0 ? std::abs(leavesSolid ? firstDepth : secondDepth) / fall : 0.5F;
    return static_cast<int>(share * Crossing::offsetSteps);
}

EdgeEnds EdgeEnds::of(const Volume& volume, const Cell& place) {
    EdgeEnds ends{VoxelBits::solidIn(volume.chunkAt(place).get()), {}};
    for (int axis = 0; axis < 3; ++axis) {
        const Chunk* next = volume.chunkAt(place + Cell::Unit(axis)).get();
        ends.second[axis] = ends.first.stepped(axis, 1, VoxelBits::solidIn(next));
    }
    return ends;
}

bool EdgeEnds::anyCrossed() const {
    return std::ranges::any_of(second,
                               [this](const VoxelBits& bits) { return bits.rows != first.rows; });
}

bool mayHoldSurface(const Volume& volume, const Cell& place) {
    const auto countAt = [&volume](const Cell& at) {
        const ChunkPtr& chunk = volume.chunkAt(at);
        return chunk ? chunk->solidCount() : 0;
    };
    const int count = countAt(place);
    return count % chunkVoxels != 0 || countAt(place + Cell::UnitX()) != count ||
           countAt(place + Cell::UnitY()) != count || countAt(place + Cell::UnitZ()) != count;
}

ChunkEdges::ChunkEdges(const Volume& volume, const Cell& place)
    : origin_(chunkSide * place), cursor_(volume), ends_(EdgeEnds::of(volume, place)) {
    if (const Chunk* chunk = cursor_.chunkOf(origin_)) {
        unread_ = chunk->crossings();
    }
}

std::array<int, 2> ChunkEdges::densities(const CrossedEdge& edge) {
    const Cell first = origin_ + cellInChunk(edge.index);
    return {cursor_.densityAt(first), cursor_.densityAt(first + Cell::Unit(edge.axis))};
}

const Crossing* ChunkEdges::stored(const CrossedEdge& edge) {
    const int number = 3 * edge.index + edge.axis;
    while (!unread_.empty() && unread_.front().edge < number) {
        unread_ = unread_.subspan(1);
    }
    return !unread_.empty() && unread_.front().edge == number ? unread_.data() : nullptr;
}

Crossing ChunkEdges::crossing(const CrossedEdge& edge) {
    if (const Crossing* found = stored(edge)) {
        return *found;
    }
    const Cell first = origin_ + cellInChunk(edge.index);
    const Cell second = first + Cell::Unit(edge.axis);
    const auto [firstDensity, secondDensity] = densities(edge);
    Cell outward;
    for (int axis = 0; axis < 3; ++axis) {
        const auto fallAt = [this, step = Cell(Cell::Unit(axis))](const Cell& cell) {
            return cursor_.densityAt(cell - step) - cursor_.densityAt(cell + step);
        };
        outward[axis] =
            std::abs(secondDensity) * fallAt(first) + std::abs(firstDensity) * fallAt(second);
    }
    return edge.crossingAt(reach(edge), outward.cast<float>());
}

int ChunkEdges::reach(const CrossedEdge& edge) {
    if (const Crossing* found = stored(edge)) {
        return edge.reachOf(*found);
    }
    const auto [first, second] = densities(edge);
    return edge.reachBetween(static_cast<float>(first), static_cast<float>(second));
}

std::vector<Cell> surfacePlaces(const Volume& volume) {
    std::vector<Cell> places = withAdjacentPlaces(occupiedPlaces(volume), -1);
    std::erase_if(places, [&volume](const Cell& place) {
        return !mayHoldSurface(volume, place) || !EdgeEnds::of(volume, place).anyCrossed();
    });
    return places;
}

void forEachCrossingIn(
    const Volume& volume, const CellBox& box,
    const std::function<void(const Cell&, const CrossedEdge&, const Crossing&)>& visit) {
    const CellBox near = box.intersection(grown(volume.bounds(), 1));
    forEachCell(coarser(near, chunkBits), [&](const Cell& place) {
        if (!mayHoldSurface(volume, place)) {
            return;
        }
        ChunkEdges edges(volume, place);
        const VoxelBits inside = VoxelBits::inBox(box, place);
        EdgeEnds ends = edges.ends();
        for (VoxelBits& second : ends.second) {
            second = (second & inside) | (ends.first & ~inside);
        }
        ends.forEachCrossed([&](const CrossedEdge& edge) {
            const Cell cell = chunkSide * place + cellInChunk(edge.index);
            if (cell[edge.axis] < box.max()[edge.axis]) {
                visit(cell, edge, edges.crossing(edge));
            }
        });
    });
}

}  // namespace formwright
