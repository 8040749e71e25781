#include "geometry/voxels/volume.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

constexpr int regionBits = 3;
constexpr int regionSide = 1 << regionBits;
constexpr int regionChunks = regionSide * regionSide * regionSide;

struct Totals {
    std::int64_t solidCount = 0;
    std::size_t bytes = 0;
    CellBox bounds;
    Hash hash;
};

/// A cube of chunks. With this level between, an edit copies little of even a large volume.
struct Region {
    Cell place;
    std::array<ChunkPtr, regionChunks> chunks;
    Totals totals;

    Cell placeOf(int slot) const {
        return regionSide * place + Cell(slot % regionSide, slot / regionSide % regionSide,
                                         slot / regionSide / regionSide);
    }
};

using RegionPtr = std::shared_ptr<const Region>;

int slotOf(const Cell& place) {
    constexpr int mask = regionSide - 1;
    return (place[0] & mask) | (place[1] & mask) << regionBits |
           (place[2] & mask) << 2 * regionBits;
}

/// Returns whether it has any chunk.
bool total(Region& region) {
    Totals totals{.bytes = sizeof region, .bounds = {}, .hash = {}};
    std::array<Hash, regionChunks> hashes;
    bool any = false;
    for (int slot = 0; slot < regionChunks; ++slot) {
        if (const Chunk* chunk = region.chunks[slot].get()) {
            any = true;
            hashes[slot] = chunk->hash();
            totals.solidCount += chunk->solidCount();
            totals.bytes += chunk->bytes();
            if (chunk->solidCount() > 0) {
                totals.bounds.extend(chunk->bounds().translated(chunkSide * region.placeOf(slot)));
            }
        }
    }
    totals.hash = hashOf(region.place[0], region.place[1], region.place[2],
                         hashBytes(std::as_bytes(std::span(hashes))));
    region.totals = totals;
    return any;
}

void appendDifferences(const Region* first, const Region* second, std::vector<Cell>& places) {
    const auto hashAt = [](const Region* region, int slot) {
        return region && region->chunks[slot] ? region->chunks[slot]->hash() : Hash();
    };
    for (int slot = 0; slot < regionChunks; ++slot) {
        if (hashAt(first, slot) != hashAt(second, slot)) {
            places.push_back((first ? first : second)->placeOf(slot));
        }
    }
}

[[noreturn]] void throwTooLarge(double bytes, std::string_view parameter) {
    constexpr double gibibyte = 1 << 30;
    const Message reason =
        message("the voxels would take %1 GiB, and the limit is %2 GiB")
            .with(std::ceil(10 * bytes / gibibyte) / 10, maxVolumeBytes / gibibyte);
    throw LimitExceeded(parameter.empty() ? reason
                                          : message("%1; raise %2").with(reason, parameter));
}

}  // namespace

struct Volume::State {
    /// A region, with copies of what is read of all regions at every edit.
    struct Entry {
        Cell place;
        Totals totals;
        RegionPtr region;
    };

    std::vector<Entry> entries;  ///< In CellOrder.
    Totals totals;

    const Region* find(const Cell& place) const {
        const auto found = std::ranges::lower_bound(entries, place, CellOrder(), &Entry::place);
        return found != entries.end() && found->place == place ? found->region.get() : nullptr;
    }

    void total() {
        std::vector<Hash> hashes;
        hashes.reserve(entries.size());
        for (const Entry& entry : entries) {
            totals.solidCount += entry.totals.solidCount;
            totals.bytes += entry.totals.bytes;
            totals.bounds.extend(entry.totals.bounds);
            hashes.push_back(entry.totals.hash);
        }
        totals.hash = entries.empty() ? Hash() : hashOf(hashes);
    }
};

Volume::Volume() {
    static const auto nothing = std::make_shared<const State>();
    state_ = nothing;
}

Volume Volume::with(std::vector<PlacedChunk> chunks) const {
    const auto regionOf = [](const PlacedChunk& placed) {
        return coarser(placed.place, regionBits);
    };
    std::ranges::sort(chunks, CellOrder(), regionOf);
    auto state = std::make_shared<State>();
    state->entries.reserve(state_->entries.size());
    auto kept = state_->entries.begin();
    double newBytes = 0;
    for (auto next = chunks.begin(); next != chunks.end();) {
        const Cell place = regionOf(*next);
        for (; kept != state_->entries.end() && CellOrder()(kept->place, place); ++kept) {
            state->entries.push_back(*kept);
        }
        const bool exists = kept != state_->entries.end() && kept->place == place;
        auto region =
            exists ? std::make_shared<Region>(*kept++->region) : std::make_shared<Region>();
        region->place = place;
        for (; next != chunks.end() && regionOf(*next) == place; ++next) {
            region->chunks[slotOf(next->place)] = std::move(next->chunk);
        }
        if (total(*region)) {
            newBytes += static_cast<double>(region->totals.bytes);
            state->entries.push_back({place, region->totals, region});
        }
        if (newBytes > maxVolumeBytes) {
            throwTooLarge(newBytes, {});
        }
    }
    state->entries.insert(state->entries.end(), kept, state_->entries.end());
    state->total();
    requireOnGrid(state->totals.bounds);
    if (const auto bytes = static_cast<double>(state->totals.bytes); bytes > maxVolumeBytes) {
        throwTooLarge(bytes, {});
    }
    Volume result;
    result.state_ = std::move(state);
    return result;
}

