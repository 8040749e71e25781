#pragma once

#include <string_view>

namespace formwright {

enum class ObjKeyword {
    None,  ///< A blank line or a comment.
    Position,
    Uv,
    Normal,
    Face,
    Line,
    Point,
    Object,
    UseMaterial,
    MaterialLibrary,
    FreeFormElement,  ///< A curve or a surface.
    FreeFormDetail,   ///< What describes one.
    Irrelevant,       ///< Groups and display hints, which change no geometry.
    Unknown,
};

/// What the first word of a line means, in either letter case.
ObjKeyword objKeywordOf(std::string_view word);

}  // namespace formwright
