#pragma once

#include "geometry/script/outline.h"

namespace formwright {

/// One past the quotation mark that closes the one at `open`, or else the end of the line.
std::size_t endOfQuoted(std::string_view text, std::size_t open);

/// Blanks out and marks what follows `//` or `#`, and block comments. Throws ScriptError.
void blankComments(SourceText& source, TextSpan file, Outline& outline);

}  // namespace formwright
