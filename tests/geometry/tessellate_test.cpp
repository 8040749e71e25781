#include "geometry/patches/tessellate.h"

#include <random>
#include <set>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/patches/patch_shapes.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

Mesh tessellate(const ControlNet& net, int level) {
    std::vector<PatchRef> all;
    for (const PatchGroup& group : groupPatches(net, level)) {
        all.insert(all.end(), group.patches.begin(), group.patches.end());
    }
    Context context;
    return tessellateUniform(net, all, level, context);
}

/// The surface (u, v, u v), whose control points are the same function of (i / m, j / n).
LooseQuilt saddle(int degreeU, int degreeV, const Vec3& offset = Vec3::Zero(), double size = 1) {
    LooseQuilt quilt{degreeU, degreeV, 1, 1, {}};
    for (int j = 0; j <= degreeV; ++j) {
        for (int i = 0; i <= degreeU; ++i) {
            const Vec2 at(1.0 * i / degreeU, 1.0 * j / degreeV);
            quilt.points.emplace_back(offset + size * Vec3(at.x(), at.y(), at.x() * at.y()));
        }
    }
    return quilt;
}

Vec3f saddleNormal(const Vec2f& at) {
    return Vec3f(-at.y(), -at.x(), 1).normalized();
}

TEST(Tessellate, MatchesTheSaddleAtAnyDegreeAndLevel) {
    for (const auto& [degreeU, degreeV] :
         {std::pair{1, 1}, {2, 2}, {3, 3}, {2, 5}, {7, 1}, {64, 40}}) {
        for (const int level : {1, 2, 7, 8, 16, 33}) {
            const Mesh mesh = tessellate(ControlNet::weld({saddle(degreeU, degreeV)}), level);
            ASSERT_EQ(mesh.triangles.size(), 2U * level * level);
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
                const Vec2f at = Vec2f(i % (level + 1), i / (level + 1)) / level;
                ASSERT_LT((mesh.uvs[i] - at).norm(), 1e-6);
                ASSERT_LT((mesh.positions[i] - Vec3f(at.x(), at.y(), at.x() * at.y())).norm(),
                          1e-6);
                ASSERT_LT((mesh.normals[i] - saddleNormal(at)).norm(), 1e-5);
            }
        }
    }
}

TEST(Tessellate, NormalsStayExactForATinyPatchFarFromTheOrigin) {
    const Mesh mesh = tessellate(ControlNet::weld({saddle(3, 3, {5000, -9000, 300}, 1e-3)}), 4);
    ASSERT_EQ(mesh.normals.size(), 5U * 5);
    for (std::size_t i = 0; i < mesh.normals.size(); ++i) {
        EXPECT_LT((mesh.normals[i] - saddleNormal(mesh.uvs[i])).norm(), 1e-5);
    }
}

TEST(Tessellate, AgreesWithDeCasteljauOnRandomPatches) {
    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): tests must repeat.
    for (const int degree : {2, 3, 4, 9}) {
        LooseQuilt quilt = saddle(degree, 3);
        for (Vec3& point : quilt.points) {
            point.z() += static_cast<double>(random() % 1000) / 1000;
        }
        const BezierPatch patch{degree, 3, quilt.points};
        const Mesh mesh = tessellate(ControlNet::weld({quilt}), 11);
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            const Vec2f at = mesh.uvs[i];
            ASSERT_LT((mesh.positions[i].cast<double>() - positionAt(patch, at.x(), at.y())).norm(),
                      1e-5);
            ASSERT_LT((mesh.normals[i].cast<double>() - normalAt(patch, at.x(), at.y())).norm(),
                      1e-4);
        }
    }
}

TEST(Tessellate, WeldsASideThatOnePatchRunsAlongUAndTheOtherBackwardAlongV) {
    for (const int degree : {2, 3, 6}) {
        const LooseQuilt first = saddle(degree, degree, {0.137, -0.71, 0.333}, 1.7);
        LooseQuilt second{1, degree, 1, 1, {}};
        for (int i = degree; i >= 0; --i) {
            second.points.emplace_back(first.points[i]);
            second.points.emplace_back(first.points[i] - Vec3(0, 1, 0));
        }
        for (const int level : {5, 16}) {
            EXPECT_EQ(weld(tessellate(ControlNet::weld({first, second}), level)).pointCount,
                      static_cast<std::size_t>((level + 1) * (2 * level + 1)));
        }
    }
}

TEST(Tessellate, TorusIsClosedAndHasPappusVolumeAndArea) {
    const Mesh mesh = tessellate(ControlNet::weld({torusQuilt(2, 0.5)}), 32);
    const double piSquared = std::numbers::pi * std::numbers::pi;
    EXPECT_EQ(openEdgeCount(mesh), 0U);
    EXPECT_EQ(2 * weld(mesh).pointCount, mesh.triangles.size());
    EXPECT_NEAR(volumeOf(mesh), 2 * piSquared * 2 * 0.25, 0.01);
    EXPECT_NEAR(areaOf(mesh), 4 * piSquared * 2 * 0.5, 0.04);
}

TEST(Tessellate, PolesGetTheLimitNormalAndNoEmptyTriangle) {
    const std::vector<Vec2> profile{{0, -0.9}, {0.55, -0.9}, {1, -0.45}, {1, 0.1},
                                    {1, 0.65}, {0.55, 1.1},  {0, 1.1}};
    const int level = 9;
    const Mesh mesh = tessellate(ControlNet::weld({revolveCubic(profile)}), level);
    EXPECT_EQ(mesh.triangles.size(), 8U * (2 * level * level - level));
    EXPECT_EQ(openEdgeCount(mesh), 0U);
    EXPECT_GT(leastNormalAgreement(mesh), 0.9);
    EXPECT_NO_THROW(validate(mesh));
    std::set<float> poleHeights;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        if (mesh.positions[i].x() == 0 && mesh.positions[i].z() == 0) {
            EXPECT_LT((mesh.normals[i] - mesh.positions[i].normalized()).norm(), 1e-4);
            poleHeights.insert(mesh.positions[i].y());
        }
    }
    EXPECT_THAT(poleHeights, testing::ElementsAre(-0.9F, 1.1F));
}

TEST(Tessellate, PatchThatIsOnlyALineMakesNoTriangles) {
    const LooseQuilt line{1, 1, 1, 1, {{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {3, 3, 3}}};
    EXPECT_THAT(tessellate(ControlNet::weld({line}), 4).triangles, testing::IsEmpty());
}

TEST(Tessellate, RefusesToPassTheBudgetAndNamesTheParameter) {
    const ControlNet net = ControlNet::weld({saddle(3, 3)});
    Context context({}, {}, 100);
    EXPECT_THAT([&] { tessellateUniform(net, std::array{PatchRef{}}, 8, context); },
                testing::ThrowsMessage<LimitExceeded>(testing::HasSubstr("level")));
}

TEST(PatchGroups, HoldEveryPatchOnce) {
    const ControlNet net =
        ControlNet::weld({heightQuilt(2, 37, 29, [](double, double) { return 0; })});
    std::set<std::pair<int, int>> seen;
    for (const PatchGroup& group : groupPatches(net, 8)) {
        for (const PatchRef& patch : group.patches) {
            EXPECT_TRUE(seen.emplace(patch.u, patch.v).second);
        }
    }
    EXPECT_EQ(seen.size(), 37U * 29);
}

}  // namespace
}  // namespace formwright
