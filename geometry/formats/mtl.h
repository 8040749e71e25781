#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Reads the names, `Kd` colours and `map_Kd` paths of a material library. A path is as the file
/// has it, with forward slashes. A line that cannot be read is a warning.
std::vector<Material> readMtl(std::string_view bytes, Context& context);

/// Names and texture paths are written as they are.
std::string writeMtl(std::span<const Material> materials);

}  // namespace formwright
