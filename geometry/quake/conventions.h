#pragma once

#include <string>
#include <string_view>

#include "geometry/core/vectors.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

/// The folder that a map's source leaves out of its shaders' names, and the compiler adds.
inline constexpr std::string_view textureFolder = "textures/";

/// What level editors give a surface that has no shader.
inline constexpr std::string_view noShader = "radiant/notex";

/// A shader's name as a map's source and a level editor have it, which is how quilts keep it.
inline std::string shortShaderName(std::string_view full) {
    const bool inFolder = lowerCase(full).starts_with(textureFolder);
    return toUtf8(full.substr(inFolder ? textureFolder.size() : 0));
}

/// From the game's texture coordinates, which start at an image's top, to ours, and back.
inline Vec2 flippedVertically(const Vec2& uv) {
    return {uv.x(), 1 - uv.y()};
}

}  // namespace formwright
