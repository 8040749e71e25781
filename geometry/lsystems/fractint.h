#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace formwright {

/// The systems of a Fractint `.l` file, each of which is `Name { ... }`.
std::vector<std::string> fractintNames(std::string_view bytes);

/// One of them as text for readLsystem(). No name stands for the first, and case does not count.
/// Throws InvalidInput with the line.
std::string translateFractint(std::string_view bytes, std::string_view name = {});

bool looksLikeFractint(std::string_view bytes);

}  // namespace formwright
