#include "geometry/core/grouped.h"

#include <gmock/gmock.h>

namespace formwright {
namespace {

using testing::ElementsAre;

TEST(Grouped, KeepsTheOrderWithinEachGroup) {
    const Grouped<char> groups(4, {{2, 'a'}, {0, 'b'}, {2, 'c'}, {3, 'd'}, {0, 'e'}});
    const auto textOf = [&](int group) {
        return std::string(groups[group].begin(), groups[group].end());
    };
    EXPECT_EQ(groups.size(), 4U);
    EXPECT_THAT((std::array{textOf(0), textOf(1), textOf(2), textOf(3), textOf(4)}),
                ElementsAre("be", "", "ac", "d", ""));
}

TEST(Grouped, WithoutGroupsEveryNumberIsPastTheLast) {
    const Grouped<int> none;
    EXPECT_EQ(none.size(), 0U);
    EXPECT_TRUE(none[0].empty());
    EXPECT_EQ(groupedIndices(0, 0, std::identity()).size(), 0U);
}

}  // namespace
}  // namespace formwright
