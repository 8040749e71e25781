#include "geometry/voxels/palette.h"

#include <fmt/core.h>

namespace formwright {
namespace {

constexpr int rowLength = 15;

struct NamedColour {
    const char* name;
    std::uint32_t rgb;
};

constexpr std::array<NamedColour, rowLength> naturals{{{"clay", 0xd9b99b},
                                                       {"stone", 0xa09c96},
                                                       {"marble", 0xeee8dc},
                                                       {"earth", 0x8a6a4a},
                                                       {"grass", 0x79a84c},
                                                       {"sand", 0xe3cd96},
                                                       {"snow", 0xf6f9fc},
                                                       {"brick", 0xb85c44},
                                                       {"wood", 0xa87a4c},
                                                       {"leaf", 0x44803c},
                                                       {"water", 0x4f94c9},
                                                       {"slate", 0x5c6b7a},
                                                       {"gold", 0xe6b83d},
                                                       {"rust", 0x964a28},
                                                       {"coal", 0x303034}}};

/// On the steps of a byte, so that a .vox file holds it exactly.
Vec3f inBytes(const Vec3f& colour) {
    return (255 * colour).array().round() / 255;
}

/// `hue` is in turns. `shade` runs from black at 0 through the pure hue to white at 1.
Vec3f shadeOfHue(float hue, float shade) {
    constexpr float saturation = 0.7F;
    Vec3f pure;
    for (int channel = 0; channel < 3; ++channel) {
        const float away = std::abs(std::remainder(hue - static_cast<float>(channel) / 3, 1.0F));
        pure[channel] = std::clamp(2 - 6 * away, 0.0F, 1.0F) - 0.5F;
    }
    return shade + saturation * (1 - std::abs(2 * shade - 1)) * pure.array();
}

Palette makeStandardPalette() {
    Palette palette;
    for (int id = 1; id < std::ssize(palette); ++id) {
        const int row = (id - 1) / rowLength;
        const int column = (id - 1) % rowLength;
        const auto across = static_cast<float>(column);
        Vec3f colour = Vec3f::Constant(1 - across / (rowLength - 1));
        if (row == 0) {
            const std::uint32_t rgb = naturals[column].rgb;
            colour =
                Eigen::Vector3<std::uint32_t>(rgb >> 16, rgb >> 8 & 255, rgb & 255).cast<float>() /
                255;
        } else if (row > 1) {
            colour = shadeOfHue(across / rowLength, 1 - static_cast<float>(row) / 18);
        }
        palette[id] = plainMaterial(static_cast<MaterialId>(id), inBytes(colour));
        palette[id].look.name = row == 0 ? naturals[column].name : palette[id].look.name;
    }
    return palette;
}

}  // namespace

VoxelMaterial plainMaterial(MaterialId id, const Vec3f& colour) {
    return {{.name = fmt::format("voxel_{}", id),
             .colour = colour,
             .triplanar = {.tileSize = 1, .depth = 0.03F}}};
}

const PalettePtr& standardPalette() {
    static const auto palette = std::make_shared<const Palette>(makeStandardPalette());
    return palette;
}

Hash hashOfPalette(const Palette& palette) {
    Hasher hasher;
    for (const VoxelMaterial& material : std::span(palette).subspan(1)) {
        hasher.add(hashOfMaterials({&material.look, 1})).add(material.stiffness);
    }
    return hasher.finish();
}

}  // namespace formwright
