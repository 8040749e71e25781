#include "geometry/voxels/chunk.h"

#include <bit>
#include <cstring>

namespace formwright {
namespace {

int packed(float coordinate) {
    return static_cast<int>(coordinate * Crossing::normalSteps + std::copysign(0.5F, coordinate));
}

/// Returns whether any voxel is neither full nor empty.
bool correctSigns(ChunkDraft& draft) {
    Density graded = 0;
    for (int index = 0; index < chunkVoxels; ++index) {
        const bool solid = draft.materials[index] != air;
        const Density low = solid ? 1 : -fullDensity;
        const Density high = solid ? fullDensity : -1;
        const Density density = std::min(std::max(draft.densities[index], low), high);
        draft.densities[index] = density;
        graded = static_cast<Density>(graded | (density ^ (solid ? high : low)));
    }
    return graded != 0;
}

/// The voxel at the far end of an edge on the chunk's side is in another chunk, and not known.
bool isCrossed(const ChunkDraft& draft, const Crossing& crossing) {
    const int step = 1 << chunkBits * crossing.axis();
    const int index = crossing.index();
    return cellInChunk(index)[crossing.axis()] == chunkSide - 1 ||
           (draft.materials[index] == air) != (draft.materials[index + step] == air);
}

std::vector<Crossing> tidyCrossings(ChunkDraft& draft) {
    std::vector<Crossing>& all = draft.crossings;
    if (!std::ranges::is_sorted(all, {}, &Crossing::edge)) {
        std::ranges::stable_sort(all, {}, &Crossing::edge);
    }
    auto end = all.begin();
    for (auto next = all.begin(); next != all.end(); ++next) {
        const bool isLast = next + 1 == all.end() || next[1].edge != next->edge;
        if (isLast && isCrossed(draft, *next)) {
            *end++ = *next;
        }
    }
    return {all.begin(), end};
}

/// One bit for each of eight bytes that is not 0.
unsigned solidBits(const MaterialId* materials) {
    constexpr std::uint64_t low = 0x7f7f'7f7f'7f7f'7f7f;
    constexpr std::uint64_t gather = 0x0002'0408'1020'4081;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, materials, sizeof bytes);
    return static_cast<unsigned>(((((bytes & low) + low) | bytes) & ~low) * gather >> 56);
}

}  // namespace

Crossing Crossing::make(int index, int axis, float offset, const Vec3f& normal) {
    const Vec3f onOctahedron = normal / normal.lpNorm<1>();
    const int x = packed(onOctahedron.x());
    const int room = normalSteps - std::abs(x);
    const int y = std::clamp(packed(onOctahedron.y()), -room, room);
    const std::array<int, 2> plan = normal.z() < 0 ? folded(x, y) : std::array{x, y};
    const float steps = std::clamp(offset, 0.0F, 1.0F) * offsetSteps;
    return {static_cast<std::uint16_t>(3 * index + axis),
            static_cast<std::uint16_t>((static_cast<int>(2 * steps) + 1) / 2),
            {static_cast<std::int16_t>(plan[0]), static_cast<std::int16_t>(plan[1])}};
}

ChunkDraft::ChunkDraft(const Chunk* source) {
    if (!source) {
        materials.fill(air);
        densities.fill(-fullDensity);
        return;
    }
    materials = source->materials();
    crossings.assign(source->crossings().begin(), source->crossings().end());
    if (source->densities().empty()) {
        for (int index = 0; index < chunkVoxels; ++index) {
            setBlock(index, materials[index]);
        }
    } else {
        std::ranges::copy(source->densities(), densities.begin());
    }
}

Chunk::Chunk(ChunkDraft& draft) : materials_(draft.materials), crossings_(tidyCrossings(draft)) {
    if (correctSigns(draft)) {
        densities_.assign(draft.densities.begin(), draft.densities.end());
    }
    isFilled_ = densities_.empty() && crossings_.empty() &&
                std::memcmp(materials_.data(), &materials_[1], chunkVoxels - 1) == 0;
    survey();
    hash_ = hashOf(hashBytes(std::as_bytes(std::span(materials_))), densities_, crossings_);
}

void Chunk::survey() {
    unsigned columns = 0;
    for (int row = 0; row < chunkSide * chunkSide; ++row) {
        const MaterialId* first = &materials_[std::size_t{chunkSide} * row];
        const unsigned bits = solidBits(first) | solidBits(first + 8) << 8;
        solidRows_[row] = static_cast<std::uint16_t>(bits);
        if (bits != 0) {
            solidCount_ += std::popcount(bits);
            columns |= bits;
            bounds_.extend(cellInChunk(row * chunkSide));
        }
    }
    if (columns != 0) {
        bounds_.min().x() = std::countr_zero(columns);
        bounds_.max().x() = static_cast<int>(std::bit_width(columns)) - 1;
    }
}

ChunkPtr Chunk::make(ChunkDraft& draft) {
    ChunkPtr chunk(new Chunk(draft));
    return chunk->isFilled_ ? filled(chunk->materials_[0]) : chunk;
}

ChunkPtr Chunk::filled(MaterialId material) {
    static const auto all = [] {
        std::array<ChunkPtr, 256> chunks;
        ChunkDraft draft;
        for (std::size_t id = 1; id < chunks.size(); ++id) {
            draft.materials.fill(static_cast<MaterialId>(id));
            draft.densities.fill(fullDensity);
            chunks[id].reset(new Chunk(draft));
        }
        return chunks;
    }();
    return all[material];
}

std::size_t Chunk::bytes() const {
    return isFilled_ ? 0 : sizeof *this + densities_.size() + crossings_.size() * sizeof(Crossing);
}

}  // namespace formwright
