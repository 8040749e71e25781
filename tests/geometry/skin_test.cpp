#include <map>
#include <numbers>

#include <gtest/gtest.h>

#include "geometry/core/error.h"
#include "geometry/sculpting/volume_presets.h"
#include "tests/geometry/skin_measures.h"

namespace formwright::skinning {
namespace {

constexpr SkinOptions relaxedSkin{.skin = Skin::Relaxed};
constexpr SkinOptions publishedSkin{.skin = Skin::Relaxed, .keepVolume = false};
constexpr SkinOptions contouredSkin{.skin = Skin::Contoured};

Volume ballOfBlocks(int radius) {
    return blocksIn(cubeOfCells(-radius, radius - 1),
                    [=](const Cell& cell) { return centreOf(cell).norm() <= radius ? 1 : 0; });
}

struct Radii {
    double mean = 0;
    double deviation = 0;
};

/// Of the distinct points of a mesh, from the origin.
Radii radiiOf(const Mesh& mesh) {
    const Welding welding = weld(mesh);
    Eigen::ArrayXd radii(welding.pointCount);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        radii[welding.pointOfVertex[vertex]] = mesh.positions[vertex].norm();
    }
    return {radii.mean(), std::sqrt((radii - radii.mean()).square().mean())};
}

double distanceToVertices(const Mesh& mesh, const Vec3f& point) {
    float least = std::numeric_limits<float>::max();
    for (const Vec3f& position : mesh.positions) {
        least = std::min(least, (position - point).norm());
    }
    return least;
}

/// A box of one material on a slab of material 1. They meet at y = 0, and a side is at x = 15.
Volume boxOnSlab(int material) {
    return blocksIn({Cell(-30, -10, -30), Cell(29, 9, 29)}, [=](const Cell& cell) {
        const Vec3 reach = centreOf(cell).cwiseAbs();
        return cell.y() < 0 ? 1 : (std::max(reach.x(), reach.z()) < 15 ? material : 0);
    });
}

PalettePtr paletteOfStiffness(float stiffness) {
    const auto palette = std::make_shared<Palette>(*standardPalette());
    for (VoxelMaterial& material : *palette) {
        material.stiffness = stiffness;
    }
    return palette;
}

constexpr double tiltedHalfSide = 20;

const Eigen::Matrix3d& tiltOfCube() {
    static const Eigen::Matrix3d turn(Eigen::AngleAxisd(0.7, Vec3(1, 2, 0.5).normalized()));
    return turn;
}

double outsideTiltedCube(const Vec3& point) {
    return (tiltOfCube().transpose() * point).cwiseAbs().maxCoeff() - tiltedHalfSide;
}

TEST(BlockSkin, IsOccludedOnlyWhereABlockStandsOnAFloor) {
    const Volume floor = blocksIn({Cell(1, 1, 1), Cell(5, 2, 5)}, [](const Cell& cell) {
        return cell.y() == 1 || cell == Cell(3, 2, 3) ? 1 : 0;
    });
    const VoxelSkin skin = skinOf({.volume = floor, .voxelSize = 1}, nullptr, Context());
    const Mesh& mesh = *skin.tiles.at(0).mesh;
    const Eigen::AlignedBox3f foot(Vec3f(3, 2, 3), Vec3f(4, 2, 4));
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const int voxelsInFront = mesh.normals[vertex].y() > 0 ? 1 : 2;
        EXPECT_EQ(mesh.occlusion.at(vertex),
                  foot.contains(mesh.positions[vertex]) ? 85 * voxelsInFront : 0);
    }
}

TEST(RelaxedSkin, KeepsTheVolumeOfABallWithDensities) {
    for (const double radius : {4.0, 5.0, 7.3, 20.0}) {
        const Mesh ball = surfaceOf(ballVolume(radius), {.skin = Skin::Relaxed});
        EXPECT_NEAR(volumeOf(ball) / (4 * std::numbers::pi / 3 * std::pow(radius, 3)), 1, 0.04)
            << radius;
    }
}

TEST(BlockSkin, HasTheAreaAndTheVolumeOfItsVoxelsAcrossTiles) {
    const Volume box = blocksIn({Cell(-3, -2, -70), Cell(4, 0, 69)}, [](const Cell&) { return 1; });
    const Mesh mesh = surfaceOf(box, {});
    EXPECT_NEAR(volumeOf(mesh), 8 * 3 * 140, 1e-6);
    EXPECT_DOUBLE_EQ(areaOf(mesh), 2 * (8 * 3 + 8 * 140 + 3 * 140));
    EXPECT_TRUE(isClosedManifold(mesh));
}

TEST(BlockSkin, KeepsApartVoxelsThatShareOnlyAnEdge) {
    const Volume pair = blocksIn({Cell(-1, -1, 0), Cell(0, 0, 0)},
                                 [](const Cell& cell) { return cell.x() == cell.y() ? 1 : 0; });
    const Mesh mesh = surfaceOf(pair, {});
    EXPECT_EQ(weld(mesh).pointCount, 16U);
    EXPECT_TRUE(isClosedManifold(mesh));
}

// The expected radius comes from a separate implementation of the plain method.
TEST(RelaxedSkin, ShrinksABallAsThePlainMethodDoes) {
    const Radii radii = radiiOf(surfaceOf(ballOfBlocks(5), publishedSkin));
    EXPECT_NEAR(radii.mean, 4.655, 0.005);
    EXPECT_LT(radii.deviation, 0.025);
}

