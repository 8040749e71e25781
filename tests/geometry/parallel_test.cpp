#include "geometry/core/parallel.h"

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

#include "geometry/core/at_once.h"

namespace formwright {
namespace {

using namespace std::chrono_literals;

/// It gives up in the end, as on one thread the other job cannot run meanwhile.
void waitFor(const std::atomic<bool>& flag) {
    for (int turn = 0; turn < 2000 && !flag; ++turn) {
        std::this_thread::sleep_for(1ms);
    }
}

TEST(Parallel, AnExceptionReachesTheCallerAndCutsNoLoopWithinAnotherCallShort) {
    std::atomic<bool> hasBegun = false;
    std::atomic<bool> isFailing = false;
    std::atomic<int> calls = 0;
    const auto count = [&] {
        hasBegun = true;
        waitFor(isFailing);
        std::this_thread::sleep_for(100ms);
        parallelFor(1000, [&](std::size_t /*index*/) { ++calls; });
    };
    const auto fail = [&] {
        waitFor(hasBegun);
        isFailing = true;
        throw std::out_of_range("a job failed");
    };
    EXPECT_THROW(atOnce(count, fail), std::out_of_range);
    EXPECT_EQ(calls, 1000);
}

}  // namespace
}  // namespace formwright
