#pragma once

#include "geometry/voxels/palette.h"
#include "geometry/voxels/volume.h"

namespace formwright {

enum class Skin { Blocks, Relaxed, Contoured };

/// How a volume becomes a surface.
struct SkinOptions {
    Skin skin = Skin::Blocks;

    // Of a relaxed skin.
    int iterations = 7;
    bool keepVolume = true;

    /// How far a contoured skin may move to save triangles, in metres. 0 is off.
    double simplify = 0;

    static constexpr int maxIterations = 32;

    bool operator==(const SkinOptions&) const = default;
};

/// A volume with all that it takes to show it.
struct Voxels {
    Volume volume;
    double voxelSize = 0.1;
    PalettePtr palette = standardPalette();
    SkinOptions skin{};
};

inline std::size_t bytesOf(const Voxels& voxels) {
    return voxels.volume.bytes();
}

}  // namespace formwright
