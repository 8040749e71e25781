#pragma once

#include "geometry/tessellation/patch_mesh.h"

namespace formwright {

/// What the normals at a triangle's corners say of its distance from the surface.
struct Bulge {
    float distance;
    float doubt;  ///< The share by which that may be out. At 1 or more it says nothing.
    float lean;   ///< How far it is from a quadratic, as a length.
    std::array<float, 3> middles;  ///< The heights over the edge from each corner to the next.
};

/// Over a small triangle a smooth surface is nearly the cubic that the corners' normals describe,
/// so most triangles can be judged without finding another point of it. Works on four at a time.
class BulgeGauge {
public:
    /// `turns` is that of LonePatch. The mesh may grow while the gauge is in use.
    BulgeGauge(const PatchMesh& mesh, const Vec2& turns)
        : mesh_(mesh), turns_(turns.cast<float>()) {}

    Bulge measure(const Triangle& triangle);

    /// The triangles that are not plainly within the limit, in order.
    std::vector<std::uint32_t> doubtful(double limit);

    /// The position from the mesh's first, and the normal. The fourth numbers are u and v, in
    /// turns.
    struct Vertex {
        Eigen::Vector4f position;
        Eigen::Vector4f normal;
    };

private:
    void copyNewVertices();

    const PatchMesh& mesh_;
    Vec2f turns_;
    std::vector<Vertex> vertices_;
};

}  // namespace formwright
