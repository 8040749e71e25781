#pragma once

#include "geometry/core/instances.h"

namespace formwright {

/// One object of a file that keeps a scene's structure.
struct PlacedParts {
    std::string name;
    Affine transform = Affine::Identity();

    /// Serves faces that have no material, tints the others, and lends them its texture.
    Material material{};

    std::vector<const Mesh*> meshes{};
    std::vector<const Polylines*> lines{};
    std::vector<const Instances*> instances{};

    /// What the faces with one of a mesh's materials look like.
    Material lookOf(const Mesh& mesh, std::size_t index) const {
        if (mesh.faceMaterials.empty()) {
            return material;
        }
        Material look = mesh.materials[index];
        look.colour.array() *= material.colour.array();
        if (!material.texture.empty()) {
            look.texture = material.texture;
            look.image = nullptr;
        }
        return look;
    }
};

// glTF and USD give colours as amounts of light, and ours are sRGB.

inline Vec3f toLinear(const Vec3f& colour) {
    return colour.unaryExpr([](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    });
}

inline Vec3f fromLinear(const Vec3f& light) {
    return light.unaryExpr([](float value) {
        return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    });
}

}  // namespace formwright
