#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "geometry/core/error.h"
#include "geometry/patches/patch_shapes.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/surface_fixture.h"

namespace formwright {
namespace {

double randomTolerance(std::mt19937& random, double least) {
    return std::exp(randomBetween(random, std::log(least), std::log(0.3)));
}

TEST(Adaptive, RandomClosedQuiltsAreWatertightFromAnyViewpoint) {
    EXPECT_TRUE(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        const ControlNet net = randomClosedNet(random);
        const Values values =
            adaptiveTo(randomTolerance(random, 0.002)).with({{"method", methods[random() % 3]}});
        std::optional<Viewpoint> viewpoint;
        if (random() % 2 == 0) {
            viewpoint = {Vec3(1, 1, randomBetween(random, -2, 2)), randomBetween(random, 0, 0.1)};
        }
        RC_ASSERT(openEdgeCount(Surfacer().mesh(net, values, viewpoint)) == 0U);
    }));
}

bool staysWithinTheTolerance(unsigned seed) {
    std::mt19937 random(seed);
    ControlNet net = randomClosedNet(random);
    if (random() % 2 == 0) {
        net = ControlNet::weld({net.loose(0)});
    }
    const double tolerance = randomTolerance(random, 0.004);
    const Mesh mesh = Surfacer().mesh(net, adaptiveTo(tolerance));
    return !strayPoint(mesh, surfacePoints(net, 23), tolerance).has_value();
}

TEST(Adaptive, RandomQuiltsStayWithinTheTolerance) {
    EXPECT_TRUE(rc::check([](unsigned seed) { RC_ASSERT(staysWithinTheTolerance(seed)); }));
}

TEST(Adaptive, AUniformLevelMustAlsoFollowSidesThatBendWithinTheSurface) {
    for (const unsigned seed : {1194, 2746, 2947, 4715, 1'023'984}) {
        EXPECT_TRUE(staysWithinTheTolerance(seed)) << seed;
    }
}

TEST(Adaptive, NoTriangleOfASphereDipsBelowTheTolerance) {
    for (const double tolerance : {0.1, 0.01, 0.0005}) {
        const Mesh mesh = Surfacer().mesh(ControlNet::weld({nurbsBall()}), adaptiveTo(tolerance));
        std::vector<Vec3> points;
        for (const Triangle& triangle : mesh.triangles) {
            const Vec3 middle = (mesh.positions[triangle[0]] + mesh.positions[triangle[1]] +
                                 mesh.positions[triangle[2]])
                                    .cast<double>();
            points.push_back(middle.normalized());
            points.push_back(mesh.faceVector(triangle).normalized());
        }
        EXPECT_EQ(strayPoint(mesh, points, tolerance), std::nullopt);
        EXPECT_EQ(openEdgeCount(mesh), 0U);
    }
}

TEST(Adaptive, NeverHasMoreTrianglesThanTheLowestLevelThatHolds) {
    const auto dome = [](double x, double z) { return 2 - std::abs(x) - std::abs(z); };
    for (const LooseQuilt& quilt : {heightQuilt(2, 1, 1, dome), nurbsBall(), torusQuilt(1, 0.4)}) {
        const ControlNet net = ControlNet::weld({quilt});
        const std::vector<Vec3> truth = surfacePoints(net, net.patchCount() == 1 ? 150 : 60);
        Surfacer surfacer;
        int level = 1;
        for (const double tolerance : {0.3, 0.07, 0.021, 0.008}) {
            while (strayPoint(surfacer.mesh(net, {{"level", level}}), truth, tolerance)) {
                ++level;
            }
            EXPECT_LE(surfacer.mesh(net, adaptiveTo(tolerance)).triangles.size(),
                      surfacer.mesh(net, {{"level", level}}).triangles.size());
        }
    }
}

TEST(Adaptive, AFlatPatchIsTwoTrianglesAndATroughIsOneRow) {
    const auto level = [](double, double) { return 0; };
    EXPECT_EQ(Surfacer()
                  .mesh(ControlNet::weld({heightQuilt(3, 1, 1, level)}), adaptiveTo(1e-4))
                  .triangles.size(),
              2U);
    const auto trough = [](double x, double) { return std::abs(x); };
    const Mesh row =
        Surfacer().mesh(ControlNet::weld({heightQuilt(2, 1, 1, trough)}), adaptiveTo(1e-3));
    ASSERT_GT(row.triangles.size(), 2U);
    for (const Vec3f& position : row.positions) {
        EXPECT_EQ(std::abs(position.z()), 1);
    }
}

TEST(Adaptive, AStraightSideThatIsNotSharedStaysOneSegment) {
    const auto bump = [](double x, double z) {
        return std::abs(x) < 1 && std::abs(z) < 1 ? 1 + x : 0;
    };
    const ControlNet net = ControlNet::weld({heightQuilt(3, 1, 1, bump)});
    const Mesh mesh = Surfacer().mesh(net, adaptiveTo(0.002));
    EXPECT_EQ(openEdgeCount(mesh), 4U);
    EXPECT_EQ(strayPoint(mesh, surfacePoints(net, 150), 0.002), std::nullopt);
}

