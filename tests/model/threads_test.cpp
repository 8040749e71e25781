// What the editor's threads share. These also run under the thread sanitizer.

#include <future>

#include <gmock/gmock.h>

#include "model/document/job_queue.h"
#include "model/kinds/registry.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/kind_inputs.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::ElementsAre;

class Jobs : public testing::Test {
protected:
    void add(const std::function<JobQueue::Finish(Context&)>& work) {
        jobs.add({{}, work, [this](const Message& reason) { log.push_back(reason.english()); }});
    }

    JobQueue::Finish logging(const std::string& entry) {
        return [this, entry] { log.push_back(entry); };
    }

    void settle() {
        ASSERT_TRUE(eventually([this] { return !jobs.isBusy(); }));
    }

    std::vector<std::string> log;
    JobQueue jobs;
};

TEST_F(Jobs, FinishInOrderAndAFailureStopsNoOther) {
    add([this](Context& /*context*/) { return logging("first"); });
    add([](Context& /*context*/) -> JobQueue::Finish { throw Error(message("second")); });
    add([this](Context& /*context*/) { return logging("third"); });
    settle();
    EXPECT_THAT(log, ElementsAre("first", "second", "third"));
}

TEST_F(Jobs, CancellingStopsTheRunningOneAndDropsThoseThatWait) {
    add([](Context& context) -> JobQueue::Finish {
        for (;;) {
            context.report(0.5);
            std::this_thread::yield();
        }
    });
    add([this](Context& /*context*/) { return logging("waiting"); });
    ASSERT_TRUE(eventually([this] { return jobs.progress() > 0; }));
    jobs.cancel();
    add([this](Context& /*context*/) { return logging("later"); });
    settle();
    EXPECT_THAT(log, ElementsAre("later"));
}

std::vector<std::string> kindIds() {
    std::vector<std::string> ids;
    std::ranges::transform(allKinds(), std::back_inserter(ids), &Kind::id);
    return ids;
}

class TwoThreads : public testing::TestWithParam<std::string> {};

/// As when an export runs while the viewport's evaluation does.
TEST_P(TwoThreads, EvaluateAKindThroughOneCache) {
    Scene scene;
    const ObjectId input = addTo(scene, inputFor(*findKind(GetParam()), "mesh:vase"));
    const ObjectId id = addTo(scene, GetParam(), input);
    Cache cache;
    const auto evaluateIt = [&] { return evaluatedOutput(scene, id, cache, {.time = 0.25}); };
    auto other = std::async(std::launch::async, evaluateIt);
    const auto own = evaluateIt();
    const auto others = other.get();
    EXPECT_THAT(own->parts, testing::Not(testing::IsEmpty()));
    EXPECT_TRUE(joinedMeshOf(*own).positions == joinedMeshOf(*others).positions);
    EXPECT_EQ(own->triangleCount(), others->triangleCount());
}

INSTANTIATE_TEST_SUITE_P(, TwoThreads, testing::ValuesIn(kindIds()),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace formwright
