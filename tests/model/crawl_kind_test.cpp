#include "model/kinds/crawling/crawl_kind.h"

#include <gmock/gmock.h>

#include "model/eval/evaluator.h"
#include "model/io/files.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "model/scene/keyframes.h"
#include "model/scene/pose.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class CrawlKind : public testing::Test {
protected:
    void set(ObjectId id, const std::string& key, const std::string& text) {
        scene = withValueFromText(scene, id, key, text);
    }

    std::shared_ptr<const Output> outputOf(ObjectId id, const EvaluationOptions& options = {}) {
        return evaluatedOutput(scene, id, cache, options);
    }

    static std::int64_t statisticOf(const Output& output, const std::string& key) {
        return std::get<std::int64_t>(
            std::ranges::find(output.statistics, key, &Statistic::key)->value);
    }

    Scene scene;
    Cache cache;
    ObjectId body = addTo(scene, "mesh:sphere");
    ObjectId crawl = addTo(scene, "crawl:paths", body);
};

TEST_F(CrawlKind, VinesAndTrailsThatHaveNotBegunSayWhyTheyAreEmpty) {
    for (const char* show : {"vines", "trails"}) {
        set(crawl, "show", show);
        EXPECT_THAT(outputOf(crawl)->warnings.at(0).english(), HasSubstr("nothing has grown yet"));
        EXPECT_TRUE(outputOf(crawl, {.quality = Quality::Draft})->warnings.empty());
        EXPECT_TRUE(outputOf(crawl, {.time = 1})->warnings.empty());
    }
}

TEST_F(CrawlKind, StartsThatReachNoGoalAreCountedMarkedAndWarnedOf) {
    set(crawl, "starts", "[[1,0,0],[0,-1,0],[-1,0,0]]");
    set(crawl, "obstacles", "[[1,0,0,0.3]]");
    const auto output = outputOf(crawl);
    EXPECT_EQ(statisticOf(*output, "arrived"), 2);
    EXPECT_EQ(statisticOf(*output, "unreachable"), 1);
    EXPECT_THAT(output->warnings.at(0).english(), HasSubstr("1 of its 3 starts"));
    EXPECT_LT((output->aids.at(3).as<Instances>()->copies.at(0).position - Vec3f::UnitX()).norm(),
              0.01);
}

TEST_F(CrawlKind, AProjectOfVersion1OpensWhole) {
    scene = readProject(viewOf(readFile(FIXTURES_FOLDER "/version-1-breaking-and-crawling.fwp")));
    const auto paths = outputOf(scene.find("crawl")->id, {.time = 1});
    EXPECT_EQ(statisticOf(*paths, "arrived"), 6);
    EXPECT_LT((paths->find<Polylines>()->points.back() - Vec3f(0.1F, 0.7F, 2)).norm(), 0.002);
    const auto fragments = outputOf(scene.find("fracture")->id);
    EXPECT_EQ(fragments->parts.size(), 4U);
    EXPECT_NEAR(8 - totalVolumeOf(*fragments), 0.8 * 0.04 * 0.05 / 2, 1e-4);
}

TEST_F(CrawlKind, BadRowsAreRefusedByTheirIndex) {
    EXPECT_THAT([&] { set(crawl, "obstacles", "[[0,0,0,1],[0,0,0,-1]]"); },
                ThrowsMessage<InvalidEdit>(HasSubstr("item 1: the radius")));
    EXPECT_THAT([&] { set(crawl, "goals", "[[0,0]]"); },
                ThrowsMessage<InvalidEdit>(HasSubstr("item 0: expected 3 numbers")));
}

TEST_F(CrawlKind, ADraftShowsTheFirstPathsUnlessAllArePlanned) {
    set(crawl, "count", "3000");
    set(crawl, "dispersion", "0.8");
    const auto draft = outputOf(crawl, {.quality = Quality::Draft});
    const auto full = outputOf(crawl);
    const std::vector<Vec3f>& first = draft->find<Polylines>()->points;
    EXPECT_EQ(draft->find<Polylines>()->ends.size(), 2000U);
    EXPECT_TRUE(std::equal(first.begin(), first.end(), full->find<Polylines>()->points.begin()));
    EXPECT_EQ(statisticOf(*outputOf(crawl, {.time = 1, .quality = Quality::Draft}), "arrived"),
              3000);
}

TEST_F(CrawlKind, ADraftOnADenseBodyIsPlannedOnACoarserOneThatLiesOnIt) {
    set(body, "segments", "300");
    const auto facesUnder = [](const Output& output) {
        return std::any_cast<CrawlLayout>(output.workings).ground->faces.size();
    };
    const std::size_t all = facesUnder(*outputOf(crawl));
    set(crawl, "goals", "[[1,0,0]]");
    set(crawl, "starts", "[[0,0,1]]");
    const auto draft = outputOf(crawl, {.quality = Quality::Draft});
    EXPECT_LT(2 * facesUnder(*draft), all);
    const std::vector<Vec3f>& points = draft->find<Polylines>()->points;
    double length = 0;
    for (std::size_t point = 1; point < points.size(); ++point) {
        length += (points[point] - points[point - 1]).norm();
        ASSERT_NEAR(points[point].norm(), 1.003, 0.003);
    }
    EXPECT_NEAR(length, 1.0035 * std::numbers::pi / 2, 0.016);
    EXPECT_EQ(facesUnder(*outputOf(crawl)), all);
}

