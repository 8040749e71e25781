#pragma once

#include <string>
#include <string_view>

#include "model/scene/value.h"

namespace formwright {

/// Throws InvalidInput with the line and the cause.
Json parseJson(std::string_view bytes);

/// Indented, with each list of plain values on one line, and a line feed at the end.
std::string formatJson(const Json& json);

}  // namespace formwright
