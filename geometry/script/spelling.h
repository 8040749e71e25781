#pragma once

#include "geometry/script/outline.h"

namespace formwright {

/// Where an error is at a name that nearly is one of the outline's completions, asks whether that
/// was meant.
void suggestSpellings(Outline& outline, std::string_view text);

}  // namespace formwright
