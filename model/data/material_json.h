#pragma once

#include <vector>

#include "geometry/core/material.h"
#include "model/scene/parameter.h"

namespace formwright {

inline constexpr Range tileSizes{1e-4, 1e6};
inline constexpr Range reliefDepths{0, 1e4};

Json triplanarToJson(const Triplanar& triplanar);
Triplanar readTriplanar(const Json& json);

Json materialsToJson(const std::vector<Material>& materials);

/// Reads the materials that an object of a project file lists. Throws InvalidInput.
std::vector<Material> readMaterials(const Json& owner);

Material withLinksMapped(Material material, const LinkMap& map);
std::vector<Material> withLinksMapped(std::vector<Material> materials, const LinkMap& map);

/// Of those that are embedded, each counted once.
std::size_t bytesOfImages(std::span<const Material> materials);

}  // namespace formwright
