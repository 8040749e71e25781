#include "geometry/core/shading.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

TEST(Shading, SmoothsASphereAcrossItsSeam) {
    Context context;
    const Mesh mesh = withNormals(solidShaped(Primitive::Sphere, 48), {40, false}, context);
    for (const Triangle& triangle : mesh.triangles) {
        EXPECT_GT(mesh.normals[triangle[0]].dot(mesh.positions[triangle[0]]), 0.9995);
    }
}

TEST(Shading, KeepsEdgesSharperThanTheCreaseAngle) {
    Context context;
    const Mesh sharp = withNormals(solidShaped(Primitive::Cube), {89, false}, context);
    const Mesh round = withNormals(solidShaped(Primitive::Cube), {91, false}, context);
    EXPECT_NEAR(leastNormalAgreement(sharp), 1, 1e-6);
    EXPECT_NEAR(leastNormalAgreement(round), 1 / std::sqrt(3), 1e-6);
    EXPECT_EQ(std::ranges::count(sharp.startsQuad, 1), 6);
}

TEST(Shading, SplitsASharedVertexAndFillsOnlyMissingNormals) {
    Mesh mesh;
    mesh.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    mesh.normals = {{0, 0, 0}, {0, 0, 0}, {0.6F, 0, 0.8F}, {0, 0, 0}};
    mesh.triangles = {{0, 1, 2}, {1, 0, 3}};
    Context context;
    const Mesh result = withNormals(mesh, {}, context);
    EXPECT_EQ(result.positions.size(), 6U);
    EXPECT_EQ(result.normals[result.triangles[0][0]], Vec3f(0, 0, 1));
    EXPECT_EQ(result.normals[result.triangles[1][0]], Vec3f(0, 1, 0));
    EXPECT_EQ(result.normals[result.triangles[0][2]], Vec3f(0.6F, 0, 0.8F));
}

TEST(Shading, BoxUvsAreNeitherStretchedNorMirrored) {
    Context context;
    const Mesh mesh = withBoxUvs(solidShaped(Primitive::Cube), 4, context);
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec2f first = mesh.uvs[b] - mesh.uvs[a];
        const Vec2f second = mesh.uvs[c] - mesh.uvs[a];
        EXPECT_FLOAT_EQ(first.x() * second.y() - first.y() * second.x(), 0.25F);
    }
}

}  // namespace
}  // namespace formwright
