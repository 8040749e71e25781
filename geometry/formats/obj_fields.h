#pragma once

#include <optional>
#include <vector>

#include "geometry/formats/obj_source.h"
#include "geometry/formats/text.h"

// The words that follow a keyword. Every function throws InvalidInput with the cause.

namespace formwright {

/// How many `v`, `vt` and `vn` statements some part of a file has.
struct ObjCounts {
    std::size_t positions = 0;
    std::size_t uvs = 0;
    std::size_t normals = 0;
};

struct ObjVertex {
    Vec3f position;
    std::optional<Vec3f> colour;  ///< As written: of any scale, and perhaps not finite.
};

/// Reads `x y z`, then a weight, a colour, or a colour with its opacity.
ObjVertex takeObjVertex(Words& words);

/// Appends the rest of the line, each word being `v`, `v/vt`, `v//vn` or `v/vt/vn`. A negative
/// index counts back from `soFar`; a positive one may point ahead, to anything within `total`.
void takeObjCorners(Words words, const ObjCounts& soFar, const ObjCounts& total,
                    std::vector<ObjCorner>& corners);

}  // namespace formwright
