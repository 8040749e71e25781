#include "geometry/sculpting/brush.h"

#include <random>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/sculpting/volume_presets.h"
#include "tests/geometry/volume_measures.h"

namespace formwright::sculpted {
namespace {

Brush brushOf(BrushEffect effect, int size, BrushShape shape = BrushShape::Sphere) {
    return {.effect = effect, .shape = shape, .size = size};
}

std::int64_t countOfSnappedDab(BrushShape shape, int size) {
    return dabbed({}, brushOf(BrushEffect::Add, size, shape),
                  snappedCentre({-0.3, 15.8, 7.1}, size))
        .solidCount();
}

/// Dabs of every effect, shape and small size about the origin.
Volume afterRandomStrokes(Volume volume, unsigned seed, std::bitset<3> mirror) {
    std::mt19937 random(seed);
    const auto point = [&random](double spread) {
        Vec3 result;
        for (double& coordinate : result) {
            coordinate = spread * (static_cast<double>(random() % 2001) / 1000 - 1);
        }
        return result;
    };
    for (int step = 0; step < 18; ++step) {
        const Brush brush{.effect = static_cast<BrushEffect>(step % 6),
                          .shape = static_cast<BrushShape>(random() % 3),
                          .size = static_cast<int>(1 + random() % 14),
                          .material = static_cast<MaterialId>(1 + step),
                          .mirror = mirror};
        const Vec3 from = random() % 2 == 0 ? point(14) : snappedCentre(point(14), brush.size);
        volume = withDab(volume, brush, {from, from + point(5), point(1).normalized(), from});
    }
    return volume;
}

/// Of the surface that looks up, within a distance of the y axis.
std::vector<double> heightsNearAxis(const Volume& volume, double distance) {
    std::vector<double> heights;
    for (const auto& [position, normal] : surfaceOf(volume)) {
        if (normal.y() > 0 && std::hypot(position.x(), position.z()) < distance) {
            heights.push_back(position.y());
        }
    }
    return heights;
}

/// Matches heights, if there are some and all are near 0.
auto areLevelWithin(double tolerance) {
    return testing::AllOf(testing::Not(testing::IsEmpty()),
                          testing::Each(testing::DoubleNear(0, tolerance)));
}

const CellBox groundBox(Cell(-24, -12, -24), Cell(23, -1, 23));

TEST(Brush, SnappedSmallSizesAreTheSymmetricalShapes) {
    EXPECT_EQ(snappedCentre({0.4, -0.6, 2}, 2), Vec3(0, -1, 2));
    EXPECT_EQ(snappedCentre({0.1, -0.1, 2.9}, 3), Vec3(0.5, -0.5, 2.5));
    EXPECT_EQ(countOfSnappedDab(BrushShape::Sphere, 1), 1);
    EXPECT_EQ(countOfSnappedDab(BrushShape::Sphere, 2), 8);
    EXPECT_EQ(countOfSnappedDab(BrushShape::Sphere, 3), 27 - 8);
    EXPECT_EQ(countOfSnappedDab(BrushShape::Cube, 5), 125);
    EXPECT_EQ(countOfSnappedDab(BrushShape::Cylinder, 4), 4 * (16 - 4));
}

TEST(Brush, OfSizeOneDrawsPlainBlocksJoinedByFaces) {
    const Volume line = withDab({}, {}, {{-20.5, 3.5, 0.5}, {17.5, -9.5, 30.5}});
    EXPECT_EQ(line.solidCount(), 1 + 38 + 13 + 30);
    EXPECT_TRUE(withFlood(line, brushOf(BrushEffect::Erase, 1), {-21, 3, 0}) == Volume());
    for (const auto& [place, chunk] : line.chunks()) {
        EXPECT_TRUE(chunk->densities().empty() && chunk->crossings().empty());
    }
}

TEST(Brush, SweepsASphereIntoAnExactCapsule) {
    const Vec3 from(-30.2, 1.3, 4);
    const Vec3 way(71, 40.5, -33);
    const Volume capsule = withDab({}, brushOf(BrushEffect::Add, 9), {from, from + way});
    const auto fromLine = [&](const Vec3& point) {
        return Vec3(point - from -
                    std::clamp((point - from).dot(way) / way.squaredNorm(), 0.0, 1.0) * way);
    };
    EXPECT_LT(worstOf(capsule, [&](auto& point) { return fromLine(point.position).norm() - 4.5; }),
              2e-3);
    EXPECT_LT(worstOf(capsule,
                      [&](auto& point) {
                          return (fromLine(point.position).normalized() - point.normal).norm();
                      }),
              1e-3);
}

TEST(Brush, SweepsEachShapeThroughItsShadowTimesTheWay) {
    const Vec3 from(0.13, 0.27, 0.41);
    const Vec3 way(60, 45, -20);
    const double disc = std::numbers::pi * 36;
    const auto sweptCount = [&](BrushShape shape) {
        return static_cast<double>(
            withDab({}, brushOf(BrushEffect::Add, 12, shape), {from, from + way}).solidCount());
    };
    EXPECT_NEAR(sweptCount(BrushShape::Cube), 144 * (12 + way.lpNorm<1>()), 100);
    EXPECT_NEAR(sweptCount(BrushShape::Cylinder), disc * (12 + 45) + 144 * std::hypot(60, 20), 100);
}

TEST(Brush, TouchesOnlyTheChunksNearALongLine) {
    const Volume line =
        withDab({}, brushOf(BrushEffect::Add, 3), {Vec3::Zero(), {1600, 1500, 1400}});
    EXPECT_LT(line.chunks().size(), 10U * 100);
}

TEST(Brush, CutsASphereOutOfACubeWithBothSurfacesExact) {
    const Vec3 centre(9.3, 8.1, 10);
    const Volume cube =
        dabbed({}, brushOf(BrushEffect::Add, 20, BrushShape::Cube), {0.2, 0.2, 0.2});
    const Volume cut = dabbed(cube, brushOf(BrushEffect::Erase, 15), centre);
    EXPECT_LT(worstOf(cut,
                      [&](const SurfacePoint& point) {
                          const Vec3 inCube = point.position.array() - 0.2;
                          int axis = 0;
                          const double flat = 10 - inCube.cwiseAbs().maxCoeff(&axis);
                          const double round = (point.position - centre).norm() - 7.5;
                          const Vec3 normal = flat < round ? Vec3(inCube[axis] * Vec3::Unit(axis))
                                                           : Vec3(centre - point.position);
                          return std::abs(std::min(flat, round)) +
                                 (normal.normalized() - point.normal).norm();
                      }),
              3e-3);
}

TEST(Brush, LeavesTheFacesOfPlainBlocksHalfWay) {
    const Volume added = dabbed(plainBox(groundBox), brushOf(BrushEffect::Add, 10), {0, 2, 0});
    EXPECT_LT(worstOf(added,
                      [](const SurfacePoint& point) {
                          const Vec3& at = point.position;
                          const double ball = (at - Vec3(0, 2, 0)).norm() - 5;
                          return std::hypot(at.x(), at.z()) < 12 && at.y() > -5
                                     ? std::min(ball, at.y())
                                     : 0;
                      }),
              2e-3);
}

TEST(Brush, AddsOnlyInTheAirAndPaintsOnlyMaterials) {
    const Volume ball = ballVolume(8);
    const Volume added = dabbed(ball, {.size = 8, .material = 9}, {8, 0, 0});
    EXPECT_EQ(added.materialAt({6, 0, 0}), 1);
    EXPECT_EQ(added.materialAt({9, 0, 0}), 9);
    const Volume painted =
        dabbed(ball, {.effect = BrushEffect::Paint, .size = 8, .material = 9}, {8, 0, 0});
    EXPECT_EQ(painted.materialAt({6, 0, 0}), 9);
    EXPECT_TRUE(withBox(painted, {.effect = BrushEffect::Paint}, centredBox(99)) == ball);
}

TEST(Brush, ThatChangesNothingGivesAnEqualVolume) {
    const Volume ground = sharpBox(groundBox);
    EXPECT_TRUE(dabbed(ground, brushOf(BrushEffect::Add, 8), {0, -4.2, 0}) == ground);
    EXPECT_TRUE(dabbed(ground, brushOf(BrushEffect::Erase, 8), {0, 4.2, 0}) == ground);
    EXPECT_TRUE(dabbed(ground, brushOf(BrushEffect::Smooth, 8), Vec3::Zero()) == ground);
    EXPECT_TRUE(dabbed(ground, brushOf(BrushEffect::Flatten, 8), Vec3::Zero()) == ground);
    EXPECT_TRUE(dabbed(ground, brushOf(BrushEffect::Noise, 8), {0, 30, 0}) == ground);
    const Volume once = dabbed(ground, brushOf(BrushEffect::Add, 8), {0.3, 1, 0});
    EXPECT_TRUE(dabbed(once, brushOf(BrushEffect::Add, 8), {0.3, 1, 0}) == once);
}

TEST(Brush, LeavesAloneWhatIsOutsideItsLimits) {
    const Volume ball = ballVolume(10);
    for (int effect = 0; effect < 6; ++effect) {
        Brush brush{
            .effect = static_cast<BrushEffect>(effect), .size = 14, .material = 2, .strength = 1};
        brush.limits.max().x() = 1;
        const Volume after = dabbed(ball, brush, {0, 9, 0});
        EXPECT_FALSE(after == ball) << effect;
        forEachCell({Cell(2, 0, -12), Cell(12, 20, 12)}, [&](const Cell& cell) {
            ASSERT_EQ(after.materialAt(cell), ball.materialAt(cell)) << effect;
            ASSERT_EQ(after.densityAt(cell), ball.densityAt(cell)) << effect;
        });
    }
}

TEST(Brush, LeavesNoStaleCrossing) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        EXPECT_EQ(staleCrossings(afterRandomStrokes(sharpBox(groundBox), seed, {})), 0) << seed;
    }
}

