#include "geometry/patches/seams.h"

#include <gmock/gmock.h>

#include "geometry/patches/patch_shapes.h"

namespace formwright {
namespace {

using enum Continuity;
using testing::ElementsAre;
using testing::IsEmpty;

/// A biquadratic quilt that sweeps a profile in x and y along z.
LooseQuilt swept(const std::vector<Vec2>& profile) {
    LooseQuilt quilt{2, 2, static_cast<int>(profile.size()) / 2, 1};
    for (const double z : {0, 1, 2}) {
        for (const Vec2& point : profile) {
            quilt.points.emplace_back(point.x(), point.y(), z);
        }
    }
    return quilt;
}

TEST(SeamDetection, TellsEvenSmoothAndCreasedSeamsApart) {
    const LooseQuilt quilt =
        swept({{0, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 1}, {6, 3}, {7, 3}, {7, 4}, {8, 5}});
    const ControlNet net = withDetectedSeams(ControlNet::weld({quilt}));
    EXPECT_THAT(net.quilts()[0].traits.seamsU, ElementsAre(G0, C1, G1, G0, G0));
    EXPECT_THAT(net.quilts()[0].traits.seamsV, IsEmpty());
}

TEST(SeamDetection, GoesRoundWraps) {
    const ControlNet net = withDetectedSeams(ControlNet::weld({torusQuilt(1, 0.4)}));
    EXPECT_THAT(net.quilts()[0].traits.seamsU, ElementsAre(C1, C1, C1, C1, C1));
    EXPECT_THAT(net.quilts()[0].traits.seamsV, ElementsAre(C1, C1, C1, C1, C1));
}

TEST(SeamDetection, JoinsQuiltsThatRunOppositeWays) {
    LooseQuilt second = swept({{2, 0}, {4, 0}, {5, 1}});
    std::ranges::reverse(second.points);
    const ControlNet net =
        withDetectedSeams(ControlNet::weld({swept({{0, 1}, {1, 0}, {2, 0}}), second}));
    EXPECT_THAT(net.quilts()[0].traits.seamsU, ElementsAre(G0, G1));
    EXPECT_THAT(net.quilts()[1].traits.seamsU, ElementsAre(G0, G1));
}

}  // namespace
}  // namespace formwright
