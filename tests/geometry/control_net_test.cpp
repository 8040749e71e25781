#include "geometry/patches/control_net.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

LooseQuilt square(double left, double noise = 0) {
    return {
        1, 1, 1, 1, {{left + noise, 0, 0}, {left + 1, 0, 0}, {left, 1, noise}, {left + 1, 1, 0}}};
}

TEST(ControlNet, WeldsPointsThatDifferOnlyByRounding) {
    const ControlNet net = ControlNet::weld({square(0), square(1, -2e-16)});
    EXPECT_EQ(net.points().size(), 6U);
    EXPECT_EQ(net.edges()->size(), 7U);
}

TEST(ControlNet, KeepsPointsThatAreAMillionthApart) {
    EXPECT_EQ(ControlNet::weld({square(0), square(1, 1e-6)}).points().size(), 8U);
}

TEST(ControlNet, RefusesQuiltsThatDoNotFitTheirPoints) {
    const PointArray points(square(0).points);
    EXPECT_THROW(ControlNet(points, {{1, 1, 1, 1, {0, 1, 2, 4}}}), InvalidInput);
    EXPECT_THROW(ControlNet(points, {{1, 1, 1, 1, {0, 1, 2}}}), InvalidInput);
    EXPECT_THROW(ControlNet(points, {{0, 3, 1, 1, {0, 1, 2, 3}}}), InvalidInput);
    EXPECT_THROW(ControlNet(points, {{64, 1, 2'000'000'000, 1, {0, 1, 2, 3}}}), InvalidInput);
    EXPECT_THROW(ControlNet::weld({square(NAN)}), InvalidInput);
}

TEST(PointArray, HashesByContentHoweverItWasReached) {
    std::vector<Vec3> points(300, Vec3::Zero());
    const PointArray before(points);
    points[200] = {1, 2, 3};
    const PointArray after = before.moved(std::array{PointMove{200, {1, 2, 3}}});
    EXPECT_EQ(after.toVector(), points);
    EXPECT_EQ(after.hash(), PointArray(points).hash());
    EXPECT_NE(after.hash(), before.hash());
    EXPECT_EQ(before[200], Vec3::Zero());
}

TEST(PointArray, SharesTheChunksThatAMoveLeavesAlone) {
    const PointArray before(std::vector<Vec3>(300, Vec3::Zero()));
    const PointArray after = before.moved(std::array{PointMove{200, {1, 2, 3}}});
    EXPECT_EQ(&after[0], &before[0]);
    EXPECT_NE(&after[200], &before[200]);
}

}  // namespace
}  // namespace formwright
