#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "geometry/core/vectors.h"
#include "geometry/formats/obj_notes.h"

namespace formwright {

/// One corner of a face: indices from 0 into the lists of the whole file.
struct ObjCorner {
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t position = none;
    std::uint32_t uv = none;
    std::uint32_t normal = none;

    bool operator==(const ObjCorner&) const = default;
};

/// Consecutive elements that have one object and one material.
struct ObjRun {
    // Set where the run begins with an `o` or a `usemtl`. Otherwise the earlier one still holds.
    std::optional<std::string> object;
    std::optional<std::string> material;

    std::vector<ObjCorner> corners;
    std::vector<std::uint32_t> faceSizes;
    std::vector<std::uint32_t> linePositions;
    std::vector<std::uint32_t> lineSizes;

    /// If no face is left out.
    std::size_t triangleCount() const { return corners.size() - 2 * faceSizes.size(); }
};

/// The statements of an OBJ file, with every number and index checked.
struct ObjSource {
    std::vector<Vec3f> positions;
    std::vector<Vec2f> uvs;
    std::vector<Vec3f> normals;                 ///< Of unit length, or zero.
    std::vector<std::optional<Vec3f>> colours;  ///< From 0 to 1. Empty, or one for each position.

    std::vector<ObjRun> runs;
    std::vector<std::string> materialLibraries;
    ObjNotes notes;
    bool hasFreeForms = false;  ///< They are left to readObjFreeForms().
};

}  // namespace formwright
