#include "geometry/sculpting/combine.h"

#include <fmt/core.h>

#include "geometry/sculpting/chunk_merging.h"
#include "geometry/sculpting/places.h"

namespace formwright {
namespace {

constexpr int paletteLength = std::tuple_size_v<Palette>;
using MaterialRenumbering = std::array<MaterialId, paletteLength>;

/// The number for which `cost` is least: `preferred` if it ties, or else the last that does.
template <typename Cost>
MaterialId cheapestMaterial(int preferred, const Cost& cost) {
    int best = preferred;
    for (int id = paletteLength - 1; id > 0; --id) {
        best = cost(id) < cost(best) ? id : best;
    }
    return static_cast<MaterialId>(best);
}

/// Exports tell materials apart by name.
void putWithOwnName(Palette& palette, MaterialId id, VoxelMaterial material) {
    palette[id].look.name.clear();
    const std::string stem = material.look.name;
    const auto hasSameName = [&material](const VoxelMaterial& other) {
        return other.look.name == material.look.name;
    };
    for (int number = 2; !stem.empty() && std::ranges::any_of(palette, hasSameName); ++number) {
        material.look.name = fmt::format("{}_{}", stem, number);
    }
    palette[id] = std::move(material);
}

/// Finds or makes a place in `palette` for each wanted material of `other`.
MaterialRenumbering mergePalettes(Palette& palette, MaterialsInUse taken, const Palette& other,
                                  MaterialsInUse wanted, Context& context) {
    MaterialRenumbering numbers{};
    for (int id = 1; id < paletteLength; ++id) {
        const auto differs = [&](int own) { return palette[own] != other[id]; };
        if (const MaterialId same = wanted[id] ? cheapestMaterial(id, differs) : air;
            same != air && !differs(same)) {
            numbers[id] = same;
            taken.set(same);
            wanted.reset(id);
        }
    }
    int replaced = 0;
    for (int id = 1; id < paletteLength; ++id) {
        if (!wanted[id]) {
            continue;
        }
        numbers[id] = cheapestMaterial(id, [&taken](int own) { return taken.test(own); });
        if (!taken[numbers[id]]) {
            taken.set(numbers[id]);
            putWithOwnName(palette, numbers[id], other[id]);
        } else {
            numbers[id] = cheapestMaterial(id, [&](int own) {
                return (palette[own].look.colour - other[id].look.colour).squaredNorm();
            });
            ++replaced;
        }
    }
    if (replaced > 0) {
        context.warn(
            message("the palette is full, so the nearest colours stand in for %1 of the materials")
                .with(replaced));
    }
    return numbers;
}

Volume withMaterialsRenumbered(const Volume& volume, const MaterialRenumbering& numbers) {
    return withChunksMade(volume, occupiedPlaces(volume), [&](const Cell& place) {
        const Chunk* chunk = volume.chunkAt(place).get();
        if (chunk->isFilled()) {
            return Chunk::filled(numbers[chunk->materials()[0]]);
        }
        ChunkDraft draft(chunk);
        for (MaterialId& material : draft.materials) {
            material = numbers[material];
        }
        return Chunk::make(draft);
    });
}

}  // namespace

MaterialsInUse materialsInUse(const Volume& volume) {
    std::array<bool, paletteLength> seen{};
    for (const auto& [place, chunk] : volume.chunks()) {
        for (const MaterialId id :
             std::span(chunk->materials()).first(chunk->isFilled() ? 1 : chunkVoxels)) {
            seen[id] = true;
        }
    }
    MaterialsInUse used;
    for (int id = 1; id < paletteLength; ++id) {
        used[id] = seen[id];
    }
    return used;
}

Volume combined(const Volume& first, const Volume& second, Combination combination,
                const Context& context) {
    if (combination == Combination::Union && first == Volume()) {
        return second;
    }
    const Volume base = combination == Combination::Intersect ? Volume() : first;
    return withChunksMade(base, withAdjacentPlaces(occupiedPlaces(second), -1),
                          [&](const Cell& place) {
                              context.checkStop();
                              return combinedChunk(first, second, combination, place);
                          });
}

Voxels resampled(Voxels voxels, const Affine& placement, double voxelSize, const Context& context) {
    const Affine map = Eigen::Scaling(1 / voxelSize) * placement * Eigen::Scaling(voxels.voxelSize);
    voxels.volume = resampled(voxels.volume, map, context);
    voxels.voxelSize = voxelSize;
    return voxels;
}

Voxels combined(const Voxels& first, const Voxels& second, Combination combination,
                Context& context) {
    Volume placed = second.volume;
    Voxels result = first;
    if (combination == Combination::Union && *first.palette != *second.palette) {
        auto palette = std::make_shared<Palette>(*first.palette);
        placed = withMaterialsRenumbered(
            placed, mergePalettes(*palette, materialsInUse(first.volume), *second.palette,
                                  materialsInUse(placed), context));
        result.palette = std::move(palette);
    }
    result.volume = combined(first.volume, placed, combination, context);
    return result;
}

}  // namespace formwright
