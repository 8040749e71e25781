#include "model/eval/evaluator.h"

#include <QDeadlineTimer>
#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "geometry/patches/patch_shapes.h"
#include "model/eval/background_evaluator.h"
#include "model/kinds/baking.h"
#include "model/kinds/patches_kind.h"
#include "model/scene/address.h"
#include "tests/model/surface_fixture.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::HasSubstr;

double heightOf(const ObjectResult& result) {
    return boundsOf(result.output->parts[0].as<Mesh>()->positions).max().y();
}

class Evaluator : public testing::Test {
protected:
    Evaluator() {
        gate().shut = false;
        gate().started = gate().finished = 0;
    }

    Results run(const EvaluationOptions& options = {}) {
        return evaluate(scene, allIds(scene), cache, options);
    }
    void set(ObjectId id, const char* key, const Value& value) {
        scene = withValue(scene, {id, key}, value);
    }

    /// How many of the object's parts a move of one point makes anew.
    std::size_t partsRedoneByMoving(ObjectId id, std::uint32_t point) {
        const auto before = run().at(id).output;
        scene = withValue(scene, {id, "net", point}, Vec3(0, 1, 0));
        return partsRedone(*before, *run().at(id).output);
    }

    Scene scene;
    Cache cache;
};

TEST_F(Evaluator, GoingBackToAnEarlierSceneHitsTheCache) {
    const ObjectId id = addTo(scene, "gate");
    const auto first = run().at(id).output;
    set(id, "height", 2.0);
    EXPECT_EQ(heightOf(run().at(id)), 2);
    set(id, "height", 1.0);
    EXPECT_EQ(run().at(id).output, first);
    EXPECT_EQ(gate().started, 2);
}

TEST_F(Evaluator, MovingOrColouringAnInputRecomputesNothing) {
    const ObjectId source = addTo(scene, "gate");
    const ObjectId lift = addTo(scene, "lift", source);
    const auto before = run().at(lift).output;
    set(source, "position", Vec3(4, 0, 0));
    set(source, "colour", Vec3(1, 0, 0));
    EXPECT_EQ(run().at(lift).output, before);
    set(source, "height", 3.0);
    EXPECT_EQ(heightOf(run().at(lift)), 4);
}

TEST_F(Evaluator, OtherInputsArriveInTheSpaceOfTheFirst) {
    const ObjectId source = addTo(scene, "mesh");
    const ObjectId extra = addTo(scene, "mesh");
    const ObjectId lift = addTo(scene, "lift", source);
    scene = setInputs(scene, lift, "extras", {extra, extra});
    set(source, "position", Vec3(1, 0, 0));
    set(source, "scale", Vec3(2, 2, 2));
    set(extra, "position", Vec3(7, 0, 0));
    EXPECT_EQ(std::get<double>(run().at(lift).output->statistics[0].value), 2 * (7 - 1) / 2);
}

TEST_F(Evaluator, TimeEntersOnlyWhatReadsIt) {
    const ObjectId still = addTo(scene, "gate");
    const ObjectId lift = addTo(scene, "lift", addTo(scene, "clock"));
    const Results early = run({.time = 0});
    const Results late = run({.time = 2, .quality = Quality::Draft});
    EXPECT_EQ(early.at(still).output, late.at(still).output);
    EXPECT_EQ(heightOf(early.at(lift)), 2);
    EXPECT_EQ(heightOf(late.at(lift)), 4);
}

TEST_F(Evaluator, ErrorBlocksOnlyDependents) {
    const ObjectId broken = addTo(scene, "gate");
    const ObjectId lift = addTo(scene, "lift", broken);
    const ObjectId other = addTo(scene, "mesh");
    set(broken, "fails", true);
    const Results results = run();
    EXPECT_THAT(results.at(broken).error->english(), HasSubstr("told to fail"));
    EXPECT_THAT(results.at(lift).error->english(), HasSubstr("gate"));
    EXPECT_EQ(results.at(other).output->triangleCount(), 12U);
}

TEST_F(Evaluator, DeletedInputCanBeReplaced) {
    const ObjectId source = addTo(scene, "gate");
    const ObjectId lift = addTo(scene, "lift", source);
    scene = removeObjects(scene, std::array{source});
    EXPECT_THAT(run().at(lift).error->english(), HasSubstr("needs an object"));
    const ObjectId cube = addTo(scene, "mesh:cube");
    scene = setInputs(scene, lift, "input", {cube});
    EXPECT_EQ(heightOf(run().at(lift)), 2);
}

TEST_F(Evaluator, MovingAPointRedoesOnlyTheGroupsThatUseIt) {
    const ControlNet net =
        ControlNet::weld({heightQuilt(3, 32, 32, [](double, double) { return 0; })});
    scene = addObject(scene, patchesObject(net)).scene;
    const ObjectId id = allIds(scene)[0];
    EXPECT_EQ(partsRedoneByMoving(id, net.quilts()[0].at(50, 50)), 1U);
    EXPECT_EQ(partsRedoneByMoving(id, net.quilts()[0].at(48, 48)), 4U);

    Cache cold;
    const auto fresh = evaluate(scene, allIds(scene), cold).at(id).output;
    const auto kept = run().at(id).output;
    for (std::size_t i = 0; kept->parts[i].as<Mesh>(); ++i) {
        ASSERT_TRUE(*kept->parts[i].as<Mesh>() == *fresh->parts[i].as<Mesh>());
    }
}

