#pragma once

#include <vector>

#include "geometry/core/material.h"
#include "model/scene/value.h"

namespace formwright {

Json materialsToJson(const std::vector<Material>& materials);

/// Reads the materials that an object of a project file lists. Throws InvalidInput.
std::vector<Material> readMaterials(const Json& owner);

std::vector<Material> withLinksMapped(std::vector<Material> materials, const LinkMap& map);

}  // namespace formwright
