#pragma once

#include <memory>

#include "geometry/motion/syntax.h"

namespace formwright::mml {

/// Faults go into the outline, and reading goes on with the next item. Throws LimitExceeded.
std::unique_ptr<const Script> readScript(std::string_view text, Outline& outline);

bool looksLikeMotion(std::string_view start);

}  // namespace formwright::mml
