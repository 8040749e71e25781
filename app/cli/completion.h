#pragma once

#include <span>
#include <string>
#include <vector>

namespace formwright {

/// What the last of a command line's words could become, for a shell. Nothing where it is the name
/// of a file, or free text.
std::vector<std::string> completionsOf(std::span<const std::string> words);

}  // namespace formwright
