#include <random>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/detail/noise.h"
#include "geometry/sculpting/filters.h"
#include "geometry/sculpting/volume_presets.h"
#include "tests/geometry/volume_measures.h"

namespace formwright::sculpted {
namespace {

Volume through(const Volume& volume, const Filter& filter) {
    return filtered(volume, filter, nullptr, Context());
}

Filter kernelOfOneTap(int tap, double weight) {
    Filter filter{.type = FilterType::Kernel};
    filter.kernel[tap] = weight;
    return filter;
}

TEST(VolumeFilter, ErodesAndDilatesABallIntoABall) {
    const Volume ball = ballVolume(20);
    for (const double change : {-16.0, -5.0, -0.3, 0.6, 5.0}) {
        const Volume result =
            through(ball, {.type = change < 0 ? FilterType::Erode : FilterType::Dilate,
                           .distance = std::abs(change)});
        EXPECT_FALSE(result.empty());
        EXPECT_LT(errorFromBall(result, 20 + change), 0.05) << change;
        EXPECT_LT(worstOf(result,
                          [](auto& point) {
                              return (point.position.normalized() - point.normal).norm();
                          }),
                  change < -10 ? 0.2 : 0.06)
            << change;
        EXPECT_EQ(staleCrossings(result), 0);
    }
}

TEST(VolumeFilter, DilatesABoxByEuclideanDistance) {
    const Volume rounded =
        through(sharpBox(centredBox(6), 3), {.type = FilterType::Dilate, .distance = 7});
    EXPECT_LT(worstOf(rounded,
                      [](const SurfacePoint& point) {
                          return (point.position.cwiseAbs().array() - 6).max(0).matrix().norm() - 7;
                      }),
              0.01);
    EXPECT_EQ(maskOfMaterial(rounded, 3).solidCount(), rounded.solidCount());
}

TEST(VolumeFilter, TakesWholeLayersOffPlainBlocks) {
    const Volume box = plainBox(centredBox(16));
    EXPECT_EQ(differingVoxels(through(box, {.type = FilterType::Erode}), plainBox(centredBox(15))),
              0);
    constexpr int roundedCorners = 8;
    EXPECT_EQ(differingVoxels(through(box, {.type = FilterType::Dilate}), plainBox(centredBox(17))),
              roundedCorners);
    EXPECT_EQ(through(box, {.type = FilterType::Hollow, .distance = 2}).solidCount(),
              32 * 32 * 32 - 28 * 28 * 28);
}

TEST(VolumeFilter, HollowsToAnEvenWall) {
    const Volume shell = through(ballVolume(40), {.type = FilterType::Hollow, .distance = 3});
    EXPECT_LT(worstOf(shell,
                      [](const SurfacePoint& point) {
                          return point.position.norm() -
                                 (point.normal.dot(point.position) > 0 ? 40 : 37);
                      }),
              0.03);
    EXPECT_EQ(shell.chunkAt(Cell::Zero()), nullptr);
}

TEST(VolumeFilter, GivesNewVoxelsTheNearestMaterial) {
    const Volume pair = withBox(sharpBox({Cell(-9, 0, 0), Cell(-5, 4, 4)}, 1), {.material = 2},
                                {Cell(4, 0, 0), Cell(8, 4, 4)});
    const Volume joined = through(pair, {.type = FilterType::Dilate, .distance = 6});
    EXPECT_EQ(joined.materialAt({-1, 2, 2}), 1);
    EXPECT_EQ(joined.materialAt({0, 2, 2}), 2);
}

TEST(VolumeFilter, MovesTheSurfaceByItsNoise) {
    const Filter noise{.distance = 4, .noiseSize = 10, .octaves = 2, .seed = 7};
    const Volume rough = through(ballVolume(18), noise);
    EXPECT_GT(errorFromBall(rough, 18), 1.5);
    EXPECT_LT(worstOf(rough,
                      [](const SurfacePoint& point) {
                          return point.position.norm() - 18 -
                                 4 * noiseAt(point.position / 10, 2, 7);
                      }),
              0.05);
}

TEST(VolumeFilter, KernelsKeepShiftAndFindEdges) {
    const Volume rock = rockVolume();
    EXPECT_TRUE(through(rock, kernelOfOneTap(13, 5)) == rock);
    const Volume box = plainBox(centredBox(16));
    EXPECT_TRUE(through(box, kernelOfOneTap(12, 1)) == shifted(box, Cell::UnitX()));
    EXPECT_TRUE(through(box, kernelOfOneTap(22, 1)) == shifted(box, -Cell::UnitZ()));
    Filter top = kernelOfOneTap(13, 1);
    top.kernel[16] = -1;
    EXPECT_EQ(through(plainBox(centredBox(48)), top).solidCount(), 96 * 96);
}

TEST(VolumeFilter, BlurShrinksABallByItsCurvatureAndSharpeningGrowsIt) {
    // A pass has a variance of a half, and moves the surface by that over the radius.
    const Volume blurred = through(ballVolume(10), {.type = FilterType::Blur, .passes = 8});
    EXPECT_LT(errorFromBall(blurred, std::sqrt(100 - 8)), 0.06);
    EXPECT_EQ(staleCrossings(blurred), 0);
    EXPECT_LT(errorFromBall(through(ballVolume(5), {.type = FilterType::Sharpen}), 5.1), 0.06);
}

TEST(VolumeFilter, IncrementalEqualsFullOnRandomStrokes) {
    Filter drift = kernelOfOneTap(26, 1);
    drift.passes = Filter::maxPasses;
    const std::vector<Filter> filters{{.distance = 2},
                                      {.type = FilterType::Blur, .passes = 2},
                                      {.type = FilterType::Sharpen},
                                      drift,
                                      {.type = FilterType::Erode, .distance = 1.5},
                                      {.type = FilterType::Dilate, .distance = 8},
                                      {.type = FilterType::Hollow, .distance = 2}};
    std::mt19937 random(3);
    for (const Filter& filter : filters) {
        const Volume start = withDab({}, {.size = 9}, {{-45, 0, 0}, {45, 3, 2}});
        DerivedVolume earlier{start, through(start, filter)};
        for (int step = 0; step < 4; ++step) {
            const Brush brush{.effect = static_cast<BrushEffect>(random() % 4),
                              .size = static_cast<int>(1 + random() % 9),
                              .material = 2};
            const Volume edited =
                dabbed(earlier.source, brush, {static_cast<double>(random() % 90) - 45, 4, 3});
            earlier = {edited, filtered(edited, filter, &earlier, Context())};
            ASSERT_TRUE(earlier.result == through(edited, filter)) << static_cast<int>(filter.type);
            ASSERT_EQ(staleCrossings(earlier.result), 0);
        }
    }
}

TEST(VolumeFilter, WithinAMaskLeavesTheOtherVoxelsAlone) {
    const Volume ball = ballVolume(14);
    const Volume mask = maskOfBox(ball, {Cell(0, -99, -99), Cell(99, 99, 99)});
    for (const FilterType type : {FilterType::Dilate, FilterType::Erode, FilterType::Noise,
                                  FilterType::Hollow, FilterType::Blur}) {
        const Filter filter{.type = type, .distance = 3, .passes = 6};
        const Volume part = filteredWithin(ball, mask, filter, Context());
        const CellBox left(Cell::Constant(-99), Cell(-2, 99, 99));
        const CellBox right(Cell(1, -99, -99), Cell::Constant(99));
        EXPECT_EQ(differingVoxels(clipped(part, left), clipped(ball, left)), 0);
        EXPECT_EQ(differingVoxels(clipped(part, right), clipped(through(ball, filter), right)), 0);
        EXPECT_EQ(staleCrossings(part), 0);
    }
}

TEST(VolumeFilter, RefusesBadInputAndStops) {
    const Volume ball = ballVolume(5);
    EXPECT_THROW(through(ball, {.distance = 17}), InvalidInput);
    EXPECT_THROW(through(ball, {.noiseSize = 0}), InvalidInput);
    EXPECT_THROW(through(ball, {.type = FilterType::Blur, .passes = 17}), InvalidInput);
    EXPECT_THROW(through(ball, kernelOfOneTap(0, std::nan(""))), InvalidInput);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(filtered(ball, {}, nullptr, Context(stop.get_token())), Cancelled);
}

}  // namespace
}  // namespace formwright::sculpted
