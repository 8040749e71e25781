#pragma once

#include <cstdint>
#include <vector>

#include "geometry/core/weld.h"
#include "geometry/formats/obj_writer.h"

namespace formwright {

/// The different values that an object has of one attribute, and which of them each vertex has.
struct ObjList {
    Welder values;

    /// For each mesh, an index into `values` for each vertex that a triangle uses.
    std::vector<std::vector<std::uint32_t>> indices;
};

/// The `v`, `vt` and `vn` lists of one object, in world space. Indices count from 0.
struct ObjLayout {
    /// In `normals.indices`, sends a vertex that has no normal to `faceNormals`.
    static constexpr std::uint32_t noNormal = std::numeric_limits<std::uint32_t>::max();

    ObjList positions;
    ObjList uvs;  ///< With z at 0.
    ObjList normals;

    /// Empty, or one for each position: that of the first vertex there.
    std::vector<Vec3f> colours;

    /// For each mesh, empty or an index into `normals.values` for each triangle that needs one.
    std::vector<std::vector<std::uint32_t>> faceNormals;

    /// For each Polylines, an index into `positions.values` for each point.
    std::vector<std::vector<std::uint32_t>> linePoints;

    /// Whether the transform turns faces inside out, so that their corners must be reversed.
    bool mirrored = false;
};

/// Throws InvalidInput if the transform takes a position out of range.
ObjLayout layOut(const ObjObject& object);

}  // namespace formwright
