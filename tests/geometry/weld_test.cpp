#include "geometry/core/weld.h"

#include <cmath>

#include <gmock/gmock.h>

namespace formwright {
namespace {

TEST(Welder, TakesNegativeZeroForZero) {
    Welder welder;
    EXPECT_EQ(welder.add({-0.0F, 1, 0}), 0U);
    EXPECT_EQ(welder.add({0, 1, -0.0F}), 0U);
}

TEST(Welder, KeepsNeighbouringFloatsApart) {
    Welder welder;
    welder.add({1, 1, 1});
    EXPECT_EQ(welder.add({1, 1, std::nextafter(1.0F, 2.0F)}), 1U);
}

TEST(Welder, KeepsItsNumbersAsItGrows) {
    Welder welder;
    for (int pass = 0; pass < 2; ++pass) {
        for (std::uint32_t index = 0; index < 10'000; ++index) {
            ASSERT_EQ(welder.add(Eigen::Vector3i(index % 100, 0, index / 100).cast<float>()),
                      index);
        }
    }
    EXPECT_EQ(welder.size(), 10'000U);
    EXPECT_EQ(welder.position(203), Vec3f(3, 0, 2));
}

TEST(Weld, JoinsVerticesOnlyWithinASheet) {
    Mesh mesh;
    mesh.positions = {{1, 2, 3}, {1, 2, 3}, {4, 5, 6}, {1, 2, 3}};
    EXPECT_THAT(weld(mesh).pointOfVertex, testing::ElementsAre(0, 0, 1, 0));
    mesh.sheets = {0, 7, 0, 7};
    EXPECT_THAT(weld(mesh).pointOfVertex, testing::ElementsAre(0, 1, 2, 1));
    EXPECT_EQ(weld(mesh).pointCount, 3U);
}

}  // namespace
}  // namespace formwright
