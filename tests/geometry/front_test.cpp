#include "geometry/crawling/front.h"

#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "geometry/core/random.h"

namespace formwright {
namespace {

TEST(Front, GivesEachPointAtItsLatestValueInRisingOrder) {
    Random random(1);
    Front front;
    std::vector<float> values(200, INFINITY);
    std::set<std::pair<float, std::uint32_t>> waiting;
    int taken = 0;
    for (int step = 0; step < 4000 || !waiting.empty(); ++step) {
        const auto point = static_cast<std::uint32_t>(random.bits() % values.size());
        const auto value = static_cast<float>(random.bits() % 500);
        if (step < 4000 && value < values[point]) {
            waiting.erase({values[point], point});
            waiting.emplace(value, point);
            front.add(values[point] = value, point);
        } else if (step % 3 == 0 && !waiting.empty()) {
            ASSERT_EQ(front.take(values), waiting.extract(waiting.begin()).value().second);
            ++taken;
        }
    }
    EXPECT_GT(taken, 400);
    EXPECT_EQ(front.take(values), std::nullopt);
}

}  // namespace
}  // namespace formwright
