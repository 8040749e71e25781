#include "geometry/primitives/primitives.h"

#include <gmock/gmock.h>

#include "geometry/core/ray_index.h"
#include "geometry/core/shading.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

using enum Primitive;
using std::numbers::pi;

Mesh make(Primitive shape, int segments = 256) {
    Context context;
    return makePrimitive(shape, {2, segments}, context);
}

TEST(Primitives, HaveTheVolumesOfTheirShapes) {
    EXPECT_DOUBLE_EQ(volumeOf(make(Cube)), 8);
    EXPECT_NEAR(volumeOf(make(Sphere)), 4 * pi / 3, 0.002);
    EXPECT_NEAR(volumeOf(make(Cylinder)), 2 * pi, 0.001);
    EXPECT_NEAR(volumeOf(make(Torus)), 2 * pi * pi * 0.72 * 0.28 * 0.28, 0.001);
    EXPECT_NEAR(areaOf(make(Plane)), 4, 1e-6);
}

TEST(Primitives, AreClosedAndFaceOutwardAtAnySegmentCount) {
    for (const Primitive shape : {Cube, Sphere, Torus, Cylinder, Vase}) {
        for (const int segments : {3, 7, 48}) {
            const Mesh mesh = make(shape, segments);
            EXPECT_NO_THROW(validate(mesh));
            EXPECT_EQ(openEdgeCount(mesh), 0U);
            EXPECT_GT(volumeOf(mesh), 0);
        }
        EXPECT_GT(leastNormalAgreement(make(shape, 48)), 0.8);
        EXPECT_NEAR(boundsOf(make(shape, 48).positions).sizes().maxCoeff(), 2, 0.01);
    }
}

TEST(Shading, SmoothsASphereAcrossItsSeam) {
    Context context;
    const Mesh mesh = withNormals(make(Sphere, 48), {40, false}, context);
    for (const Triangle& triangle : mesh.triangles) {
        EXPECT_GT(mesh.normals[triangle[0]].dot(mesh.positions[triangle[0]]), 0.9995);
    }
}

TEST(Shading, KeepsEdgesSharperThanTheCreaseAngle) {
    Context context;
    const Mesh sharp = withNormals(make(Cube), {89, false}, context);
    const Mesh round = withNormals(make(Cube), {91, false}, context);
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
    const Mesh mesh = withBoxUvs(make(Cube), 4, context);
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec2f first = mesh.uvs[b] - mesh.uvs[a];
        const Vec2f second = mesh.uvs[c] - mesh.uvs[a];
        EXPECT_FLOAT_EQ(first.x() * second.y() - first.y() * second.x(), 0.25F);
    }
}

TEST(RayIndex, FindsTheNearSideEvenFromFarAway) {
    const RayIndex index(make(Cube));
    EXPECT_NEAR(index.firstHit({{0.3, 0.2, 1e7}, {0, 0, -2}}).value(), (1e7 - 1) / 2, 1e-5);
    EXPECT_NEAR(index.firstHit({{0, 0, 0}, {1, 0, 0}}).value(), 1, 1e-6);
    EXPECT_EQ(index.firstHit({{0, 1.1, 5}, {0, 0, -1}}), std::nullopt);
    EXPECT_EQ(index.firstHit({{0, 0, 5}, {0, 0, 1}}), std::nullopt);
}

}  // namespace
}  // namespace formwright
