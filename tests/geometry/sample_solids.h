#pragma once

#include "geometry/core/joined_surface.h"
#include "geometry/primitives/primitives.h"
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

}  // namespace formwright
