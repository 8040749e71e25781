#include <gmock/gmock.h>

#include "geometry/curves/lofting.h"
#include "geometry/curves/path.h"
#include "model/kinds/curve_kind.h"
#include "model/scene/address.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

constexpr double pi = std::numbers::pi;

class Loft : public testing::Test {
protected:
    ObjectId addCurve(const Curve& curve) {
        const Addition addition = addObject(scene, curveObject(curve));
        scene = addition.scene;
        return addition.added[0];
    }

    void make(const std::string& kind, ObjectId curve, const Values& values = {}) {
        id = addTo(scene, kind, curve);
        scene = withValues(scene, id, Values{{"level", 32}}.with(values));
    }

    Mesh mesh() { return joinedMeshOf(*evaluatedOutput(scene, id, cache)); }

    void expectSolid(double volume, double share = 2e-3) {
        const Mesh solid = mesh();
        EXPECT_EQ(openEdgeCount(solid), 0U);
        EXPECT_NEAR(volumeOf(solid), volume, share * volume);
    }

    Scene scene;
    Cache cache;
    ObjectId id = ObjectId::None;
};

TEST_F(Loft, RevolvedTriangleIsAConeThatFacesOutwardWhicheverWayItWasDrawn) {
    std::vector<Vec3> points{{0, 0, 0}, {1, 0, 0}, {0, 3, 0}};
    for (int way = 0; way < 2; ++way) {
        make("revolve", addCurve({.degree = 1, .points = points}));
        expectSolid(pi);
        std::ranges::reverse(points);
    }
}

TEST_F(Loft, RevolvedSurfaceFollowsItsCurve) {
    const ObjectId curve = addCurve({.degree = 1, .points = {{0, 0, 0}, {1, 0, 0}, {0, 3, 0}}});
    make("revolve", curve);
    expectSolid(pi);
    scene = withValue(scene, {curve, "points", 1}, Vec3(2, 0, 0));
    expectSolid(4 * pi);
}

TEST_F(Loft, ExtrudedConcaveOutlineIsCappedAndFacesOutwardEitherWay) {
    const Curve ell{.degree = 1,
                    .points = {{0, 0, 0}, {2, 0, 0}, {2, 0, 1}, {1, 0, 1}, {1, 0, 2}, {0, 0, 2}},
                    .closed = true};
    for (const double length : {2.0, -2.0}) {
        make("extrude", addCurve(ell), {{"length", length}, {"level", 3}});
        expectSolid(6, 1e-6);
    }
}

TEST_F(Loft, SweepRoundACircleIsATorus) {
    make("sweep", addTo(scene, "curve:circle"), {{"radius", 0.25}});
    expectSolid(2 * pi * pi * 0.25 * 0.25);
}

TEST_F(Loft, SweepAlongAHelixOrRoundCornersHasPappussVolume) {
    const Curve corners{.degree = 1, .points = {{0, 0, 0}, {2, 0, 0}, {2, 3, 0}, {2, 3, 1}}};
    Curve loop = corners;
    loop.closed = true;
    for (const ObjectId path : {addTo(scene, "curve:helix"), addCurve(corners), addCurve(loop)}) {
        make("sweep", path, {{"radius", 0.1}, {"level", 16}});
        expectSolid(pi * 0.01 * Path(splineOf(*curveIn(scene.at(path)))).length(), 5e-3);
    }
}

TEST_F(Loft, SweepTakesAProfileFromAnywhereAndTwistsIt) {
    make("sweep", addCurve({.degree = 1, .points = {{0, 0, 0}, {0, 5, 0}}}), {{"twist", 180.0}});
    const ObjectId square = addCurve(
        {.degree = 1, .points = {{7, 0, 0}, {7, 0, 1}, {7, 1, 1}, {7, 1, 0}}, .closed = true});
    scene = setInputs(scene, id, "profile", {square});
    expectSolid(5);
    EXPECT_NEAR(boundsOf(mesh().positions).max().x(), std::sqrt(0.5), 1e-3);
}

TEST_F(Loft, AnInputThatIsNoCurveIsNamed) {
    make("revolve", addTo(scene, "mesh:cube"));
    EXPECT_THAT([&] { mesh(); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("must give a curve")));
}

}  // namespace
}  // namespace formwright
