#pragma once

#include <memory>
#include <span>

#include "geometry/core/mesh.h"
#include "geometry/planar/edge_loops.h"

/// The shape grammar of Müller, Wonka, Haegler, Ulmer and Van Gool, 2006.
namespace formwright::cga {

struct Corner {
    Vec3 position;
    Vec3f normal = Vec3f::Zero();  ///< Zero for that of its face.
    Vec2f uv = Vec2f::Zero();
};

/// It is flat, may be concave, and reaches its holes through slits.
struct Face {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint16_t material = 0;
    bool isBorder = false;  ///< It is a part of the rim that offset() left.
};

/// Faces that each have corners of their own.
struct Polyhedron {
    std::vector<Corner> corners{};
    std::vector<Face> faces{};
    bool isClosed = false;
    bool hasUvs = false;
    std::shared_ptr<const std::vector<Material>> materials{};  ///< Those that a file gave, or null.

    /// Whether every slice across this axis is the same, so that splitting cuts nothing.
    std::array<bool, 3> isUniform{};

    /// Set for one that many shapes share.
    Hash identity{};

    std::span<const Corner> cornersOf(const Face& face) const {
        return std::span(corners).subspan(face.first, face.count);
    }

    /// Its normal times twice its area.
    Vec3 vectorOf(const Face& face) const;

    /// Corners that repeat the one before are left out, and so is a face of fewer than three.
    void add(std::span<const Corner> outline, Face like = {});
    void add(const std::vector<Vec3>& outline, Face like = {});

    /// Open, with no faces, and with the same materials.
    Polyhedron blank() const { return {.hasUvs = hasUvs, .materials = materials}; }

    /// Turns each face over. Its first edge stays first.
    void reverse();

    void appendEdges(const Face& face, std::vector<LooseEdge>& edges) const;
    std::size_t triangleCount() const { return corners.size() - 2 * faces.size(); }
};

using PolyhedronPtr = std::shared_ptr<const Polyhedron>;

Box boundsOf(const Polyhedron& polyhedron);
double areaOf(const Polyhedron& polyhedron);
double volumeOf(const Polyhedron& polyhedron);
bool isWatertight(const Polyhedron& polyhedron);

/// The faces that are joined by corners, as lists of their indices.
std::vector<std::vector<std::size_t>> connectedFaces(const Polyhedron& polyhedron);

Polyhedron polyhedronOf(const Mesh& mesh);

}  // namespace formwright::cga
