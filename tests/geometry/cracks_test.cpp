#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "geometry/core/error.h"
#include "geometry/cracks/carving.h"
#include "geometry/cracks/generated_patterns.h"
#include "geometry/cracks/pattern_edits.h"
#include "tests/geometry/any_values.h"
#include "tests/geometry/crossing_judge.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

constexpr double grooveWidth = 0.04;
constexpr double grooveDepth = 0.05;

CrackPattern straightCrack(double length, const Vec3& at) {
    return {{{{0, 0}, grooveWidth, grooveDepth}, {{length, 0}, grooveWidth, grooveDepth}},
            {{0, 1}},
            {{0, at}}};
}

Mesh cracked(const Mesh& mesh, const CrackPattern& pattern, const SkeletonOptions& options = {},
             const GrooveProfile& profile = {}) {
    const Surface surface = surfaceFrom(mesh);
    return carved(surface, skeletonOf(pattern, surface, options, Context()).pieces, {profile},
                  Context());
}

const Mesh& crackedCube() {
    return sampleSolids()[0];
}

double removedFromCube(const CrackPattern& pattern, const SkeletonOptions& options = {},
                       const GrooveProfile& profile = {}) {
    return 8 - volumeOf(cracked(crackedCube(), pattern, options, profile));
}

const Vec3 onTop(0.03, 1, 0.02);

RC_GTEST_PROP(CracksProperty, LeaveASolidClosedAndUncrossed, ()) {
    const Mesh& solid = sampleSolids()[anyBetween(0, 5)];
    const auto seed = static_cast<std::uint64_t>(anyBetween(0, 1000));
    CrackPattern pattern =
        generatedPattern(static_cast<CrackStyle>(anyBetween(0, 1)), 0.5 + anyShare(), Random(seed));
    pattern.anchors = {{0, Random(seed).direction(), 360 * anyShare()}};
    for (CrackNode& node : pattern.nodes) {
        node.width *= 2.5;
    }
    const Mesh mesh = cracked(solid, pattern, {anyShare(), 0.3 + 0.7 * anyShare(), seed},
                              seed % 4 == 0 ? GrooveProfile::rounded() : GrooveProfile());
    RC_ASSERT(isClosed(mesh) && volumeOf(mesh) < volumeOf(solid));
    RC_ASSERT(judgedCrossings(mesh) == 0);
}

TEST(Cracks, AGrooveHasTheVolumeOfItsProfile) {
    const double prism = 0.8 * grooveWidth * grooveDepth;
    EXPECT_NEAR(removedFromCube(straightCrack(0.8, onTop)) / prism, 0.5, 0.025);
    EXPECT_NEAR(removedFromCube(straightCrack(0.8, onTop), {}, GrooveProfile::rounded()) / prism,
                std::numbers::pi / 4, 0.05);
    EXPECT_NEAR(removedFromCube(straightCrack(1.6, onTop)) / prism, 1, 0.05) << "over an edge";
}

TEST(Cracks, TaperingAndGrowthTakeLess) {
    CrackPattern tapered = straightCrack(0.8, onTop);
    const double whole = removedFromCube(tapered);
    EXPECT_EQ(removedFromCube(tapered, {.growth = 0}), 0);
    EXPECT_NEAR(removedFromCube(tapered, {.growth = 0.5}) / whole, 0.4 + 0.2 / 3, 0.04);
    tapered.nodes[1].width = tapered.nodes[1].depth = 0;
    EXPECT_NEAR(removedFromCube(tapered) / whole, 1.0 / 3, 0.04);
}

