#include "geometry/sculpting/chunk_merging.h"

#include "geometry/sculpting/chunk_edges.h"

namespace formwright {
namespace {

/// Whether a chunk and the far ends of its edges all have one density, full or empty.
bool isLevel(const Volume& volume, const Cell& place, int density) {
    const auto isAllLevel = [density](const Chunk* chunk) {
        return density < 0
                   ? !chunk
                   : chunk && chunk->solidCount() == chunkVoxels && chunk->densities().empty();
    };
    if (!isAllLevel(volume.chunkAt(place).get())) {
        return false;
    }
    for (int axis = 0; axis < 3; ++axis) {
        const Chunk* next = volume.chunkAt(place + Cell::Unit(axis)).get();
        if (isAllLevel(next)) {
            continue;
        }
        const int shiftAcross = (axis + 1) % 3 * chunkBits;
        const int shiftAlong = (axis + 2) % 3 * chunkBits;
        for (int inLayer = 0; inLayer < chunkSide * chunkSide; ++inLayer) {
            const int index = inLayer % chunkSide << shiftAcross | inLayer / chunkSide
                                                                       << shiftAlong;
            if (!next || next->density(index) != density) {
                return false;
            }
        }
    }
    return true;
}

/// The result, where one of the volumes is level and so decides it.
std::optional<ChunkPtr> obviousChunk(const Volume& first, const Volume& second,
                                     Combination combination, const Cell& place) {
    const int neutral = combination == Combination::Intersect ? fullDensity : -fullDensity;
    const bool isUnion = combination == Combination::Union;
    if (isLevel(second, place, neutral) ||
        isLevel(first, place, isUnion ? fullDensity : -fullDensity)) {
        return first.chunkAt(place);
    }
    if (isUnion ? isLevel(first, place, -fullDensity) : isLevel(second, place, -neutral)) {
        return isUnion ? second.chunkAt(place) : nullptr;
    }
    return std::nullopt;
}

VoxelBits combinedBits(const VoxelBits& first, const VoxelBits& second, Combination combination) {
    if (combination == Combination::Union) {
        return first | second;
    }
    return first & (combination == Combination::Subtract ? ~second : second);
}

ChunkDraft combinedVoxels(const Chunk* first, const Chunk* second, Combination combination) {
    ChunkDraft draft(first);
    const ChunkDraft other(second);
    draft.crossings.clear();
    if (combination == Combination::Union) {
        for (int index = 0; index < chunkVoxels; ++index) {
            const MaterialId own = draft.materials[index];
            const MaterialId added = other.materials[index];
            draft.materials[index] = own == air ? added : own;
            draft.densities[index] = std::max(draft.densities[index], other.densities[index]);
        }
        return draft;
    }
    const Density sign = combination == Combination::Subtract ? -1 : 1;
    for (int index = 0; index < chunkVoxels; ++index) {
        const auto allowed = static_cast<Density>(sign * other.densities[index]);
        const MaterialId own = draft.materials[index];
        draft.materials[index] = allowed > 0 ? own : air;
        draft.densities[index] = std::min(draft.densities[index], allowed);
    }
    return draft;
}

bool hasEdge(const EdgeEnds& ends, const CrossedEdge& edge) {
    return ends.first.test(edge.index) == edge.leavesSolid &&
           ends.second[edge.axis].test(edge.index) != edge.leavesSolid;
}

/// Finds the surface of a combination on the edges of one chunk.
class CombinedEdges {
public:
    CombinedEdges(const Volume& first, const Volume& second, Combination combination,
                  const Cell& place)
        : first_(first, place),
          second_(second, place),
          combination_(combination),
          secondSign_(combination == Combination::Subtract ? -1 : 1) {}

    void appendTo(std::vector<Crossing>& crossings) {
        EdgeEnds ends{combinedBits(first_.ends().first, second_.ends().first, combination_), {}};
        for (int axis = 0; axis < 3; ++axis) {
            ends.second[axis] =
                combinedBits(first_.ends().second[axis], second_.ends().second[axis], combination_);
        }
        ends.forEachCrossed([&](const CrossedEdge& edge) {
            const bool ofSecond = secondWins(edge);
            if (!(ofSecond ? second_ : first_).stored(edge) && keepsDensities(edge, ofSecond)) {
                return;
            }
            crossings.push_back(ofSecond ? crossingOfSecond(edge) : first_.crossing(edge));
        });
    }

private:
    CrossedEdge inSecond(const CrossedEdge& edge) const {
        return {edge.index, edge.axis, edge.leavesSolid == (secondSign_ > 0)};
    }

