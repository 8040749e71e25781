#include "geometry/fracture/fracture.h"

#include <Eigen/Eigenvalues>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "geometry/fracture/point_cloud.h"
#include "geometry/fracture/profiles.h"
#include "geometry/solids/dressing.h"
#include "geometry/solids/repair.h"
#include "tests/geometry/any_values.h"
#include "tests/geometry/crossing_judge.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

struct Shattered {
    explicit Shattered(const Mesh& mesh, const FractureOptions& options) {
        Context context;
        const Surface surface = surfaceFrom(mesh);
        const Shell solid = solidShell(surface, true, context);
        const auto cloud = pointCloudOf(solid, cloudSizeFor(options.pieces), context);
        for (const Shell& shell : fracture(solid, cloud, surface.source, options, context)) {
            meshes.push_back(dressedShell(shell, surface.source, {}, {}, context));
            moments.push_back(momentsOf(shell));
            volumes.conservativeResize(volumes.size() + 1);
            volumes.tail<1>() = volumeOf(meshes.back());
        }
        warnings = context.takeWarnings();
    }

    double medianLengthOverWidth() const {
        std::vector<double> ratios;
        for (const Moments& each : moments) {
            const Vec3 spreads = Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>()
                                     .computeDirect(each.covariance)
                                     .eigenvalues();
            ratios.push_back(std::sqrt(spreads[2] / spreads[1]));
        }
        std::ranges::sort(ratios);
        return ratios[ratios.size() / 2];
    }

    double areaOfAll(const std::string& material, Measured where = Measured::InSpace) const {
        double area = 0;
        for (const Mesh& mesh : meshes) {
            area += areaByMaterial(mesh, where)[material];
        }
        return area;
    }

    std::vector<Mesh> meshes;
    std::vector<Moments> moments;
    Eigen::ArrayXd volumes;
    std::vector<Message> warnings;
};

const Mesh& ball() {
    return sampleSolids()[2];
}

RC_GTEST_PROP(FractureProperty, GivesSoManyClosedIslandsThatDoNotCrossThemselves, ()) {
    const Mesh& solid = sampleSolids()[anyBetween(0, 5)];
    const auto seed = static_cast<std::uint64_t>(anyBetween(0, 1000));
    const Shattered result(solid, {.pieces = anyBetween(1, 9),
                                   .sizeVariation = anyShare(),
                                   .elongation = anyShare(),
                                   .roughness = anyShare(),
                                   .profile = seed % 3 == 0 ? wavyProfile() : roughProfile(),
                                   .seed = seed,
                                   .impact = {solid.positions[0].cast<double>(), 0.5},
                                   .impactStrength = anyShare()});
    for (const Mesh& mesh : result.meshes) {
        const Shell shell = shellOf(mesh);
        RC_ASSERT(isClosed(mesh) && volumeOf(mesh) > 0);
        RC_ASSERT(islandsOf(shell.points, shell.faces).size() == 1U);
        RC_ASSERT(judgedCrossings(mesh) == 0);
    }
    RC_ASSERT(std::abs(result.volumes.sum() / volumeOf(solid) - 1) < 1e-5);
}

TEST(Fracture, GivesExactlyAsManyPiecesAsAskedOfEverySolid) {
    for (const Mesh& solid : sampleSolids()) {
        for (const int pieces : {1, 2, 7, 61}) {
            EXPECT_EQ(Shattered(solid, {.pieces = pieces}).volumes.size(), pieces);
        }
    }
}

TEST(Fracture, TheJudgeSeesShellsThatCross) {
    const Mesh cube = sampleSolids()[0];
    EXPECT_GT(judgedCrossings(
                  bothOf(cube, solidShaped(Primitive::Cube, 3, Vec3f::Ones(), {0.3F, 0.4F, 0.5F}))),
              0);
    EXPECT_EQ(judgedCrossings(cube), 0);
}

