#pragma once

#include <string>
#include <string_view>

namespace formwright {

inline constexpr int maxJsonDepth = 64;

/// Reading, copying and writing JSON recurse, so depth is refused before anything is built.
/// Throws InvalidInput with the line.
void requireShallow(std::string_view text);

/// A file's bytes as shallow JSON in UTF-8, from any encoding that DecodedText knows, or Latin-1.
std::string jsonTextOf(std::string_view bytes);

}  // namespace formwright