    bool secondWins(const CrossedEdge& edge) {
        if (!hasEdge(second_.ends(), inSecond(edge))) {
            return false;
        }
        if (!hasEdge(first_.ends(), edge)) {
            return true;
        }
        const int reach = second_.reach(inSecond(edge));
        const int lead =
            (secondSign_ > 0 ? reach : Crossing::offsetSteps - reach) - first_.reach(edge);
        if (lead != 0) {
            return (lead > 0) == (combination_ == Combination::Union);
        }
        // A tie is settled in a way that a mirror does not change.
        const auto squareness = [&edge](const Crossing* crossing) {
            return std::abs(crossing->normal()[edge.axis]);
        };
        return first_.stored(edge) && second_.stored(edge) &&
               squareness(second_.stored(edge)) > squareness(first_.stored(edge));
    }

    /// Whether the densities of the result still tell where the winner's surface is.
    bool keepsDensities(const CrossedEdge& edge, bool ofSecond) {
        const std::array<int, 2> first = first_.densities(edge);
        const std::array<int, 2> second = second_.densities(edge);
        const int toward = ofSecond == (combination_ == Combination::Union) ? 1 : -1;
        return toward * (secondSign_ * second[0] - first[0]) >= 0 &&
               toward * (secondSign_ * second[1] - first[1]) >= 0;
    }

    Crossing crossingOfSecond(const CrossedEdge& edge) {
        const Crossing crossing = second_.crossing(inSecond(edge));
        return secondSign_ > 0
                   ? crossing
                   : Crossing::make(edge.index, edge.axis, crossing.offset(), -crossing.normal());
    }

    ChunkEdges first_;
    ChunkEdges second_;
    Combination combination_;
    int secondSign_;
};

bool hasSameSurface(const Volume& before, const Volume& after, const Cell& place) {
    constexpr int tolerance = Crossing::offsetSteps / 1024;
    const auto materialsOf = [&place](const Volume& volume) {
        const ChunkPtr& chunk = volume.chunkAt(place);
        return chunk ? chunk->materials() : std::array<MaterialId, chunkVoxels>{};
    };
    if (materialsOf(before) != materialsOf(after)) {
        return false;
    }
    ChunkEdges old(before, place);
    ChunkEdges now(after, place);
    bool same = true;
    now.ends().forEachCrossed([&](const CrossedEdge& edge) {
        same = same && std::abs(old.reach(edge) - now.reach(edge)) <= tolerance;
    });
    return same;
}

}  // namespace

ChunkPtr combinedChunk(const Volume& first, const Volume& second, Combination combination,
                       const Cell& place) {
    if (const auto chunk = obviousChunk(first, second, combination, place)) {
        return *chunk;
    }
    ChunkDraft draft =
        combinedVoxels(first.chunkAt(place).get(), second.chunkAt(place).get(), combination);
    CombinedEdges(first, second, combination, place).appendTo(draft.crossings);
    return Chunk::make(draft);
}

ChunkPtr splicedChunk(const Volume& outer, const Volume& inner, const Volume& mask,
                      const Cell& place) {
    if (isLevel(mask, place, -fullDensity)) {
        return outer.chunkAt(place);
    }
    if (isLevel(mask, place, fullDensity)) {
        return inner.chunkAt(place);
    }
    const EdgeEnds marked = EdgeEnds::of(mask, place);
    ChunkDraft draft(outer.chunkAt(place).get());
    const ChunkDraft other(inner.chunkAt(place).get());
    marked.first.forEach([&](int index) {
        draft.materials[index] = other.materials[index];
        draft.densities[index] = other.densities[index];
    });

    std::array<ChunkEdges, 2> sources{{{outer, place}, {inner, place}}};
    const EdgeEnds& outside = sources[0].ends();
    const EdgeEnds& inside = sources[1].ends();
    EdgeEnds ends{(inside.first & marked.first) | (outside.first & ~marked.first), {}};
    for (int axis = 0; axis < 3; ++axis) {
        ends.second[axis] = (inside.second[axis] & marked.second[axis]) |
                            (outside.second[axis] & ~marked.second[axis]);
    }
    draft.crossings.clear();
    ends.forEachCrossed([&](const CrossedEdge& edge) {
        const bool firstMarked = marked.first.test(edge.index);
        const bool secondMarked = marked.second[edge.axis].test(edge.index);
        ChunkEdges& ofSolid = sources[(edge.leavesSolid ? firstMarked : secondMarked) ? 1 : 0];
        ChunkEdges& ofAir = sources[(edge.leavesSolid ? secondMarked : firstMarked) ? 1 : 0];
        if (firstMarked == secondMarked && !ofSolid.stored(edge)) {
            return;
        }
        ChunkEdges& source = hasEdge(ofSolid.ends(), edge) ? ofSolid : ofAir;
        draft.crossings.push_back(hasEdge(source.ends(), edge) ? source.crossing(edge)
                                                               : edge.blockFace());
    });
    return Chunk::make(draft);
}

Volume unlessUnchanged(const Volume& before, const Volume& after) {
    const bool same = before.solidCount() == after.solidCount() &&
                      std::ranges::all_of(before.differences(after), [&](const Cell& place) {
                          return hasSameSurface(before, after, place);
                      });
    return same ? before : after;
}

}  // namespace formwright
