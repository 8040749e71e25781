#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/sculpting/combine.h"
#include "geometry/sculpting/masks.h"
#include "geometry/sculpting/volume_presets.h"
#include "tests/geometry/volume_measures.h"

namespace formwright::sculpted {
namespace {

const Affine oddTurn(Eigen::AngleAxisd(0.6, Vec3(1, 2, 3).normalized()));

Volume under(const Volume& volume, const Affine& map) {
    return resampled(volume, map, Context());
}

double outsideCube(const Vec3& point, double half) {
    return point.cwiseAbs().maxCoeff() - half;
}

TEST(VolumeCombination, HasTheSurfaceOfItsSet) {
    const Volume cube = sharpBox(centredBox(16), 2);
    const Volume ball = ballVolume(20);
    for (const Combination combination :
         {Combination::Union, Combination::Subtract, Combination::Intersect}) {
        const Volume result = combined(cube, ball, combination, Context());
        EXPECT_EQ(staleCrossings(result), 0);
        EXPECT_EQ(result.materialAt(Cell::Zero()), combination == Combination::Subtract ? air : 2);
        EXPECT_LT(worstOf(result,
                          [combination](const SurfacePoint& point) {
                              const double flat = outsideCube(point.position, 16);
                              const double round = point.position.norm() - 20;
                              return combination == Combination::Union
                                         ? std::min(flat, round)
                                         : std::max(flat, combination == Combination::Subtract
                                                              ? -round
                                                              : round);
                          }),
                  2e-3);
    }
    EXPECT_TRUE(combined(ball, ball, Combination::Union, Context()) == ball);
    EXPECT_TRUE(combined(ball, ball, Combination::Subtract, Context()).empty());
    EXPECT_TRUE(combined(ball, {}, Combination::Intersect, Context()) == Volume());
}

TEST(Resampling, LosesNothingInQuarterTurnsAndMirrors) {
    const Volume rock = rockVolume();
    const Affine map = Eigen::Translation3d(5, -21, 16) *
                       Eigen::AngleAxisd(radians(90), Vec3::UnitX()) *
                       Eigen::Scaling(Vec3(-1, 1, 1));
    const Volume turned = under(rock, map);
    forEachCell(rock.bounds(), [&](const Cell& cell) {
        ASSERT_EQ(turned.densityAt(cellAt(map * centreOf(cell))), rock.densityAt(cell));
    });
    EXPECT_EQ(staleCrossings(turned), 0);
    EXPECT_TRUE(under(turned, map.inverse()) == rock);
}

TEST(Resampling, KeepsABallRoundAtAnyScale) {
    for (const double scale : {0.3, 1.0, 2.5}) {
        const Volume ball = under(ballVolume(12), oddTurn * Eigen::Scaling(scale));
        EXPECT_FALSE(ball.empty());
        EXPECT_LT(errorFromBall(ball, 12 * scale), 0.05 * scale) << scale;
        EXPECT_EQ(staleCrossings(ball), 0);
    }
}

TEST(Resampling, KeepsTheEdgesOfATiltedCubeSharp) {
    const Volume tilted = under(sharpBox(centredBox(10)), oddTurn);
    const Affine back = oddTurn.inverse();
    EXPECT_LT(worstOf(tilted, [&](auto& point) { return outsideCube(back * point.position, 10); }),
              0.01);
    EXPECT_LT(worstOf(tilted,
                      [&](auto& point) { return (back * point.normal).template lpNorm<1>() - 1; }),
              0.01);
    const Affine twiceBack = back * back;
    EXPECT_LT(worstOf(under(tilted, oddTurn),
                      [&](auto& point) { return outsideCube(twiceBack * point.position, 10); }),
              0.25);
}

TEST(Resampling, ScalesPlainBlocksAsBlocks) {
    const auto pattern = [](const Cell& cell) { return hashOf(cell[0], cell[1], cell[2]).low % 3; };
    const Volume doubled = under(blocksIn(centredBox(4), pattern), Affine(Eigen::Scaling(2.0)));
    EXPECT_EQ(differingVoxels(
                  doubled, blocksIn(centredBox(8),
                                    [&](const Cell& cell) { return pattern(coarser(cell, 1)); })),
              0);
}

TEST(Resampling, RefusesFlatAndHugeMaps) {
    const Volume ball = ballVolume(5);
    EXPECT_THROW(under(ball, Affine(Eigen::Scaling(Vec3(1, 0, 1)))), InvalidInput);
    EXPECT_THROW(under(ball, Affine(Eigen::Scaling(1e4))), LimitExceeded);
    EXPECT_THROW(under(ball, Affine(Eigen::Translation3d(1e9, 0, 0))), LimitExceeded);
}

TEST(VoxelsCombination, PlacesTheSecondInMetresAndKeepsItsColours) {
    auto palette = std::make_shared<Palette>(*standardPalette());
    (*palette)[1].look.colour = {1, 0, 1};
    const Voxels first{sharpBox(centredBox(4)), 0.1};
    const Voxels second{sharpBox(centredBox(1)), 0.2, palette};
    Context context;
    const Voxels both = combined(
        first, resampled(second, Affine(Eigen::Translation3d(1, 0, 0)), first.voxelSize, context),
        Combination::Union, context);
    EXPECT_EQ(both.volume.solidCount(), 512 + 64);
    const Material& own = (*both.palette)[both.volume.materialAt(Cell::Zero())].look;
    const Material& added = (*both.palette)[both.volume.materialAt({11, 1, 1})].look;
    EXPECT_EQ(own, (*standardPalette())[1].look);
    EXPECT_EQ(added.colour, Vec3f(1, 0, 1));
    EXPECT_NE(added.name, own.name);
    EXPECT_TRUE(context.takeWarnings().empty());
}

TEST(VoxelsCombination, TakesTheNearestColourWhenThePaletteIsFull) {
    auto palette = std::make_shared<Palette>(*standardPalette());
    (*palette)[1].look.colour = (*palette)[natural::Grass].look.colour;
    const Voxels first{
        blocksIn({Cell(1, 5, 0), Cell(255, 5, 0)}, [](const Cell& cell) { return cell.x(); })};
    Context context;
    const Voxels both =
        combined(first, {plainBox(centredBox(1)), 0.1, palette}, Combination::Union, context);
    EXPECT_EQ(both.volume.materialAt(Cell::Zero()), natural::Grass);
    EXPECT_EQ(context.takeWarnings().size(), 1U);
}

TEST(VolumePreset, BallHasTheVolumeOfItsRadius) {
    EXPECT_NEAR(static_cast<double>(ballVolume(30).solidCount()), 36'000 * std::numbers::pi, 300);
    EXPECT_THROW(ballVolume(0), InvalidInput);
    EXPECT_THROW(ballVolume(1e5), LimitExceeded);
}

TEST(VolumePreset, RockAndColumnStandOnTheGround) {
    const Volume rock = rockVolume();
    EXPECT_EQ(rock.bounds().min().y(), 0);
    EXPECT_NEAR(rock.bounds().sizes().maxCoeff(), 40, 6);
    const Volume column = columnVolume();
    EXPECT_EQ(column.bounds().min().y(), 0);
    EXPECT_EQ(column.bounds().max().y(), 63);
    EXPECT_EQ(column.materialAt({0, 2, 0}), natural::Stone);
    EXPECT_EQ(column.materialAt({0, 32, 0}), natural::Marble);
    EXPECT_EQ(staleCrossings(rock) + staleCrossings(column), 0);
}

TEST(VolumePreset, TerrainFillsItsSquareAndHasAllItsMaterials) {
    for (const int side : {1, 37, 128}) {
        const Volume terrain = terrainVolume(side);
        EXPECT_EQ(terrain.bounds().min(), Cell(-side / 2, 0, -side / 2));
        EXPECT_LT(terrain.bounds().max().y(), side);
        EXPECT_EQ(faceAt(terrain, Cell::Zero(), -Cell::UnitY(), false).solidCount(), side * side);
        EXPECT_EQ(staleCrossings(terrain), 0);
    }
    const Volume terrain = terrainVolume(128);
    for (const MaterialId material :
         {natural::Grass, natural::Earth, natural::Stone, natural::Sand, natural::Snow}) {
        EXPECT_GT(maskOfMaterial(terrain, material).solidCount(), 300) << +material;
    }
    EXPECT_THROW(terrainVolume(100'000), LimitExceeded);
}

}  // namespace
}  // namespace formwright::sculpted
