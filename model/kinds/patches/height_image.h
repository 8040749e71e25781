#pragma once

#include <string>

#include "geometry/detail/height_map.h"

namespace formwright {

/// The brightness of an image, from 0 to 1, with all 16 bits if it has them. Throws FileError.
HeightMap readHeightImage(const std::string& path);

}  // namespace formwright
