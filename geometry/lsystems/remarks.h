#pragma once

#include <string_view>

#include "geometry/script/outline.h"

namespace formwright {

/// Whether it reads like words and not like symbols.
bool isProse(std::string_view text);

/// Blanks out and marks the remarks in an L-system's text, whose signs are all symbols too.
void blankRemarks(SourceText& source, Outline& outline);

}  // namespace formwright
