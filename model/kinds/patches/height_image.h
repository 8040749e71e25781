#pragma once

#include <string>

#include "geometry/core/hash.h"
#include "geometry/detail/height_map.h"

namespace formwright {

/// Changes whenever the file does, or comes or goes. It does not read the file.
Hash stampOfFile(const std::string& path);

/// The brightness of an image, from 0 to 1, with all 16 bits if it has them. Throws FileError.
HeightMap readHeightImage(const std::string& path);

}  // namespace formwright