TEST(Cracks, PatternsThatCrossShareTheirGroove) {
    CrackPattern pattern = straightCrack(0.8, {-0.4, 1, 0});
    const double one = removedFromCube(pattern);
    pattern.nodes.insert(pattern.nodes.end(), {pattern.nodes[0], pattern.nodes[1]});
    pattern.edges.push_back({2, 3});
    pattern.anchors.push_back({2, {0, 1, 0.4}, 90});
    const Mesh mesh = cracked(crackedCube(), pattern);
    EXPECT_NEAR(8 - volumeOf(mesh), 2 * one - grooveWidth * grooveWidth * grooveDepth / 3,
                0.01 * one);
    EXPECT_EQ(judgedCrossings(mesh), 0);
}

TEST(Cracks, TheFarSideOfAThinWallKeepsItsTwoTriangles) {
    const Mesh mesh = cracked(thinPlate(), straightCrack(0.8, {0.03, 0.01, 0.02}));
    EXPECT_EQ(std::ranges::count_if(mesh.triangles,
                                    [&](const Triangle& triangle) {
                                        return std::ranges::all_of(
                                            triangle, [&](std::uint32_t vertex) {
                                                return mesh.positions[vertex].y() <= -0.01F;
                                            });
                                    }),
              2);
    EXPECT_LT(volumeOf(mesh), 0.08 - 1e-4);
}

TEST(Cracks, TheGrooveHasItsOwnMaterialAndAllKeepTheirUvs) {
    const Mesh mesh = cracked(crackedCube(), straightCrack(0.8, onTop));
    const Mesh plain = cracked(crackedCube(), {});
    EXPECT_NEAR(24 - areaByMaterial(mesh).at("surface"), 0.8 * grooveWidth, 0.002);
    const auto inUvs = areaByMaterial(mesh, Measured::InUvs);
    EXPECT_NEAR(inUvs.at("surface") + inUvs.at("inside"),
                areaByMaterial(plain, Measured::InUvs).at("surface"), 1e-4);
}

TEST(Cracks, OnAnOpenSurfaceTheyStopAtItsBorder) {
    const Surface plane = surfaceFrom(solidShaped(Primitive::Plane));
    const CrackSkeleton skeleton = skeletonOf(straightCrack(3, {0, 0, 0.01}), plane, {}, Context());
    EXPECT_FALSE(skeleton.poses[1]);
    EXPECT_NEAR(skeleton.paths[0].back().x(), 1, 1e-6);
    EXPECT_NEAR(boundsOf(carved(plane, skeleton.pieces, {}, Context()).positions).min().y(),
                -grooveDepth, 0.003);
}

TEST(Walking, KeepsLengthsAndAnglesOverEdgesAndRoundABall) {
    const Surface cube = surfaceFrom(crackedCube());
    const Walk corner =
        walk(cube, nearestPose(cube, {0, 3, 0}, 0), std::array{Vec2(1.5, 0), Vec2(0, 0.25)});
    EXPECT_LT((corner.end.point - Vec3(1, 0.5, -0.25)).norm(), 1e-5);
    const Surface sphere = surfaceFrom(solidShaped(Primitive::Sphere, 128));
    EXPECT_NEAR(
        walk(sphere, nearestPose(sphere, {0, 3, 0}, 40), std::array{Vec2(2, 0)}).end.point.y(),
        std::cos(2), 0.002);
}

TEST(Walking, FindsTheStepToAPointRoundAnEdge) {
    const Surface cube = surfaceFrom(crackedCube());
    EXPECT_LT((stepToward(cube, nearestPose(cube, {0, 3, 0}, 0), {1, 0.5, -0.25}) - Vec2(1.5, 0.25))
                  .norm(),
              0.005);
}

TEST(Walking, AnAnchorKeepsToItsSideOfAWall) {
    const Surface plate = surfaceFrom(thinPlate());
    EXPECT_LT(nearestPose(plate, {0, -0.2, 0}, 0).point.y(), 0);
    EXPECT_GT(nearestPose(plate, {0, -0.2, 0}, 0, Vec3::UnitY()).point.y(), 0);
}

