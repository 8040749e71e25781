#pragma once

#include "geometry/primitives/primitives.h"
#include "geometry/simplifying/joined_surface.h"
#include "geometry/solids/surface.h"

namespace formwright {

inline Mesh solidShaped(Primitive shape, int segments = 24, const Vec3f& scale = Vec3f::Ones(),
                        const Vec3f& shift = Vec3f::Zero()) {
    Context context;
    Mesh mesh = makePrimitive(shape, {.segments = segments}, context);
    for (Vec3f& position : mesh.positions) {
        position = position.cwiseProduct(scale) + shift;
    }
    return mesh;
}

/// Two metres square, and two centimetres thick.
inline Mesh thinPlate() {
    return solidShaped(Primitive::Cube, 3, {1, 0.01F, 1});
}

inline const std::vector<Mesh>& sampleSolids() {
    static const std::vector<Mesh> solids{
        solidShaped(Primitive::Cube),     thinPlate(),
        solidShaped(Primitive::Sphere),   solidShaped(Primitive::Torus),
        solidShaped(Primitive::Cylinder), solidShaped(Primitive::Vase)};
    return solids;
}

inline Surface surfaceFrom(const Mesh& mesh) {
    return {std::array{&mesh}, Context()};
}

inline Mesh bothOf(const Mesh& first, const Mesh& second) {
    return joinedSurface(std::array{&first, &second});
}

inline Mesh insideOut(Mesh mesh) {
    for (Triangle& triangle : mesh.triangles) {
        std::swap(triangle[1], triangle[2]);
    }
    mesh.startsQuad.clear();
    return mesh;
}

inline bool isClosed(const Mesh& mesh) {
    return sidesOf(shellOf(mesh)).open.empty();
}

/// Of the faces that have a material, in space or in the texture.
inline double areaWith(const Mesh& mesh, const std::string& material, bool inUvs = false) {
    double area = 0;
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        const auto [a, b, c] = mesh.triangles[face];
        Eigen::Matrix2f sides;
        sides << mesh.uvs[b] - mesh.uvs[a], mesh.uvs[c] - mesh.uvs[a];
        if (mesh.materials[mesh.faceMaterials[face]].name == material) {
            area += (inUvs ? std::abs(sides.determinant()) : mesh.faceVector({a, b, c}).norm()) / 2;
        }
    }
    return area;
}

}  // namespace formwright
