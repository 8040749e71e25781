#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/sculpting/masks.h"
#include "geometry/sculpting/volume_presets.h"
#include "geometry/sculpting/volume_ray.h"
#include "tests/geometry/volume_measures.h"

namespace formwright::sculpted {
namespace {

const Brush erasing{.effect = BrushEffect::Erase};
const CellBox everywhere = Brush().limits;

bool hasOnlyBlockFaces(const Volume& volume) {
    return worstOf(volume, [](const SurfacePoint& point) {
               const double level = point.position.dot(point.normal);
               return point.normal.lpNorm<1>() - 1 + std::abs(level - std::round(level));
           }) == 0;
}

/// A slab whose top is at y = 0, of material 1 where x is below 0 and of 2 elsewhere.
Volume twoToneSlab() {
    return withBox(sharpBox({Cell(-20, -3, -20), Cell(19, -1, 19)}),
                   {.effect = BrushEffect::Paint, .material = 2},
                   {Cell(0, -9, -99), Cell(99, 9, 99)});
}

TEST(BoxTool, AddsAndErasesWithSharpFaces) {
    const Volume box = withBox(sharpBox({Cell(-20, 0, 3), Cell(31, 15, 9)}), erasing,
                               {Cell(0, 10, -5), Cell(15, 40, 40)});
    EXPECT_EQ(box.solidCount(), 7 * (52 * 16 - 16 * 6));
    EXPECT_TRUE(hasOnlyBlockFaces(box));
    EXPECT_EQ(staleCrossings(box), 0);
    EXPECT_TRUE(withBox(box, erasing, everywhere) == Volume());
    EXPECT_TRUE(withBox(ballVolume(6), erasing, centredBox(6)) == Volume());
}

TEST(BoxTool, MirrorsAndKeepsWhatWasSolid) {
    const Volume boxes =
        withBox(sharpBox(centredBox(2), 5), {.mirror = 0b101}, {Cell(1, 0, 1), Cell(4, 0, 6)});
    EXPECT_EQ(boxes.solidCount(), 64 + 4 * 23);
    EXPECT_EQ(boxes.materialAt({1, 0, 1}), 5);
    EXPECT_EQ(boxes.materialAt({-5, 0, -7}), 1);
}

TEST(FaceTool, FindsWhatIsJoinedInOnePlane) {
    const Volume slab = twoToneSlab();
    EXPECT_EQ(faceAt(slab, {3, -1, 3}, Cell::UnitY(), false).solidCount(), 1600);
    EXPECT_EQ(faceAt(slab, {3, -1, 3}, Cell::UnitY(), true).solidCount(), 800);
    EXPECT_EQ(faceAt(slab, {-20, -2, 3}, -Cell::UnitX(), false).solidCount(), 120);
    EXPECT_TRUE(faceAt(slab, {3, -2, 3}, Cell::UnitY(), false).empty());
    const Volume walled = withBox(slab, {}, {Cell(-20, 0, 9), Cell(19, 0, 9)});
    EXPECT_EQ(faceAt(walled, {3, -1, 15}, Cell::UnitY(), false).solidCount(), 400);
    EXPECT_THROW(faceAt(slab, {3, -1, 3}, {1, 1, 0}, false), InvalidInput);
}

TEST(FaceTool, ExtrudesErasesAndPaints) {
    const Volume slab = twoToneSlab();
    const Cell down = -Cell::UnitY();
    const Volume face = faceAt(slab, {0, -3, 0}, down, false);
    const Volume thick = withFaceExtruded(slab, {.material = 7}, face, down, 40);
    EXPECT_EQ(thick.solidCount(), 1600 * 43);
    EXPECT_EQ(thick.materialAt({-1, -43, 5}), 1);
    EXPECT_EQ(thick.materialAt({0, -43, 5}), 2);
    EXPECT_TRUE(hasOnlyBlockFaces(thick));
    EXPECT_EQ(withFaceExtruded(slab, erasing, face, down, 2).bounds().min().y(), -1);
    const Brush painting{.effect = BrushEffect::Paint, .material = 7};
    EXPECT_EQ(maskOfMaterial(withFaceExtruded(slab, painting, face, down, 9), 7).solidCount(),
              1600);
    EXPECT_THROW(withFaceExtruded(slab, {}, face, down, 2'000'000'000), LimitExceeded);
}

TEST(FaceTool, MirrorsOntoTheFaceOpposite) {
    const Volume slab = twoToneSlab();
    const Volume face = faceAt(slab, {19, -1, 0}, Cell::UnitX(), false);
    const Volume wide = withFaceExtruded(slab, {.mirror = 1}, face, Cell::UnitX(), 3);
    EXPECT_EQ(wide.solidCount(), 46 * 120);
    EXPECT_EQ(wide.materialAt({-23, -1, 0}), 1);
}

TEST(FloodTool, ReachesWhatASearchVoxelByVoxelDoes) {
    const CellBox box = centredBox(20);
    const Volume maze = blocksIn(box, [](const Cell& cell) {
        return cell.isZero() || hashOf(cell[0], cell[1], cell[2]).low % 100 < 40 ? 1 : 2;
    });
    const CellNumbering cells(box);
    std::vector<bool> seen(cells.count);
    const Cell start(0, 0, 0);
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (maze.materialAt(cell) == 1 && !seen[cells.indexOf(cell)]) {
            seen[cells.indexOf(cell)] = true;
            for (int side = 0; side < 6; ++side) {
                open.emplace_back(cell + (side < 3 ? 1 : -1) * Cell::Unit(side % 3));
            }
        }
    }
    ASSERT_GT(std::count(seen.begin(), seen.end(), true), 1000);
    const Volume expected = blocksIn(box, [&](const Cell& cell) {
        return seen[cells.indexOf(cell)] ? 3 : maze.materialAt(cell);
    });
    EXPECT_TRUE(withFlood(maze, {.effect = BrushEffect::Paint, .material = 3}, start) == expected);
}

TEST(FloodTool, FillsABasinToItsLevelUnlessItLeaks) {
    const Volume basin =
        withBox(sharpBox(centredBox(20)), erasing, {Cell(-18, -18, -18), Cell(17, 30, 17)});
    const Volume full = withFlood(basin, {.material = 4}, {0, 5, 0});
    EXPECT_EQ(maskOfMaterial(full, 4).solidCount(), 36 * 36 * 24);
    const Volume holed = withBox(basin, erasing, {Cell(0, 0, 0), Cell(30, 0, 0)});
    EXPECT_THROW(withFlood(holed, {}, {0, 5, 0}), InvalidInput);
    EXPECT_EQ(withFlood(holed, {}, {0, -1, 0}).solidCount() - holed.solidCount(), 36 * 36 * 18);
    EXPECT_THROW(withFlood(basin, {}, {0, 20, 0}), InvalidInput);
}

TEST(Masks, CombineAsSets) {
    const Volume slab = twoToneSlab();
    const Volume right = maskOfMaterial(slab, 2);
    const Volume front = maskOfBox(slab, {Cell(-99, -99, 10), Cell(99, 99, 99)});
    EXPECT_EQ(maskUnion(right, front).solidCount(), 3 * (800 + 200));
    EXPECT_EQ(maskDifference(right, front).solidCount(), 3 * 600);
    EXPECT_EQ(maskIntersection(right, front).solidCount(), 3 * 200);
    EXPECT_TRUE(maskOfMaterial(slab, air).empty());
}

TEST(Masks, SplitABallIntoPartsThatKeepTheirSurface) {
    const Volume ball = ballVolume(20);
    const Volume mask = maskOfBox(ball, {Cell(-99, 0, -99), Cell(99, 99, 99)});
    for (const Volume& half : {maskedPart(ball, mask), withoutMasked(ball, mask)}) {
        EXPECT_EQ(2 * half.solidCount(), ball.solidCount());
        EXPECT_EQ(staleCrossings(half), 0);
        EXPECT_LT(worstOf(half,
                          [](const SurfacePoint& point) {
                              return point.position.y() == 0 ? std::abs(point.normal.y()) - 1
                                                             : point.position.norm() - 20;
                          }),
                  2e-3);
    }
    EXPECT_TRUE(maskedPart(ball, maskOfBox(ball, everywhere)) == ball);
    EXPECT_TRUE(withoutMasked(ball, maskOfBox(ball, everywhere)) == Volume());
}

TEST(Masks, ShiftWithoutLoss) {
    const Volume ball = ballVolume(9);
    for (const Cell& offset : {Cell(7, -25, 9), Cell(-32, 16, 0)}) {
        const Volume moved = shifted(ball, offset);
        EXPECT_LT(worstOf(moved,
                          [&](auto& point) {
                              return (point.position - offset.cast<double>()).norm() - 9;
                          }),
                  2e-3);
        EXPECT_TRUE(shifted(moved, -offset) == ball);
    }
    EXPECT_THROW(shifted(ball, {maxCell, 0, 0}), LimitExceeded);
}

TEST(Clipping, CutsFlatAndEqualsItsIncrementalForm) {
    for (const int top : {-1, 4, 15}) {
        CellBox box = everywhere;
        box.max().y() = top;
        box.min().x() = top - 15;
        DerivedVolume earlier{ballVolume(20), {}};
        earlier.result = clipped(earlier.source, box);
        EXPECT_EQ(earlier.result.solidCount(), maskOfBox(earlier.source, box).solidCount());
        EXPECT_LT(
            worstOf(earlier.result,
                    [top](const SurfacePoint& point) {
                        const Vec3& at = point.position;
                        return std::min({20 - at.norm(), top + 1 - at.y(), at.x() - top + 15});
                    }),
            2e-3);
        for (int step = 0; step < 8; ++step) {
            const Brush brush{.effect = static_cast<BrushEffect>(step % 2), .size = 1 + step};
            const Volume edited = dabbed(earlier.source, brush, {5.0 * step - 18, top + 0.5, 15.5});
            earlier = {edited, clipped(edited, box, &earlier)};
            ASSERT_TRUE(earlier.result == clipped(edited, box));
            ASSERT_EQ(staleCrossings(earlier.result), 0);
        }
    }
}

TEST(VoxelRay, FindsTheNearestOfAllBoxes) {
    const CellBox box = centredBox(40);
    std::vector<Cell> solid;
    const auto isSolid = [](const Cell& cell) {
        return (cell[0] >> 4) % 2 == 0 && hashOf(cell[0], cell[1], cell[2]).low % 64 == 0;
    };
    const CellBox limits(Cell(-99, -30, -99), Cell(99, 99, 20));
    forEachCell(box.intersection(limits), [&](const Cell& cell) {
        if (isSolid(cell)) {
            solid.push_back(cell);
        }
    });
    const Volume dust = blocksIn(box, isSolid);
    int hits = 0;
    for (int number = 1; number <= 100; ++number) {
        const Vec3 origin = 70 * Vec3(std::sin(number), std::cos(2.3 * number), std::cos(number));
        const Ray ray{origin, 30 * Vec3(std::sin(7 * number), std::sin(5 * number), 0.1) - origin};
        double nearest = 1e9;
        for (const Cell& cell : solid) {
            const Vec3 low = (cell.cast<double>() - origin).cwiseQuotient(ray.direction);
            const Vec3 high = low + ray.direction.cwiseInverse();
            const double entry = low.cwiseMin(high).maxCoeff();
            nearest = entry < low.cwiseMax(high).minCoeff() ? std::min(nearest, entry) : nearest;
        }
        const std::optional<VoxelHit> hit = firstVoxel(dust, ray, limits);
        ASSERT_EQ(hit.has_value(), nearest < 1e9);
        if (hit) {
            ++hits;
            EXPECT_LT((hit->point - ray.at(nearest)).norm(), 1e-9);
            EXPECT_EQ(cellAt(hit->point - 0.5 * hit->outward.cast<double>()), hit->cell);
        }
    }
    EXPECT_GT(hits, 20);
}

TEST(VoxelRay, RunsAlongAnAxisAndStopsAtTheLimits) {
    const Volume slab = twoToneSlab();
    const Ray down{{3, 50, -7.5}, -Vec3::UnitY()};
    EXPECT_EQ(firstVoxel(slab, down, everywhere)->cell, Cell(3, -1, -8));
    EXPECT_EQ(firstVoxel(slab, down, everywhere)->outward, Cell::UnitY());
    EXPECT_EQ(firstVoxel(slab, down, {Cell::Constant(-99), Cell(99, -3, 99)})->point.y(), -2);
    EXPECT_FALSE(firstVoxel(slab, {down.origin, Vec3::UnitY()}, everywhere));
    EXPECT_FALSE(firstVoxel(slab, {{25, 50, 0}, down.direction}, everywhere));
    EXPECT_FALSE(firstVoxel(slab, {down.origin, Vec3::Zero()}, everywhere));
    EXPECT_FALSE(firstVoxel({}, down, everywhere));
}

TEST(NormalAround, PointsOutOfTheSolid) {
    const Volume ball = ballVolume(40);
    const Vec3 way = Vec3(1, -2, 0.7).normalized();
    for (const double radius : {0.5, 4.0, 8.0, 30.0}) {
        EXPECT_GT(normalAround(ball, 40 * way, radius)->dot(way), std::cos(radians(3))) << radius;
    }
    const Volume sheet = plainBox({Cell(-70, 0, -70), Cell(70, 0, 70)});
    EXPECT_EQ(normalAround(sheet, {0.3, 0, 1.9}, 60), -Vec3::UnitY());
    EXPECT_EQ(normalAround(sheet, {0.3, 1, 1.9}, 3), Vec3::UnitY());
    EXPECT_FALSE(normalAround(ball, Vec3::Zero(), 8));
    EXPECT_FALSE(normalAround(ball, {0, 60, 0}, 8));
}

}  // namespace
}  // namespace formwright::sculpted
