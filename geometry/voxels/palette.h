#pragma once

#include <array>
#include <memory>

#include "geometry/core/material.h"
#include "geometry/voxels/chunk.h"

namespace formwright {

struct VoxelMaterial {
    Material look;

    /// How it relaxes. From 0 to 1 its boundaries with other materials go from slack to taut.
    /// From 1 to 2 its own corners move less, and at 2 they stay where they are.
    float stiffness = 1;

    bool operator==(const VoxelMaterial&) const = default;
};

/// By MaterialId. The entry for air is not used.
using Palette = std::array<VoxelMaterial, 256>;
using PalettePtr = std::shared_ptr<const Palette>;

/// A material without images, named after its number.
VoxelMaterial plainMaterial(MaterialId id, const Vec3f& colour);

/// What a new volume starts with: a row of natural materials, greys, and then hues in shades.
const PalettePtr& standardPalette();

/// Some materials of the standard palette.
namespace natural {
enum : MaterialId { Clay = 1, Stone, Marble, Earth, Grass, Sand, Snow, Brick, Wood, Leaf };
}

Hash hashOfPalette(const Palette& palette);

}  // namespace formwright
