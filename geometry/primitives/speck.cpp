#include "geometry/primitives/speck.h"

namespace formwright {

Mesh speckOf(float radius) {
    Mesh mesh;
    mesh.normals = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    for (const Vec3f& normal : mesh.normals) {
        mesh.positions.emplace_back(radius * normal);
        mesh.uvs.emplace_back(0.5F + 0.5F * normal.x(), 0.5F + 0.5F * normal.y());
    }
    mesh.triangles = {{0, 1, 2}, {1, 3, 2}, {3, 4, 2}, {4, 0, 2},
                      {1, 0, 5}, {3, 1, 5}, {4, 3, 5}, {0, 4, 5}};
    return mesh;
}

}  // namespace formwright
