#include "geometry/core/ray_index.h"

#include <gtest/gtest.h>

#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

TEST(RayIndex, FindsTheNearSideEvenFromFarAway) {
    const RayIndex index(solidShaped(Primitive::Cube));
    EXPECT_NEAR(index.firstHit({{0.3, 0.2, 1e7}, {0, 0, -2}}).value(), (1e7 - 1) / 2, 1e-5);
    EXPECT_NEAR(index.firstHit({{0, 0, 0}, {1, 0, 0}}).value(), 1, 1e-6);
    EXPECT_EQ(index.firstHit({{0, 1.1, 5}, {0, 0, -1}}), std::nullopt);
    EXPECT_EQ(index.firstHit({{0, 0, 5}, {0, 0, 1}}), std::nullopt);
}

}  // namespace
}  // namespace formwright
