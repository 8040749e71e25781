#include "geometry/sculpting/flooding.h"

#include <deque>
#include <unordered_map>
#include <utility>

namespace formwright {
namespace {

/// Spreads from `seeds` through the open voxels of one chunk, a row at a time.
VoxelBits spreadInChunk(const VoxelBits& seeds, const VoxelBits& open) {
    VoxelBits reached;
    std::vector<int> pending;
    const auto enter = [&](int row, unsigned entries) {
        unsigned bits = entries & open.rows[row] & ~reached.rows[row];
        if (bits == 0) {
            return;
        }
        for (unsigned before = 0; bits != before;) {
            before = bits;
            bits = (bits | bits << 1 | bits >> 1) & open.rows[row];
        }
        reached.rows[row] |= bits;
        pending.push_back(row);
    };
    for (int row = 0; row < VoxelBits::rowCount; ++row) {
        enter(row, seeds.rows[row]);
    }
    while (!pending.empty()) {
        const int row = pending.back();
        pending.pop_back();
        for (const int stride : {1, chunkSide}) {
            const int along = row / stride % chunkSide;
            if (along > 0) {
                enter(row - stride, reached.rows[row]);
            }
            if (along < chunkSide - 1) {
                enter(row + stride, reached.rows[row]);
            }
        }
    }
    return reached;
}

class ChunkFlood {
public:
    explicit ChunkFlood(const std::function<VoxelBits(const Cell& place)>& openAt)
        : openAt_(openAt) {}

    void run(const Cell& start) {
        VoxelBits seed;
        seed.set(indexInChunk(start));
        pour(stateAt(coarser(start, chunkBits)), seed);
        for (; !pending_.empty(); pending_.pop_front()) {
            State& state = *pending_.front();
            state.isPending = false;
            if (state.part) {
                state.part->reached = spreadInChunk(state.part->reached, state.part->open);
            }
            for (int side = 0; side < 6; ++side) {
                overflow(state, side / 2, side % 2 == 0 ? -1 : 1);
            }
        }
    }

    Volume blocks(MaterialId material) const {
        std::vector<Cell> places;
        for (const auto& [place, state] : states_) {
            if (state.isReached) {
                places.push_back(place);
            }
        }
        return withChunksMade({}, places, [&](const Cell& place) {
            const State& state = states_.at(place);
            return state.part ? blocksOf(state.part->reached, material) : Chunk::filled(material);
        });
    }

private:
    struct Part {
        VoxelBits open;
        VoxelBits reached;
    };

    struct State {
        Cell place;
        std::unique_ptr<Part> part;  ///< Null if the whole chunk is open.
        bool isReached = false;
        bool isPending = false;
    };

    struct PlaceHash {
        std::size_t operator()(const Cell& place) const {
            constexpr std::size_t span = 2 * maxCell / chunkSide + 3;
            return (place[2] * span + place[1]) * span + place[0];
        }
    };

    State& stateAt(const Cell& place) {
        const auto [entry, isNew] = states_.try_emplace(place);
        if (isNew) {
            entry->second.place = place;
            if (const VoxelBits open = openAt_(place); !open.all()) {
                entry->second.part = std::make_unique<Part>(Part{open, {}});
            }
        }
        return entry->second;
    }

    void pour(State& state, const VoxelBits& entries) {
        if (Part* part = state.part.get()) {
            const VoxelBits fresh = entries & part->open & ~part->reached;
            if (fresh.none()) {
                return;
            }
            part->reached = part->reached | fresh;
        }
        state.isReached = true;
        if (!std::exchange(state.isPending, true)) {
            pending_.push_back(&state);
        }
    }

    void overflow(const State& from, int axis, int step) {
        State& next = stateAt(from.place + step * Cell::Unit(axis));
        if (next.isReached && !next.part) {
            return;
        }
        const VoxelBits entries =
            VoxelBits().stepped(axis, -step, from.part ? from.part->reached : ~VoxelBits());
        if (!entries.none()) {
            pour(next, entries);
        }
    }

    const std::function<VoxelBits(const Cell& place)>& openAt_;
    std::unordered_map<Cell, State, PlaceHash> states_;
    std::deque<State*> pending_;
};

}  // namespace

Volume floodedFrom(const Cell& start, MaterialId material,
                   const std::function<VoxelBits(const Cell& place)>& openAt) {
    ChunkFlood flood(openAt);
    flood.run(start);
    return flood.blocks(material);
}

}  // namespace formwright
