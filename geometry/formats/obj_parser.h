#pragma once

#include <string_view>

#include "geometry/core/context.h"
#include "geometry/formats/obj_source.h"

namespace formwright {

/// The share of readObj()'s progress that parsing reports.
inline constexpr double objParsingShare = 0.7;

/// Reads the statements of a DecodedText. Throws InvalidInput for the first bad line.
ObjSource parseObj(std::string_view text, const Context& context);

}  // namespace formwright
