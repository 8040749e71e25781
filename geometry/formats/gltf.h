#pragma once

#include <span>

#include "geometry/animation/rig.h"
#include "geometry/formats/placed_parts.h"

namespace formwright {

struct GltfScene {
    struct Piece {
        std::string name;
        Mesh mesh;  ///< At rest, and in the space of the scene.
        Polylines lines;
    };

    std::vector<Piece> pieces;
    std::vector<Material> materials;  ///< The pieces' own have only their names.
    Rig rig;                          ///< It has a piece for each of those.
};

/// Reads the default scene of a .gltf or a .glb file, scaled. The files that it names are looked
/// for in `folder`. Throws InvalidInput.
GltfScene readGltf(std::string_view bytes, const std::string& folder, double scale,
                   Context& context);

bool looksLikeGltf(std::string_view bytes);

/// Gives a material's texture as a PNG or a JPEG file, or null.
using TextureSource = std::function<ImagePtr(const Material&)>;

/// Throws LimitExceeded if no .glb file can hold so many bytes.
void requireRoomInGlb(std::size_t bytes);

/// A .glb file, with a node for each object. Instances are nodes that share their meshes.
std::string writeGlb(std::span<const PlacedParts> objects, const TextureSource& textures,
                     const Context& context);

}  // namespace formwright
