#include <set>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/crawling/crawler_shapes.h"
#include "geometry/crawling/seating.h"
#include "geometry/crawling/stacking.h"
#include "geometry/crawling/swarm.h"
#include "tests/geometry/crawl_fixture.h"

namespace formwright {
namespace {

/// One path along a quarter of a great circle, from +X to +Y.
class Swarm : public testing::Test {
protected:
    std::vector<Instance> at(double time, const Pacing& pacing = {}) const {
        return placeCrawlers(plan, course.body(), pacing, {}, time);
    }

    static double angleOf(const Instance& crawler) {
        return std::atan2(crawler.position.y(), crawler.position.x());
    }

    Course course{unitBall(), {Vec3::UnitY()}};
    CrawlPlan plan = course.plan(course.placesOf({Vec3::UnitX()}));
};

TEST_F(Swarm, ACrawlerGoesAtItsSpeedFacingAheadAndUpright) {
    const Instance crawler = at(2, {.speed = 0.4}).at(0);
    EXPECT_NEAR(angleOf(crawler), 0.8, 0.005);
    const Vec3f up = crawler.position.normalized();
    EXPECT_GT((crawler.orientation * Vec3f::UnitY()).dot(up), 0.999);
    EXPECT_GT((crawler.orientation * Vec3f::UnitZ()).dot(Vec3f::UnitZ().cross(up)), 0.999);
}

TEST_F(Swarm, AtTheGoalItStopsVanishesOrStartsOver) {
    constexpr double quarter = std::numbers::pi / 2;
    EXPECT_NEAR(angleOf(at(2).at(0)), quarter, 0.005);
    EXPECT_EQ(at(1.5, {.arrival = Arrival::Vanish}).size(), 1U);
    EXPECT_TRUE(at(2, {.arrival = Arrival::Vanish}).empty());
    EXPECT_NEAR(angleOf(at(2, {.arrival = Arrival::Loop}).at(0)), 2 - quarter, 0.01);
}

TEST_F(Swarm, AStartEmitsAtItsRateAndEachKeepsItsId) {
    const Pacing pacing{.emitRate = 2, .arrival = Arrival::Vanish};
    const std::vector<Instance> crawlers = at(10.2, pacing);
    ASSERT_EQ(crawlers.size(), 3U);
    for (const Instance& crawler : crawlers) {
        EXPECT_NEAR(angleOf(crawler), 10.2 - crawler.id / 2.0, 0.01);
    }
    EXPECT_THROW(at(1, {.emitRate = 1e8}), LimitExceeded);
}

TEST_F(Swarm, SpeedsAndDelaysVaryWithinTheirBounds) {
    plan = course.plan(course.placesOf(std::vector(300, Vec3(1, 0, 0))));
    const auto spread = [this](const Pacing& pacing) {
        const auto [last, first] = std::ranges::minmax(at(0.8, pacing), {}, angleOf);
        return Vec2(angleOf(last), angleOf(first));
    };
    EXPECT_LT((spread({.speedVariation = 1}) - Vec2(0.2, 1.4)).norm(), 0.03);
    EXPECT_LT((spread({.delay = 0.5}) - Vec2(0.3, 0.8)).norm(), 0.02);
}

TEST_F(Swarm, SettlingCoversTheBodyFromTheGoalOutward) {
    const CrawlPlan inward = course.plan(course.placesOf(std::vector(800, Vec3(0.3, 0.95, 0))));
    plan = withSeats(inward, course.ground, course.obstacles, course.field, {.clearance = 0.003},
                     Context());
    std::array<int, 8> octants{};
    for (const Instance& crawler : at(100)) {
        const Eigen::Array3i side = (crawler.position.array() > 0).cast<int>();
        ++octants[side.x() + 2 * side.y() + 4 * side.z()];
    }
    EXPECT_THAT(octants, testing::Each(testing::AllOf(testing::Gt(80), testing::Lt(120))));
    for (const Instance& crawler : at(1)) {
        ASSERT_GT(crawler.position.y(), std::cos(0.72));
    }
}

TEST_F(Swarm, AVineIsAClosedTubeThatLiesOnTheBodyAndTapers) {
    const std::vector<Mesh> vines =
        vinesOf(plan, course.body(), grownLengths(plan, {}, 1.2), 0.01, {}, Context());
    ASSERT_EQ(vines.size(), 1U);
    EXPECT_TRUE(isClosed(vines[0]));
    const double cylinder = std::numbers::pi * 0.01 * 0.01 * 1.2;
    EXPECT_THAT(volumeOf(vines[0]) / cylinder, testing::AllOf(testing::Gt(0.4), testing::Lt(0.8)));
    for (const Vec3f& position : vines[0].positions) {
        ASSERT_GT(position.norm(), 1);
    }
}

TEST(Stacking, OneCrawlerClimbsSmoothlyOverAnotherOnlyWhileTheyMeet) {
    const auto walker = [](float x) {
        return Instance{{x, 0, 0}, 2, Orientation::Identity(), 0, 0};
    };
    float last = 0;
    for (int step = -400; step <= 400; ++step) {
        std::array pair{walker(0), walker(0.001F * static_cast<float>(step))};
        EXPECT_EQ(stackCrawlers(pair, 0.05), 0U);
        EXPECT_EQ(pair[0].position.y(), 0);
        EXPECT_GT(pair[1].position.norm(), 0.1999);
        EXPECT_NEAR(pair[1].position.y(), last, 0.003);
        last = pair[1].position.y();
    }
    EXPECT_EQ(last, 0);
    std::vector pile(200, walker(0));
    EXPECT_EQ(stackCrawlers(pile, 0.0625), 196U);
}

TEST(CrawlerShapes, TheBeetleIsOneLongStandsOnTheGroundAndMovesItsLegs) {
    const Mesh standing = beetle(0.25, Vec3f::Ones());
    const Box bounds = boundsOf(standing.positions);
    EXPECT_NEAR(bounds.sizes().z(), 1, 0.02);
    EXPECT_NEAR(bounds.min().y(), 0, 1e-6);
    EXPECT_TRUE(isClosed(standing));
    EXPECT_GT(volumeOf(standing), 0);
    EXPECT_NE(beetle(0.75, Vec3f::Ones()).positions, standing.positions);
}

}  // namespace
}  // namespace formwright
