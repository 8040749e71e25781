#include <set>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "geometry/core/even_direction.h"
#include "geometry/crawling/lifting.h"
#include "tests/geometry/any_values.h"
#include "tests/geometry/crawl_fixture.h"

namespace formwright {
namespace {

const Vec3 north = Vec3(0.2, 1, 0.1).normalized();

double arcBetween(const Vec3& first, const Vec3& second) {
    return std::atan2(first.cross(second).norm(), first.dot(second));
}

/// From -1 to 1, with cells four times as wide on the right, and every diagonal leaning one way.
Mesh unevenPlane() {
    constexpr std::uint32_t rows = 61;
    constexpr std::uint32_t columns = 101;
    Mesh mesh;
    for (std::uint32_t column = 0; column < columns; ++column) {
        for (std::uint32_t row = 0; row < rows; ++row) {
            const double x = column <= 80 ? column / 80.0 - 1 : (column - 80) / 20.0;
            mesh.positions.emplace_back(x, 0, row / 30.0 - 1);
            if (const std::uint32_t at = column * rows + row; column > 0 && row > 0) {
                mesh.triangles.push_back({at - rows - 1, at - rows, at});
                mesh.triangles.push_back({at - rows - 1, at, at - 1});
            }
        }
    }
    return mesh;
}

std::vector<Line> fromOneStart(const Preferences& preferences) {
    const Course course(unitBall(), {Vec3::UnitY()});
    return course.lines(course.plan(course.placesOf(std::vector(200, Vec3(0.35, -0.937, 0))),
                                    {preferences, 0, 0.003}));
}

/// Of the point at which it first passes a height.
double longitudeAt(const Line& line, double height) {
    const auto above =
        std::ranges::find_if(line, [=](const Vec3& point) { return point.y() > height; });
    const Vec3& below = *(above - 1);
    const Vec3 point = below + (*above - below) * (height - below.y()) / (above->y() - below.y());
    return std::atan2(point.z(), point.x());
}

TEST(GoalField, MatchesGreatCirclesOnASphere) {
    const Course course(unitBall(), {north});
    for (std::size_t point = 0; point < course.field.values.size(); ++point) {
        const double exact = arcBetween(course.ground.graph.points[point].cast<double>(), north);
        ASSERT_NEAR(course.field.values[point], exact, 0.002 + 0.01 * exact) << point;
    }
}

TEST(GoalField, MatchesStraightLinesOnAnUnevenPlane) {
    const std::vector<Vec3> goals{{-0.5, 0, 0.01}, {0.52, 0, -0.2}};
    const Course course(unevenPlane(), goals);
    int compared = 0;
    for (std::size_t point = 0; point < course.field.values.size(); ++point) {
        const Vec3 position = course.ground.graph.points[point].cast<double>();
        const double exact = std::min((position - goals[0]).norm(), (position - goals[1]).norm());
        if (position.cwiseAbs().maxCoeff() < 0.9) {
            ASSERT_NEAR(course.field.values[point], exact, 0.01 * exact + 1e-4)
                << position.transpose();
            ++compared;
        }
    }
    EXPECT_GT(compared, 4000);
}

TEST(GoalField, TheWavefrontCountsEdges) {
    const Course course(unitBall(), {north}, {}, {Metric::Wavefront});
    const std::set<float> levels(course.field.values.begin(), course.field.values.end());
    const float unit = *std::next(levels.begin());
    for (std::size_t point = 0; point < course.field.values.size(); ++point) {
        float lowest = INFINITY;
        for (const Wedge& wedge : course.ground.graph.around(point)) {
            lowest = std::min(lowest, course.field.values[wedge.others[0]]);
        }
        const float value = course.field.values[point];
        ASSERT_NEAR(value, value == 0 ? 0 : lowest + unit, 1e-3 * unit);
    }
}

TEST(CrawlPaths, AreGreatCirclesOnASphereAndStraightOnAPlane) {
    const Course ball(unitBall(), {north});
    const std::vector<Line> arcs = ball.lines(ball.plan(ball.scattered(200)));
    ASSERT_EQ(arcs.size(), 200U);
    for (const Line& line : arcs) {
        EXPECT_LT((line.back() - north).norm(), 0.005);
        EXPECT_NEAR(lengthOf(line), arcBetween(line.front(), north), 0.002 + 0.01 * lengthOf(line));
    }
    const std::vector<Vec3> goals{{-0.5, 0, 0}, {0.5, 0, 0}};
    const Course plane(unevenPlane(), goals);
    const std::vector<Line> straights = plane.lines(plane.plan(plane.scattered(400)));
    ASSERT_EQ(straights.size(), 400U);
    for (const Line& line : straights) {
        const double nearest =
            std::min((line.front() - goals[0]).norm(), (line.front() - goals[1]).norm());
        EXPECT_NEAR(lengthOf(line), nearest, 0.005 + 0.04 * nearest) << line.front().transpose();
    }
}

TEST(CrawlPaths, InTheirThousandsShareCurvesAndStayTrue) {
    const Course course(unitBall(), {north, -north});
    const std::vector<Place> starts = course.scattered(3 * leastSharedStarts);
    const CrawlPlan plan = course.plan(starts);
    const std::vector<Line> lines = course.lines(plan);
    ASSERT_EQ(lines.size(), starts.size());
    std::set<std::array<double, 3>> lastButOne;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        const Vec3 start = course.ground.positionOf(starts[index]).cast<double>();
        const double shortest = std::min(arcBetween(start, north), arcBetween(start, -north));
        ASSERT_NEAR((line.front() - start).norm(), 0.003, 1e-5);
        ASSERT_NEAR(lengthOf(line), shortest, 0.01 * shortest + 0.02);
        ASSERT_NEAR(plan.curves[index].length, lengthOf(line), 0.005 * shortest + 0.002);
        ASSERT_LT(arcBetween(line.back(), plan.curves[index].goal == 0 ? north : Vec3(-north)),
                  0.002);
        ASSERT_GT(((line[0] + line[1]) / 2).norm(), 1);
        const Vec3& late = line[line.size() - 2];
        lastButOne.insert({late.x(), late.y(), late.z()});
    }
    EXPECT_LT(2 * lastButOne.size(), lines.size());
}

TEST(CrawlPaths, UnfoldOverTheEdgesOfACube) {
    const Course course(sampleSolids()[0], {{0.3, 1, 0}});
    const Line line = course.lines(course.plan(course.placesOf({{0.5, -1, 0.6}}))).at(0);
    EXPECT_NEAR(lengthOf(line), std::hypot(0.5 + 2 + 0.7, 0.6), 0.03);
}

TEST(CrawlPaths, CrossAMeshWhoseFacesAreAllThereTwice) {
    for (const Mesh& copy : {unitBall(), insideOut(unitBall())}) {
        const Course course(bothOf(unitBall(), copy), {north});
        const Line line = course.lines(course.plan(course.placesOf({Vec3::UnitX()}))).at(0);
        EXPECT_NEAR(lengthOf(line), arcBetween(Vec3::UnitX(), north), 0.02);
        EXPECT_GT(line.front().norm(), 1);
    }
}

RC_GTEST_PROP(CrawlProperty, EveryStartArrivesAboveTheSurfaceAndClearOfObstacles, ()) {
    const Mesh& solid = sampleSolids()[anyBetween(0, 5)];
    Random random(anyBetween(0, 1000));
    const Vec3 goal = random.direction();
    const Vec3 centre = solid.positions[random.bits() % solid.positions.size()].cast<double>();
    const double turnRadius = anyBetween(0, 1) * 0.3 * anyShare();
    const Course course(solid, {goal}, {{{centre, 0.15}}},
                        {static_cast<Metric>(anyBetween(0, 1)), turnRadius});
    RC_PRE(course.obstacles.isBlocked[course.field.goals[0].face] == 0);
    const CrawlPlan plan = course.plan(
        course.scattered(40),
        {{anyShare(), anyShare(), anyShare(), anyShare()}, turnRadius, 0.002, random.bits()});
    RC_ASSERT(plan.curves.size() == 40U);
    const RayIndex rays(solid);
    for (const Line& line : course.lines(plan)) {
        RC_ASSERT(
            (line.back() - course.ground.positionOf(course.field.goals[0]).cast<double>()).norm() <
            0.0025);
        for (std::size_t point = 1; point < line.size(); ++point) {
            const Vec3 chord = line[point] - line[point - 1];
            const bool dips =
                chord.norm() > 1e-7 && rays.firstHit({line[point - 1], chord}).value_or(2) <= 1;
            RC_ASSERT_FALSE(dips);
        }
        for (const Vec3& point : resampled(line, 0.01)) {
            RC_ASSERT((point - centre).norm() > 0.15);
        }
    }
}

TEST(CrawlPreferences, DispersionThinsTheBusiestSpot) {
    std::vector<double> longitudes;
    for (const Line& line : fromOneStart({.dispersion = 1})) {
        longitudes.push_back(longitudeAt(line, 0));
    }
    ASSERT_EQ(longitudes.size(), 200U);
    for (const double own : longitudes) {
        ASSERT_LE(std::ranges::count_if(longitudes,
                                        [=](double other) { return std::abs(other - own) < 0.03; }),
                  200 / 3);
    }
}

TEST(CrawlPreferences, CoverageReachesOverHalfTheSurface) {
    constexpr int probes = 300;
    const std::vector<Line> lines = fromOneStart({.coverage = 1});
    int reached = 0;
    for (int probe = 0; probe < probes; ++probe) {
        const auto isNear = [at = evenDirection(probe, probes)](const Vec3& point) {
            return (point - at).norm() < 0.06;
        };
        reached += std::ranges::any_of(
                       lines, [&](const Line& line) { return std::ranges::any_of(line, isNear); })
                       ? 1
                       : 0;
    }
    EXPECT_GT(reached, probes / 2);
}

TEST(CrawlPreferences, BrownianMotionLengthensByATenth) {
    double total = 0;
    for (const Line& line : fromOneStart({.brownian = 1})) {
        total += lengthOf(line);
    }
    EXPECT_GT(total / 200, 1.1 * arcBetween({0.35, -0.937, 0}, Vec3::UnitY()));
}

TEST(CrawlPreferences, SiblingsStayInOrder) {
    const Course course(unitBall(), {Vec3::UnitY()});
    std::vector<Vec3> row;
    for (int index = -20; index < 20; ++index) {
        row.emplace_back(0.6 * std::cos(0.02 * index), -0.8, 0.6 * std::sin(0.02 * index));
    }
    const auto swaps = [&](double order) {
        const auto lines =
            course.lines(course.plan(course.placesOf(row), {{0.5, 0.3, 0.5, order}, 0, 0.003}));
        int count = 0;
        for (std::size_t line = 1; line < lines.size(); ++line) {
            count += longitudeAt(lines[line], 0.2) < longitudeAt(lines[line - 1], 0.2) ? 1 : 0;
        }
        return count;
    };
    EXPECT_GT(swaps(0), 10);
    EXPECT_EQ(swaps(1), 0);
}

TEST(CrawlPaths, HoldTheirTurnRadiusRoundASmallObstacle) {
    constexpr double radius = 0.3;
    constexpr double spacing = 0.06;
    const Course course(unitBall(), {Vec3::UnitY()}, {{{Vec3::UnitX(), 0.1}}},
                        {.turnRadius = radius});
    const CrawlPlan plan = course.plan(course.placesOf(std::vector(100, Vec3(0.6, -0.8, 0.02))),
                                       {{.brownian = 1}, radius, 0.003});
    EXPECT_EQ(plan.tightTurns, 0U);
    for (const Line& whole : course.lines(plan)) {
        const Line line = resampled(whole, spacing);
        for (std::size_t point = 2; point < line.size(); ++point) {
            ASSERT_LT(arcBetween(line[point] - line[point - 1], line[point - 1] - line[point - 2]),
                      1.3 * spacing / radius);
        }
    }
}

TEST(CrawlObstacles, AnObjectThatPokesThroughBlocksEvenIfItIsThinnerThanAFace) {
    for (const float width : {0.3F, 0.002F}) {
        const Mesh post = solidShaped(Primitive::Cube, 3, {width, 0.5F, width}, {0.01F, 0, 0.013F});
        const Course course(unevenPlane(), {{0.81, 0, 0.013}}, {.objects = {post}});
        const Line line = course.lines(course.plan(course.placesOf({{-0.8, 0, 0.013}}))).at(0);
        for (const Vec3& point : resampled(line, 0.001)) {
            ASSERT_FALSE(boundsOf(post.positions).contains(point)) << width;
        }
    }
}

TEST(CrawlObstacles, ARingOfPaintStrandsWhatIsBehindItUntilAGapIsErased) {
    ObstacleList list;
    for (int step = 0; step < 64; ++step) {
        list.paint.push_back({{std::cos(0.1 * step), 0, std::sin(0.1 * step)}, 0.12});
    }
    const auto stranded = [&list] {
        const Course course(unitBall(), {north}, list);
        return course.plan(course.placesOf({{0, -1, 0}, {0.7, 0.7, 0}, {1, 0, 0}}))
            .unreachable.size();
    };
    EXPECT_EQ(stranded(), 2U);
    list.paint.push_back({{-1, 0, 0}, 0.3, true});
    EXPECT_EQ(stranded(), 1U);
}

TEST(CrawlRegions, StartsAreScatteredWithinPaintThatDoesNotSoakThroughAWall) {
    const Course course(thinPlate(), {{1, 0, 1}});
    const Vec3 centre(0.2, 0.01, 0.1);
    const RegionDepths region =
        paintedRegion(course.ground, std::array{Daub{centre, 0.3}}, Context());
    const auto places = scatter(course.ground, freeFacesOf(course.obstacles), &region, 2000, 1);
    int inner = 0;
    for (const Place& place : places) {
        const Vec3 position = course.ground.positionOf(place).cast<double>();
        ASSERT_GT(position.y(), 0);
        ASSERT_LT((position - centre).norm(), 0.3);
        inner += (position - centre).norm() < 0.15 ? 1 : 0;
    }
    EXPECT_NEAR(inner, 500, 40);
}

TEST(CrawlLifting, CurvesThatCrossPassOverEachOtherAndLieLowElsewhere) {
    constexpr double radius = 0.004;
    const Course course(unitBall(), {Vec3::UnitY()});
    CrawlPlan plan = course.plan(course.scattered(25), {{.coverage = 1}, 0, 0.003});
    const auto touching = [&] {
        std::vector<std::pair<Vec3, std::size_t>> points;
        const std::vector<Line> lines = course.lines(plan);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            for (const Vec3& point : resampled(lines[line], radius)) {
                points.emplace_back(point, line);
            }
        }
        std::ranges::sort(points, {}, [](const auto& each) { return each.first.y(); });
        std::set<std::pair<std::size_t, std::size_t>> pairs;
        for (auto one = points.begin(); one->first.y() < 0.9; ++one) {
            for (auto other = one + 1; other->first.y() < one->first.y() + 2 * radius; ++other) {
                if (one->second != other->second &&
                    (one->first - other->first).norm() < 1.9 * radius) {
                    pairs.insert(std::minmax(one->second, other->second));
                }
            }
        }
        return pairs.size();
    };
    EXPECT_GT(touching(), 10U);
    liftApart(plan, course.ground, course.field.goals, radius, Context());
    EXPECT_EQ(touching(), 0U);
    EXPECT_FLOAT_EQ(std::ranges::max(plan.curves[0].rest, {}, &CurvePoint::height).height, 0.003F);

    CrawlPlan crowded = course.plan(course.placesOf(std::vector(20, Vec3(1, 0, 0))));
    liftApart(crowded, course.ground, course.field.goals, radius, Context());
    EXPECT_EQ(crowded.collisions, 20U - layerCount);
}

}  // namespace
}  // namespace formwright