TEST(Adaptive, ASaddleWithWholeSidesStillBeatsTheUniformGrid) {
    // The diagonal of a cell of width w is w² / 8 from x z / 2, so 0.001 takes 23 cells across.
    const ControlNet net =
        ControlNet::weld({heightQuilt(1, 1, 1, [](double x, double z) { return x * z / 2; })});
    const Mesh mesh = Surfacer().mesh(net, adaptiveTo(0.001));
    EXPECT_EQ(openEdgeCount(mesh), 4U);
    EXPECT_LE(mesh.triangles.size(), 2U * 23 * 23);
    EXPECT_EQ(strayPoint(mesh, surfacePoints(net, 150), 0.001), std::nullopt);
}

TEST(Adaptive, AFlatPatchIsCutOnlyIfItsTextureWouldWarp) {
    LooseQuilt quilt = heightQuilt(2, 1, 1, [](double, double) { return 0; });
    LooseQuilt projected = quilt;
    for (std::size_t i = 0; i < quilt.points.size(); ++i) {
        quilt.traits.uvs.emplace_back(quilt.points[i].x(), quilt.points[i].z());
        quilt.points[i].x() *= 2 + quilt.points[i].z();
        projected.traits.uvs.emplace_back(quilt.points[i].x(), quilt.points[i].z());
    }
    projected.points = quilt.points;
    EXPECT_EQ(Surfacer().mesh(ControlNet::weld({projected}), adaptiveTo(0.002)).triangles.size(),
              2U);

    // Over two triangles the texture would be out by half a unit.
    const Mesh mesh = Surfacer().mesh(ControlNet::weld({quilt}), adaptiveTo(0.002));
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3f at = (mesh.positions[a] + mesh.positions[b] + mesh.positions[c]) / 3;
        const Vec2f uv = (mesh.uvs[a] + mesh.uvs[b] + mesh.uvs[c]) / 3;
        EXPECT_NEAR(uv.x(), at.x() / (2 + at.z()), 0.05);
    }
}

TEST(Adaptive, DetailFollowsTheViewInStepsAndOnlyIfAskedTo) {
    const ControlNet net = ControlNet::weld({torusQuilt(1, 0.4)});
    const auto from = [](double distance) { return Viewpoint{{0, distance, 0}, 1e-3}; };
    Surfacer surfacer;
    const Output full = surfacer.output(net, adaptiveTo(0.001));
    const Output far = surfacer.output(net, adaptiveTo(0.001), from(20));
    EXPECT_LT(far.triangleCount(), full.triangleCount() / 8);
    EXPECT_EQ(
        strayPoint(surfacer.mesh(net, adaptiveTo(0.001), from(20)), surfacePoints(net, 20), 0.02),
        std::nullopt);
    EXPECT_EQ(partsRedone(far, surfacer.output(net, adaptiveTo(0.001), from(25))), 0U);
    EXPECT_EQ(partsRedone(full, surfacer.output(net, adaptiveTo(0.001), from(0))), 0U);
    EXPECT_EQ(
        partsRedone(
            full, surfacer.output(net, adaptiveTo(0.001).with({{"view_detail", false}}), from(20))),
        0U);
}

TEST(Adaptive, ADragRedoesOnlyNearbyPatchesAndLeavesNothingStale) {
    const auto hills = [](double x, double z) { return 0.1 * std::sin(9 * x) * std::cos(7 * z); };
    const ControlNet net = ControlNet::weld({heightQuilt(3, 7, 7, hills)});
    const ControlNet moved = net.withPoints(
        net.points().moved(std::array{PointMove{net.quilts()[0].at(10, 10), {0, 1, 0}}}));
    Surfacer surfacer;
    const Output before = surfacer.output(net, adaptiveTo(0.002));
    EXPECT_LE(partsRedone(before, surfacer.output(moved, adaptiveTo(0.002))), 5U);
    EXPECT_EQ(surfacer.mesh(moved, adaptiveTo(0.002)), Surfacer().mesh(moved, adaptiveTo(0.002)));
}

TEST(Adaptive, RefusesToPassTheBudgetAndNamesTheTolerance) {
    const auto rough = [](double x, double z) { return std::sin(900 * x) * std::cos(700 * z); };
    const ControlNet net = ControlNet::weld({heightQuilt(2, 40, 40, rough)});
    EXPECT_THAT([&] { Surfacer().output(net, adaptiveTo(1e-5)); },
                testing::ThrowsMessage<LimitExceeded>(testing::HasSubstr("raise “tolerance”")));
}

}  // namespace
}  // namespace formwright
