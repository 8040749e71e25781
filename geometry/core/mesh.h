#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "geometry/core/material.h"
#include "geometry/core/vectors.h"

namespace formwright {

using Triangle = std::array<std::uint32_t, 3>;

/// Triangles, counter-clockwise from the front, laid out as a graphics card wants them: a vertex
/// has one normal and one UV, so it is repeated along creases and seams. Vertices at exactly the
/// same position and on the same sheet are one point of the surface.
struct Mesh {
    std::vector<Vec3f> positions;

    // Each of these is empty, or has an entry for every vertex.
    std::vector<Vec3f> normals;  ///< Of unit length, or zero where a file gave none.
    std::vector<Vec2f> uvs;
    std::vector<Vec2f> lightmapUvs;
    std::vector<Vec3f> colours;
    std::vector<std::uint32_t> sheets;    ///< Tells apart surfaces that only touch.
    std::vector<std::uint8_t> occlusion;  ///< How hemmed in, up to 255. It is drawn, not exported.

    std::vector<Triangle> triangles;

    // Each of these is empty, or has an entry for every triangle.
    std::vector<std::uint8_t> startsQuad;  ///< 1 where (a, b, c) and the next, (a, c, d), are one.
    std::vector<std::uint16_t> faceMaterials;  ///< Indices into `materials`.

    std::vector<Material> materials;

    bool isQuad(std::size_t triangle) const { return !startsQuad.empty() && startsQuad[triangle]; }

    /// The triangle's normal times twice its area.
    Vec3 faceVector(const Triangle& triangle) const;

    bool operator==(const Mesh&) const = default;
};

/// Open or closed chains of points. A closed one repeats its first point.
struct Polylines {
    std::vector<Vec3f> points;
    std::vector<std::uint32_t> ends;  ///< One past the last point of each chain.

    bool operator==(const Polylines&) const = default;
};

Box boundsOf(const std::vector<Vec3f>& points);
double areaOf(const Mesh& mesh);

/// Positive for a closed mesh that faces outward.
double volumeOf(const Mesh& mesh);

std::size_t bytesOf(const Mesh& mesh);
std::size_t bytesOf(const Polylines& lines);

/// Throws InvalidInput unless the array lengths, indices and positions keep the rules above.
void validate(const Mesh& mesh);
void validate(const Polylines& lines);

}  // namespace formwright