TEST(Brush, MirrorsEveryEffectExactly) {
    for (unsigned axes = 1; axes < 8; ++axes) {
        const Volume volume = afterRandomStrokes(sharpBox(centredBox(9)), axes, axes);
        EXPECT_EQ(staleCrossings(volume), 0);
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_EQ(flipped(volume, axis) == volume, (axes >> axis & 1) != 0) << axes << axis;
        }
    }
}

TEST(Brush, GivesTheSameBytesOnOneThread) {
    const Volume parallel = afterRandomStrokes(ballVolume(12), 1, 1);
    setThreadLimit(1);
    EXPECT_TRUE(afterRandomStrokes(ballVolume(12), 1, 1) == parallel);
    setThreadLimit(0);
}

TEST(Brush, RefusesBadInput) {
    EXPECT_THROW(dabbed({}, {.size = maxBrushSize + 1}, Vec3::Zero()), InvalidInput);
    EXPECT_THROW(dabbed({}, {.material = air}, Vec3::Zero()), InvalidInput);
    EXPECT_THROW(dabbed({}, {.effect = BrushEffect::Noise, .strength = 2}, Vec3::Zero()),
                 InvalidInput);
    EXPECT_THROW(dabbed({}, {.size = 4}, Vec3::Constant(std::nan(""))), LimitExceeded);
    EXPECT_THROW(withDab({}, {.size = maxBrushSize}, {Vec3::Zero(), Vec3::Constant(1e6)}),
                 LimitExceeded);
    EXPECT_THROW(sharpBox(centredBox(100'000)), LimitExceeded);
}

TEST(SoftBrush, SmoothsAwayTheCornerAndTheBumpsOfPlainBlocks) {
    Volume volume = dabbed(plainBox(groundBox), {}, {0.5, 0.5, 0.5});
    for (int pass = 0; pass < 4; ++pass) {
        volume = dabbed(volume, brushOf(BrushEffect::Smooth, 10), Vec3::Zero());
        volume = dabbed(volume, brushOf(BrushEffect::Smooth, 10), {24, 0, 24});
    }
    EXPECT_EQ(volume.materialAt({23, -1, 23}), air);
    EXPECT_THAT(heightsNearAxis(volume, 10), areLevelWithin(0.2));
}

TEST(SoftBrush, KeepsABallSmoothAsItShrinksIt) {
    Volume ball = ballVolume(8);
    for (int pass = 0; pass < 3; ++pass) {
        ball = dabbed(ball, {.effect = BrushEffect::Smooth, .size = 60, .strength = 0.1},
                      Vec3::Zero());
    }
    ASSERT_FALSE(ball.empty());
    const double radius = surfaceOf(ball).front().position.norm();
    EXPECT_LT(radius, 7.5);
    EXPECT_LT(errorFromBall(ball, radius), 0.25);
    EXPECT_LT(
        worstOf(ball,
                [](auto& point) { return (point.position.normalized() - point.normal).norm(); }),
        0.15);
}

TEST(SoftBrush, FlattensAHillAndFillsAPitFarDeeperThanDensitiesReach) {
    for (const BrushEffect effect : {BrushEffect::Add, BrushEffect::Erase}) {
        Volume volume = dabbed(sharpBox(groundBox), brushOf(effect, 16), Vec3::Zero());
        for (int pass = 0; pass < 20; ++pass) {
            volume = dabbed(volume, brushOf(BrushEffect::Flatten, 32), Vec3::Zero());
        }
        EXPECT_THAT(heightsNearAxis(volume, 6), areLevelWithin(0.05));
        EXPECT_EQ(volume.bounds().min(), groundBox.min());
    }
}

TEST(SoftBrush, RoughensPlainBlocksByItsSeedAndOnlyUnderTheBrush) {
    Volume volume = plainBox(groundBox);
    Brush brush = brushOf(BrushEffect::Noise, 16);
    for (int pass = 0; pass < 5; ++pass) {
        volume = dabbed(volume, brush, Vec3::Zero());
    }
    EXPECT_GT(differingVoxels(volume, plainBox(groundBox)), 20);
    EXPECT_LT(worstOf(volume,
                      [](const SurfacePoint& point) {
                          const double out = point.position.norm();
                          return out > 8.5 && out < 11 ? point.position.y() : 0;
                      }),
              1e-3);
    const Volume first = dabbed(volume, brush, Vec3::Zero());
    ++brush.seed;
    EXPECT_FALSE(dabbed(volume, brush, Vec3::Zero()) == first);
}

}  // namespace
}  // namespace formwright::sculpted
