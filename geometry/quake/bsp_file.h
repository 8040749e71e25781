#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/vectors.h"

namespace formwright {

struct BspShader {
    std::string name;  ///< As shortShaderName() gives it.
    bool isSky = false;
    bool isNoDraw = false;
    bool isFog = false;
};

/// A record of the file, byte for byte.
struct BspVertex {
    Vec3f position;
    Vec2f uv;
    Vec2f lightmapUv;
    Vec3f normal;
    std::array<std::uint8_t, 4> colour;
};

enum class BspFaceType : std::int32_t { Polygon = 1, Patch, Mesh, Flare };

/// A record of the file, byte for byte.
struct BspFace {
    std::int32_t shader;
    std::int32_t fog;
    BspFaceType type;
    std::int32_t firstVertex;
    std::int32_t vertexCount;
    std::int32_t firstCorner;
    std::int32_t cornerCount;
    std::int32_t lightmap;  ///< Negative, or past the last, if it is lit by its vertices.
    std::array<std::int32_t, 16> unused;
    std::int32_t columns;
    std::int32_t rows;
};

/// What a compiled map draws, in its own axes, with every index and position checked.
struct BspFile {
    static constexpr int lightmapSide = 128;
    static constexpr std::size_t lightmapBytes = 3 * lightmapSide * lightmapSide;

    std::vector<BspShader> shaders;
    std::vector<BspVertex> vertices;
    /// Counted from a face's first vertex: three a triangle, clockwise.
    std::vector<std::int32_t> corners;
    std::vector<BspFace> faces;

    /// For each face, what to add to its positions: doors and the like are stored about a pivot.
    std::vector<Vec3> origins;

    std::string_view lightmaps;  ///< Refers to the bytes that were read.

    bool hasLightmap(const BspFace& face) const {
        return face.lightmap >= 0 && std::cmp_less(face.lightmap, lightmaps.size() / lightmapBytes);
    }
};

/// Reads a map of Quake 3, IBSP 46. Throws InvalidInput that names any other dialect, the lump that
/// is cut short or the face that is damaged, or LimitExceeded.
BspFile readBsp(std::string_view bytes, const Context& context);

/// Whether a file that starts with these bytes is a compiled map, of any dialect that has a magic.
bool looksLikeBsp(std::string_view bytes);

}  // namespace formwright