TEST_F(CrawlKind, PathsOnAWavingPatchArePlannedOnceAndRideIt) {
    const ObjectId flag = addTo(scene, "patches:flag");
    crawl = addTo(scene, "crawl:paths", flag);
    const auto early = outputOf(crawl, {.time = 0.1});
    const auto late = outputOf(crawl, {.time = 0.7});
    EXPECT_TRUE(late->warnings.empty());
    EXPECT_EQ(std::any_cast<CrawlLayout>(early->workings).ground,
              std::any_cast<CrawlLayout>(late->workings).ground);
    EXPECT_EQ(early->find<Polylines>()->ends, late->find<Polylines>()->ends);
    EXPECT_NE(early->find<Polylines>()->points, late->find<Polylines>()->points);
    const auto cloth = outputOf(flag, {.time = 0.7});
    const Surface surface(cloth->all<Mesh>(), Context());
    for (const Vec3f& point : late->find<Polylines>()->points) {
        const Vec3 position = point.cast<double>();
        ASSERT_LT((surface.rays->nearestTo(position)->point - position).norm(),
                  1.5e-3 * surface.size());
    }
}

/// The farthest that a point of one crawl's curves is from the same point of another's.
double driftBetween(const Output& first, const Output& second) {
    const std::vector<Vec3f>& points = first.find<Polylines>()->points;
    double drift = 0;
    for (std::size_t point = 0; point < points.size(); ++point) {
        drift = std::max<double>(
            drift, (points[point] - second.find<Polylines>()->points.at(point)).norm());
    }
    return drift;
}

TEST_F(CrawlKind, PathsRidePatchesWhoseAdaptiveTrianglesComeAndGo) {
    const ObjectId flag = addTo(scene, "patches:flag");
    crawl = addTo(scene, "crawl:paths", flag);
    set(crawl, "starts", "[[9,-9,0]]");
    set(flag, "level", "48");
    const auto onEven = outputOf(crawl, {.time = 0.7});
    set(flag, "tessellation", "adaptive");
    set(flag, "tolerance", "0.001");
    const auto cloth = outputOf(flag, {.time = 0.7});
    ASSERT_NE(cloth->triangleCount(), outputOf(flag)->triangleCount());
    const auto early = outputOf(crawl, {.time = 0.1});
    const auto late = outputOf(crawl, {.time = 0.7});
    EXPECT_TRUE(late->warnings.empty());
    EXPECT_EQ(std::any_cast<CrawlLayout>(early->workings).ground,
              std::any_cast<CrawlLayout>(late->workings).ground);
    EXPECT_GT(driftBetween(*early, *late), 0.05);
    const Surface surface(cloth->all<Mesh>(), Context());
    for (const Vec3f& point : late->find<Polylines>()->points) {
        const Vec3 position = point.cast<double>();
        ASSERT_NEAR((surface.rays->nearestTo(position)->point - position).norm(),
                    1e-3 * surface.size(), 6e-4 * surface.size());
    }
    // Its ends are at the same places of the cloth as on triangles that last.
    EXPECT_LT((late->find<Polylines>()->points.front() - onEven->find<Polylines>()->points.front())
                  .norm(),
              0.005);
}

TEST_F(CrawlKind, PathsOnTheVoxelsOfAMovingBodyFollowTheBody) {
    const std::array size{Address{body, "size"}};
    scene = posed(withKeyframes(scene, size, 0), 1);
    set(body, "size", "4");
    scene = unposed(scene);
    const ObjectId voxels = addTo(scene, "voxelize", body);
    crawl = addTo(scene, "crawl:paths", voxels);
    const auto small = outputOf(crawl);
    const auto large = outputOf(crawl, {.time = 1});
    EXPECT_TRUE(large->warnings.empty());
    ASSERT_EQ(small->find<Polylines>()->ends, large->find<Polylines>()->ends);
    const std::vector<Vec3f>& points = small->find<Polylines>()->points;
    for (std::size_t point = 0; point < points.size(); ++point) {
        ASSERT_LT((2 * points[point] - large->find<Polylines>()->points[point]).norm(), 0.15);
    }
}

TEST_F(CrawlKind, AnotherObjectIsAnObstacleWhereItStands) {
    const ObjectId slab = addTo(scene, "mesh:cube");
    set(slab, "scale", "[2,0.1,2]");
    scene = setInputs(scene, crawl, "obstacle_objects", {slab});
    set(crawl, "starts", "[[0,-1,0]]");
    EXPECT_EQ(statisticOf(*outputOf(crawl), "unreachable"), 1);
    set(slab, "position", "[2,0,0]");
    EXPECT_EQ(statisticOf(*outputOf(crawl), "unreachable"), 0);
}

TEST_F(CrawlKind, AnyObjectCanBeTheCrawlerAndASwarmCanFeedAnotherKind) {
    const ObjectId cube = addTo(scene, "mesh:cube");
    scene = setInputs(scene, crawl, "crawler", {cube});
    set(crawl, "show", "crawlers");
    set(crawl, "crawler_size", "0.1");
    set(crawl, "size_variation", "0");
    const auto swarm = outputOf(crawl);
    EXPECT_EQ(swarm->triangleCount(), 200U * 12);
    const auto lifted = outputOf(addTo(scene, "lift", crawl));
    EXPECT_NEAR(volumeOf(*lifted->find<Mesh>()), 200 * 0.001, 1e-5);
}

}  // namespace
}  // namespace formwright