const ChunkPtr& Volume::chunkAt(const Cell& place) const {
    static const ChunkPtr nothing;
    const Region* region = state_->find(coarser(place, regionBits));
    return region ? region->chunks[slotOf(place)] : nothing;
}

MaterialId Volume::materialAt(const Cell& cell) const {
    const ChunkPtr& chunk = chunkAt(coarser(cell, chunkBits));
    return chunk ? chunk->materials()[indexInChunk(cell)] : air;
}

Density Volume::densityAt(const Cell& cell) const {
    const ChunkPtr& chunk = chunkAt(coarser(cell, chunkBits));
    return chunk ? chunk->density(indexInChunk(cell)) : Density{-fullDensity};
}

std::vector<PlacedChunk> Volume::chunks() const {
    return chunksIn({Cell::Constant(-2 * maxCell), Cell::Constant(2 * maxCell)});
}

std::vector<PlacedChunk> Volume::chunksIn(const CellBox& places) const {
    std::vector<PlacedChunk> found;
    const CellBox regions = coarser(places, regionBits);
    for (const State::Entry& entry : state_->entries) {
        if (!regions.contains(entry.place)) {
            continue;
        }
        forEachCell(places.intersection(cellsOf(entry.place, regionBits)), [&](const Cell& place) {
            if (const ChunkPtr& chunk = entry.region->chunks[slotOf(place)]) {
                found.push_back({place, chunk});
            }
        });
    }
    return found;
}

std::vector<Cell> Volume::differences(const Volume& other) const {
    std::vector<Cell> places;
    auto mine = state_->entries.begin();
    auto theirs = other.state_->entries.begin();
    const auto myEnd = state_->entries.end();
    const auto theirEnd = other.state_->entries.end();
    while (mine != myEnd || theirs != theirEnd) {
        if (theirs == theirEnd || (mine != myEnd && CellOrder()(mine->place, theirs->place))) {
            appendDifferences(mine++->region.get(), nullptr, places);
        } else if (mine == myEnd || mine->place != theirs->place) {
            appendDifferences(nullptr, theirs++->region.get(), places);
        } else {
            if (mine->totals.hash != theirs->totals.hash) {
                appendDifferences(mine->region.get(), theirs->region.get(), places);
            }
            ++mine;
            ++theirs;
        }
    }
    return places;
}

std::int64_t Volume::solidCount() const {
    return state_->totals.solidCount;
}

const CellBox& Volume::bounds() const {
    return state_->totals.bounds;
}

const Hash& Volume::hash() const {
    return state_->totals.hash;
}

std::size_t Volume::bytes() const {
    return state_->totals.bytes;
}

void requireChunks(double surfaceChunks, double filledChunks, std::string_view parameter) {
    // A flat sheet crosses one edge in each column of a chunk, and a tilted one about two.
    constexpr double surfaceBytes =
        sizeof(Chunk) + chunkVoxels + 2.0 * chunkSide * chunkSide * sizeof(Crossing);
    constexpr double filledBytes = sizeof(ChunkPtr) + 2.0 * sizeof(PlacedChunk);
    const double bytes = surfaceChunks * surfaceBytes + filledChunks * filledBytes;
    if (!(bytes <= maxVolumeBytes)) {
        throwTooLarge(bytes, parameter);
    }
}

Volume withChunksMade(const Volume& volume, const std::vector<Cell>& places,
                      const std::function<ChunkPtr(const Cell& place)>& make) {
    std::vector<PlacedChunk> made(places.size());
    parallelFor(places.size(), [&](std::size_t index) {
        const Cell& place = places[index];
        const ChunkPtr& old = volume.chunkAt(place);
        const ChunkPtr chunk = make(place);
        made[index] = {place, chunk && old && chunk->hash() == old->hash() ? old : chunk};
    });
    std::erase_if(made, [&volume](const PlacedChunk& placed) {
        return placed.chunk == volume.chunkAt(placed.place);
    });
    return made.empty() ? volume : volume.with(std::move(made));
}

std::vector<Cell> placesIn(const CellBox& cells) {
    const CellBox box = coarser(cells, chunkBits);
    requireChunks(0, sizeOf(box));
    std::vector<Cell> places;
    places.reserve(static_cast<std::size_t>(sizeOf(box)));
    forEachCell(box, [&places](const Cell& place) { places.push_back(place); });
    return places;
}

}  // namespace formwright