TEST(Fracture, SizeVariationSetsTheSpreadOfVolumes) {
    const Eigen::ArrayXd even = Shattered(ball(), {.pieces = 48, .sizeVariation = 0}).volumes;
    const Eigen::ArrayXd uneven = Shattered(ball(), {.pieces = 48, .sizeVariation = 1}).volumes;
    EXPECT_LT(even.maxCoeff() / even.minCoeff(), 1.5);
    EXPECT_GT(std::sqrt((uneven - uneven.mean()).square().mean()), uneven.mean() / 2);
}

TEST(Fracture, ElongationGoesFromChunksToShards) {
    const double chunks = Shattered(ball(), {.pieces = 48}).medianLengthOverWidth();
    EXPECT_LT(chunks, 1.5);
    EXPECT_GT(Shattered(ball(), {.pieces = 48, .elongation = 1}).medianLengthOverWidth(),
              2 * chunks);
}

TEST(Fracture, AFlatCutHalvesABallInADiscAndARoughOneIsLarger) {
    const auto cutArea = [](double roughness) {
        const FractureOptions options{
            .pieces = 2, .sizeVariation = 0, .roughness = roughness, .profile = roughProfile()};
        return Shattered(ball(), options).areaOfAll("inside") / 2;
    };
    EXPECT_NEAR(cutArea(0), std::numbers::pi, 0.08);
    EXPECT_GT(cutArea(1), 1.03 * cutArea(0));
}

TEST(Fracture, OuterFacesKeepTheirAreaAndTheirUvs) {
    const Shattered whole(sampleSolids()[5], {.pieces = 1});
    const Shattered broken(sampleSolids()[5], {.pieces = 12, .profile = roughProfile()});
    EXPECT_NEAR(broken.areaOfAll("surface") / areaOf(sampleSolids()[5]), 1, 1e-5);
    EXPECT_NEAR(
        broken.areaOfAll("surface", Measured::InUvs) / whole.areaOfAll("surface", Measured::InUvs),
        1, 1e-4);
    EXPECT_GT(broken.areaOfAll("inside", Measured::InUvs), 0);
}

TEST(Fracture, PiecesNearTheImpactAreSmaller) {
    const Vec3 top(0, 1, 0);
    const Shattered result(
        ball(), {.pieces = 48, .sizeVariation = 0, .impact = {top, 0.5}, .impactStrength = 1});
    const auto [nearest, farthest] = std::ranges::minmax(
        result.moments, {}, [&](const Moments& each) { return (each.centre - top).norm(); });
    EXPECT_LT(10 * nearest.volume, farthest.volume);
}

TEST(Fracture, WhatLiesOutsideTheRegionStaysWhole) {
    const Sphere corner{{1, 1, 1}, 0.9};
    const Shattered result(sampleSolids()[0], {.pieces = 9, .roughness = 0, .region = corner});
    ASSERT_EQ(result.volumes.size(), 9);
    EXPECT_NEAR(8 - result.volumes.maxCoeff(), std::numbers::pi / 6 * std::pow(corner.radius, 3),
                0.01);
    EXPECT_EQ(judgedCrossings(result.meshes[0]), 0);
    EXPECT_THAT([] { Shattered(sampleSolids()[0], {.region = Sphere{{0, 0, 0}, 0.5}}); },
                ThrowsMessage<InvalidInput>(HasSubstr("wholly inside")));
    EXPECT_EQ(Shattered(sampleSolids()[0], {.region = Sphere{{5, 0, 0}, 0.5}}).warnings.size(), 1U);
}