TEST(CrackPattern, ARemovedAnchorPassesToANeighbour) {
    CrackPattern pattern{{{{0, 0}, 1, 1}, {{2, 0}, 1, 1}, {{1, 0}, 1, 1}}, {{0, 2}, {2, 1}}};
    const std::array<std::optional<CrackAnchor>, 3> places{
        {{{0, {0, 0, 0}}}, {{1, {2, 0, 0}}}, {{2, {1, 0, 0}}}}};
    removeNode(pattern, 0, places);
    EXPECT_EQ(pattern,
              (CrackPattern{{{{1, 0}, 1, 1}, {{2, 0}, 1, 1}}, {{0, 1}}, {{0, {1, 0, 0}}}}));
}

TEST(Skeleton, ALoopClosesOnABall) {
    const CrackPattern square{{{{0, 0}, 0.02, 0.02},
                               {{0.7, 0}, 0.02, 0.02},
                               {{0.7, 0.7}, 0.02, 0.02},
                               {{0, 0.7}, 0.02, 0.02}},
                              {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
                              {{0, {0, 0, 1}}}};
    const CrackSkeleton skeleton = skeletonOf(
        square, surfaceFrom(solidShaped(Primitive::Sphere, 64)), {.roughness = 1}, Context());
    for (std::size_t edge = 0; edge < 4; ++edge) {
        EXPECT_LT((skeleton.paths[edge].back() - skeleton.paths[(edge + 1) % 4].front()).norm(),
                  1e-3);
    }
}

TEST(CrackPattern, AnEdgeToAMissingNodeIsRefusedWithItsIndex) {
    CrackPattern pattern = straightCrack(1, onTop);
    pattern.edges.push_back({0, 731});
    EXPECT_THAT([&] { validate(pattern); }, testing::ThrowsMessage<InvalidInput>(
                                                testing::HasSubstr("edge 1 leads to node 731")));
}

TEST(CrackPattern, RemovingANodeThatSplitAnEdgeRestoresIt) {
    const CrackPattern before = straightCrack(1, onTop);
    CrackPattern pattern = before;
    const std::uint32_t middle = splitEdge(pattern, 0, 0.25);
    EXPECT_EQ(pattern.nodes[middle].place, Vec2(0.25, 0));
    removeNode(pattern, middle, {});
    EXPECT_EQ(pattern, before);
}

TEST(CrackPattern, BranchesStayWhereTheyAreWhenTheirHubIsRemoved) {
    CrackPattern pattern = straightCrack(1, onTop);
    addNode(pattern, {{0, 1}, 0, 0}, 0);
    addNode(pattern, {{-1, 0}, 0, 0}, 0);
    const std::array<std::optional<CrackAnchor>, 4> places{
        {{{0, {0, 0, 0}}}, {{1, {1, 0, 0}}}, {{2, {2, 0, 0}}}, {{3, {3, 0, 0}}}}};
    removeNode(pattern, 0, places);
    EXPECT_TRUE(pattern.edges.empty());
    EXPECT_EQ(pattern.anchors,
              (std::vector<CrackAnchor>{{0, {1, 0, 0}}, {1, {2, 0, 0}}, {2, {3, 0, 0}}}));
}

TEST(GeneratedPatterns, AreInOnePieceAndDifferBySeed) {
    for (const CrackStyle style : {CrackStyle::Branching, CrackStyle::Impact, CrackStyle::Mud}) {
        const CrackPattern pattern = generatedPattern(style, 2, Random(1));
        for (const CrackRoute& route : routesOf(pattern)) {
            EXPECT_TRUE(route.node == 0 || areJoined(pattern, route.node, route.parent));
            EXPECT_LT(pattern.nodes[route.node].place.norm(), 3);
        }
        EXPECT_EQ(pattern.edges.size() >= pattern.nodes.size(), style != CrackStyle::Branching)
            << "it has loops";
        EXPECT_NE(pattern, generatedPattern(style, 2, Random(2)));
    }
}

}  // namespace

}  // namespace formwright
