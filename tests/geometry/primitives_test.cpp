#include "geometry/primitives/primitives.h"

#include <gmock/gmock.h>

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

}  // namespace
}  // namespace formwright