TEST(Fracture, ASmallChangeOrADraftDoesNotReshuffleThePieces) {
    constexpr int seeds = 6;
    constexpr int pieces = 48;
    const auto shareThatStays = [](float widening, bool isDraft, std::uint64_t seedShift) {
        int stayed = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            FractureOptions options{.pieces = pieces, .profile = roughProfile(), .seed = seed};
            const Shattered before(solidShaped(Primitive::Vase), options);
            options.isDraft = isDraft;
            options.seed += seedShift;
            const Shattered after(solidShaped(Primitive::Vase, 24, {widening, 1, widening}),
                                  options);
            for (std::size_t piece = 0; piece < pieces; ++piece) {
                const Vec3 move = before.moments[piece].centre - after.moments[piece].centre;
                stayed += move.norm() < 0.06 ? 1 : 0;
            }
        }
        return static_cast<double>(stayed) / (seeds * pieces);
    };
    EXPECT_GT(shareThatStays(1, true, 0), 0.97);
    EXPECT_GT(shareThatStays(1.01F, true, 0), 0.75);
    EXPECT_LT(shareThatStays(1, true, 100), 0.1) << "another seed is a reshuffle";
}

TEST(Fracture, ACavityStaysEmpty) {
    const Mesh hollow = bothOf(sampleSolids()[0],
                               insideOut(solidShaped(Primitive::Cube, 3, Vec3f::Constant(0.5F))));
    for (const Mesh& mesh : {hollow, insideOut(hollow)}) {
        const Shattered result(mesh, {.pieces = 8});
        EXPECT_NEAR(result.volumes.sum(), 7, 1e-5);
        EXPECT_TRUE(result.warnings.empty());
    }
}

TEST(Mending, TurnsFacesAndClosesRoundingGapsWithoutAWord) {
    const Mesh& cube = sampleSolids()[0];
    Mesh mixed = cube;
    std::swap(mixed.triangles[3][1], mixed.triangles[3][2]);
    Mesh gapped = cube;
    gapped.positions[0].x() += 5e-7F;
    for (const Mesh& mesh : {insideOut(cube), mixed, gapped}) {
        const Shattered result(mesh, {.pieces = 4});
        EXPECT_NEAR(result.volumes.sum(), 8, 1e-4);
        EXPECT_TRUE(result.warnings.empty());
    }
}

TEST(Repair, FillsAHoleOrShowsIt) {
    Mesh open = sampleSolids()[0];
    open.triangles.resize(10);
    open.startsQuad.clear();
    const Shattered result(open, {.pieces = 4});
    EXPECT_NEAR(result.volumes.sum(), 8, 1e-5);
    EXPECT_EQ(result.warnings.size(), 1U);
    try {
        Context context;
        solidShell(surfaceFrom(open), false, context);
        ADD_FAILURE() << "it was not refused";
    } catch (const FlawedShape& error) {
        EXPECT_THAT(error.what(), HasSubstr("open"));
        EXPECT_EQ(error.flaws()->ends.size(), 4U);
    }
}

TEST(Repair, MergesShellsThatOverlapAndLeavesSeparateOnesAlone) {
    const auto withCubeAt = [](float place) {
        return Shattered(bothOf(sampleSolids()[0], solidShaped(Primitive::Cube, 3, Vec3f::Ones(),
                                                               Vec3f::Constant(place))),
                         {.pieces = 4});
    };
    const Shattered overlapping = withCubeAt(1);
    EXPECT_NEAR(overlapping.volumes.sum(), 15, 0.02);
    EXPECT_EQ(overlapping.warnings.size(), 1U);
    const Shattered apart = withCubeAt(3);
    EXPECT_NEAR(apart.volumes.sum(), 16, 1e-5);
    EXPECT_TRUE(apart.warnings.empty());
}

TEST(PointCloud, FillsASolidEvenly) {
    const std::vector<CloudPoint> cloud = pointCloudOf(shellOf(ball()), 8000, Context());
    const auto within = [&cloud](float radius) {
        double sum = 0;
        for (const CloudPoint& point : cloud) {
            sum += point.position.norm() < radius ? point.fullness : 0;
        }
        return sum;
    };
    EXPECT_NEAR(within(2), 8000, 3000);
    EXPECT_EQ(within(1), within(2));
    EXPECT_NEAR(within(0.5F) / within(2), 0.125, 0.01);
}

}  // namespace

}  // namespace formwright