TEST_F(Evaluator, WorkOverTheLimitIsRefusedBeforeItStarts) {
    scene = addObject(scene, patchesObject(ControlNet::weld({heightQuilt(1, 99, 99, std::plus())})))
                .scene;
    set(allIds(scene)[0], "level", 512);
    EXPECT_THAT(run().begin()->second.error->english(), HasSubstr("lower “level”"));
    EXPECT_EQ(cache.bytes(), 0U);
}

TEST_F(Evaluator, LongDragDoesNotFillTheCache) {
    const ObjectId id = addTo(scene, "patches:torus");
    run();
    const std::size_t atRest = cache.bytes();
    for (int step = 0; step < 200; ++step) {
        scene = withValue(scene, {id, "net", 0}, Vec3(2, step, 0));
        run({.quality = Quality::Draft});
    }
    EXPECT_LT(cache.bytes(), 2 * atRest);
}

TEST_F(Evaluator, ManyEditsLeaveTheCacheLevelAndWhatIsStillShownInIt) {
    const ObjectId edited = addTo(scene, "clock");
    const ObjectId ball = addTo(scene, "mesh:sphere");
    const auto first = run().at(ball).output;
    std::vector<std::size_t> sizes;
    for (int step = 1; step <= 400; ++step) {
        EXPECT_EQ(heightOf(run({.time = 1.0 * step}).at(edited)), 1 + step);
        sizes.push_back(cache.bytes());
    }
    EXPECT_LT(sizes[50], sizes[200]);
    EXPECT_EQ(sizes[200], sizes.back());
    EXPECT_EQ(run().at(ball).output, first);
}

TEST(Cache, ForgetsWhatWasUsedLongestAgoAndCountsSharedMemoryOnce) {
    Cache cache(25'000);
    const auto add = [&cache](int key, const std::shared_ptr<int>& value) {
        cache.beginEvaluation(Quality::Full);
        cache.beginEvaluation(Quality::Full);
        cache.insert(hashOf(key), value, {{value.get(), 10'000}}, Quality::Full);
    };
    const auto shared = std::make_shared<int>();
    add(1, shared);
    add(2, shared);
    add(3, std::make_shared<int>());
    EXPECT_NE(cache.find(hashOf(1)), nullptr);
    add(4, std::make_shared<int>());
    EXPECT_NE(cache.find(hashOf(1)), nullptr);
    EXPECT_EQ(cache.find(hashOf(3)), nullptr);
    EXPECT_LE(cache.bytes(), 25'000U);
}

class BackgroundEvaluatorTest : public Evaluator {
protected:
    /// Starts an evaluation, and waits until it is stuck at the gate.
    void block(Quality quality) {
        gate().shut = true;
        const int before = gate().started;
        background.request(scene, quality);
        ASSERT_TRUE(eventually([before] { return gate().started > before; }));
    }

    void settle() {
        ASSERT_TRUE(eventually([this] { return !background.isBusy(); }));
    }

    ObjectId id = addTo(scene, "gate");
    BackgroundEvaluator background{cache};
};

TEST_F(BackgroundEvaluatorTest, EditCancelsFullWorkAtOnce) {
    block(Quality::Full);
    EXPECT_EQ(background.activity().object, id);
    set(id, "height", 2.0);
    block(Quality::Full);
    gate().shut = false;
    settle();
    EXPECT_EQ(gate().finished, 1);
    EXPECT_EQ(heightOf(background.results().at(id)), 2);
}

TEST_F(BackgroundEvaluatorTest, DraftFinishesAndOnlyTheNewestRequestFollows) {
    block(Quality::Draft);
    for (const double height : {2.0, 3.0, 4.0}) {
        set(id, "height", height);
        background.request(scene, Quality::Draft);
    }
    gate().shut = false;
    settle();
    EXPECT_EQ(gate().started, 2);
    EXPECT_EQ(gate().finished, 2);
    EXPECT_EQ(heightOf(background.results().at(id)), 4);
}

TEST_F(BackgroundEvaluatorTest, LastGoodResultOutlivesAnErrorAndACancel) {
    background.request(scene, Quality::Full);
    settle();
    set(id, "fails", true);
    background.request(scene, Quality::Full);
    settle();
    EXPECT_TRUE(background.results().at(id).error);
    block(Quality::Draft);
    background.cancel();
    EXPECT_FALSE(background.isBusy());
    EXPECT_TRUE(background.wasCancelled());
    EXPECT_EQ(heightOf(background.results().at(id)), 1);
}

TEST_F(BackgroundEvaluatorTest, ResultOfAClosedSceneNeverArrives) {
    background.request(scene, Quality::Draft);
    // No events are processed here, since they would deliver the result before the reset.
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    while (gate().finished == 0) {
        ASSERT_FALSE(deadline.hasExpired());
        std::this_thread::yield();
    }
    background.reset();
    bool sawResults = false;
    QObject::connect(&background, &BackgroundEvaluator::changed,
                     [&] { sawResults |= !background.results().empty(); });
    background.request({}, Quality::Full);
    settle();
    EXPECT_FALSE(sawResults);
}

TEST_F(Evaluator, BakingApartKeepsInstances) {
    const ObjectId scatter = addTo(scene, "scatter:rocks", addTo(scene, "mesh:plane"));
    set(scatter, "count", 5);
    const auto output = run().at(scatter).output;
    ASSERT_TRUE(output->has(PayloadType::Instances));
    const Addition result = bakedApart(scene, scatter, *output);
    scene = result.scene;
    EXPECT_EQ(run().at(result.added.at(0)).output->triangleCount(), output->triangleCount());
}

}  // namespace
}  // namespace formwright
