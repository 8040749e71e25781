#pragma once

#include <memory>
#include <span>
#include <string>

#include "geometry/core/hash.h"

namespace formwright {

/// An image file that is kept inside the project, such as one out of an archive.
struct EmbeddedImage {
    std::string name;  ///< A file name, whose suffix gives the format.
    std::string bytes;
    Hash hash;  ///< Of both.

    static std::shared_ptr<const EmbeddedImage> make(std::string name, std::string bytes);
};

using ImagePtr = std::shared_ptr<const EmbeddedImage>;

/// Images that are laid on along the three axes and blended, so that they need no UVs.
struct Triplanar {
    float tileSize = 0;     ///< In metres. 0 has the material's texture follow the UVs.
    std::string normals{};  ///< Path of an image whose green points up, or empty.
    std::string heights{};  ///< Path of an image whose white is on the surface, or empty.
    float depth = 0;        ///< How far under the surface its black lies, in metres.

    bool operator==(const Triplanar&) const = default;
};

struct Material {
    std::string name;
    Vec3f colour = Vec3f::Ones();
    std::string texture{};  ///< Path of an image, or empty.
    ImagePtr image{};       ///< The texture, if it is embedded and not linked.
    ImagePtr lightmap{};    ///< Read at the lightmap UVs, and multiplies the colour.

    /// Its light is in its lightmap and vertex colours, and it is seen from the front alone.
    bool prelit = false;

    Triplanar triplanar{};

    /// Compares images by content.
    bool operator==(const Material& other) const;
};

Hash hashOfMaterials(std::span<const Material> materials);

/// The material of that name, or else a plain one of that name.
Material materialNamed(std::span<const Material> materials, const std::string& name);

}  // namespace formwright