TEST(RelaxedSkin, KeepsABallRoundAndAsLargeAtAnySize) {
    for (const int radius : {3, 5, 8, 13, 40}) {
        const Volume ball = ballOfBlocks(radius);
        const Mesh mesh = surfaceOf(ball, relaxedSkin);
        EXPECT_NEAR(volumeOf(mesh) / static_cast<double>(ball.solidCount()), 1, 0.04) << radius;
        EXPECT_LT(radiiOf(mesh).deviation, 0.12) << radius;
    }
}

TEST(RelaxedSkin, KeepsHalfOfALoneStick) {
    const Volume stick = blocksIn({Cell(-10, 0, 0), Cell(9, 0, 0)}, [](const Cell&) { return 1; });
    EXPECT_GT(volumeOf(surfaceOf(stick, relaxedSkin)), 10);
    EXPECT_LT(volumeOf(surfaceOf(stick, publishedSkin)), 0.1);
}

TEST(RelaxedSkin, KeepsHalfTheThicknessOfAStickOnABall) {
    const Volume lollipop = blocksIn({Cell(-10, -10, -10), Cell(39, 9, 9)}, [](const Cell& cell) {
        return centreOf(cell).norm() < 10 || (cell.x() > 0 && cell.tail<2>().isZero()) ? 1 : 0;
    });
    const Mesh mesh = surfaceOf(lollipop, relaxedSkin);
    const double halfDiagonal = distanceToVertices(mesh, {25, 0.5, 0.5});
    EXPECT_GT(halfDiagonal * std::numbers::sqrt2, 0.5);
}

TEST(RelaxedSkin, KeepsACreaseOnlyWhereTautMaterialsMeet) {
    const Vec3f crease(15, 0, 0);
    for (const SkinOptions& options : {relaxedSkin, publishedSkin}) {
        EXPECT_LT(distanceToVertices(surfaceOf(boxOnSlab(2), options), crease), 0.01);
        const double rounded = distanceToVertices(surfaceOf(boxOnSlab(1), options), crease);
        EXPECT_GT(rounded, 0.25);
        const Mesh slack = surfaceOf(boxOnSlab(2), options, paletteOfStiffness(0));
        EXPECT_NEAR(distanceToVertices(slack, crease), rounded, 1e-4);
    }
}

TEST(RelaxedSkin, LeavesTheStiffestMaterialAsBlocks) {
    const Volume ball = ballOfBlocks(5);
    EXPECT_NEAR(areaOf(surfaceOf(ball, relaxedSkin, paletteOfStiffness(2))),
                areaOf(surfaceOf(ball, {})), 1e-3);
}

TEST(ContouredSkin, LiesOnASphereWithOrWithoutCrossings) {
    const auto sphere = [](const Vec3& point) { return point.norm() - 11.3; };
    for (const bool withCrossings : {true, false}) {
        const Radii radii = radiiOf(
            surfaceOf(sampledIn(cubeOfCells(-15, 14), sphere, withCrossings), contouredSkin));
        EXPECT_NEAR(radii.mean, 11.3, 0.02);
        EXPECT_LT(radii.deviation, 0.02);
    }
}

TEST(ContouredSkin, FindsTheCornersOfATiltedCubeAndSimplifiesItsFaces) {
    const Volume cube = sampledIn(cubeOfCells(-40, 39), outsideTiltedCube);
    const Mesh full = surfaceOf(cube, contouredSkin);
    const Mesh simple = surfaceOf(cube, {.skin = Skin::Contoured, .simplify = 0.04});
    EXPECT_LT(4 * simple.triangles.size(), full.triangles.size());
    for (const Mesh& mesh : {full, simple}) {
        EXPECT_TRUE(isClosedManifold(mesh));
        EXPECT_NEAR(volumeOf(mesh) / std::pow(2 * tiltedHalfSide, 3), 1, 1e-3);
        for (const Vec3f& position : mesh.positions) {
            ASSERT_NEAR(outsideTiltedCube(position.cast<double>()), 0, 0.1);
        }
        forEachCell(cubeOfCells(0, 1), [&](const Cell& cell) {
            const Vec3 corner = tiltOfCube() * (2 * cell - Cell::Ones()).cast<double>();
            EXPECT_LT(distanceToVertices(mesh, (tiltedHalfSide * corner).cast<float>()), 0.1);
        });
    }
}

TEST(Skin, GivesEachPointOfABallOneNormalWhereverTilesMeet) {
    const Volume ball =
        sampledIn(cubeOfCells(-24, 23), [](const Vec3& point) { return point.norm() - 20; });
    for (const SkinOptions& options : {relaxedSkin, publishedSkin, contouredSkin}) {
        const Mesh mesh = surfaceOf(ball, options);
        const Welding welding = weld(mesh);
        ASSERT_GT(mesh.positions.size(), welding.pointCount) << "tiles share points";
        std::map<std::uint32_t, Vec3f> firstNormals;
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const Vec3f& normal = mesh.normals[vertex];
            const auto first =
                firstNormals.try_emplace(welding.pointOfVertex[vertex], normal).first;
            ASSERT_EQ(normal, first->second);
            ASSERT_GT(normal.dot(mesh.positions[vertex].normalized()), 0.95);
        }
    }
}

TEST(Skin, RefusesOptionsOutOfRange) {
    const Volume ball = ballOfBlocks(2);
    EXPECT_THROW(surfaceOf(ball, {.skin = Skin::Relaxed, .iterations = 33}), InvalidInput);
    EXPECT_THROW(surfaceOf(ball, {.skin = Skin::Contoured, .simplify = -1}), InvalidInput);
    EXPECT_THROW(skinOf({ball, 0}, nullptr, Context()), InvalidInput);
}

}  // namespace
}  // namespace formwright::skinning
