#pragma once

#include <string_view>

#include "geometry/formats/text.h"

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
ObjKeyword lookUpObjKeyword(std::string_view word);

/// The same for the next word, which it takes.
inline ObjKeyword takeObjKeyword(Words& words) {
    // These four make up nearly all of a large file.
    const auto accept = [&words](std::string_view start) {
        const bool found = words.rest().starts_with(start);
        if (found) {
            words.skip(start.size());
        }
        return found;
    };
    if (accept("f ")) {
        return ObjKeyword::Face;
    }
    if (accept("v ")) {
        return ObjKeyword::Position;
    }
    if (accept("vt ")) {
        return ObjKeyword::Uv;
    }
    return accept("vn ") ? ObjKeyword::Normal : lookUpObjKeyword(words.take());
}

}  // namespace formwright
