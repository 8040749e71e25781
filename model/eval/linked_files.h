#pragma once

#include <string>
#include <vector>

#include "model/scene/object.h"

namespace formwright {

/// The files that an object's evaluation reads.
std::vector<std::string> filesReadBy(const Object& object);

/// Changes whenever the file does, or comes or goes. It does not read the file.
Hash stampOfFile(const std::string& path);

}  // namespace formwright
