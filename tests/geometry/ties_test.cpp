#include "geometry/splines/ties.h"

#include <random>

#include <gmock/gmock.h>

namespace formwright {
namespace {

const Vec3 up = Vec3::UnitY();

PointArray straight(int count) {
    std::vector<Vec3> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i) {
        points.emplace_back(i, 0, 0);
    }
    return PointArray(points);
}

/// Equal first derivatives at each joint of a chain, and equal second ones if asked.
std::vector<Tie> chainTies(int degree, int spans, bool second = false, bool closed = false) {
    const int count = degree * spans + (closed ? 0 : 1);
    std::vector<Tie> ties;
    for (int joint = closed ? 0 : degree; joint < degree * spans; joint += degree) {
        const auto at = [=](int step) { return (joint + step + count) % count; };
        ties.push_back({{{at(-1), 1}, {joint, -2}, {at(1), 1}}, joint});
        if (second) {
            ties.push_back({{{at(-2), 1}, {at(-1), -2}, {at(1), 2}, {at(2), -1}}, joint});
        }
    }
    return ties;
}

double worstError(const PointArray& points, const std::vector<Tie>& ties) {
    double worst = 0;
    for (const Tie& tie : ties) {
        Vec3 sum = Vec3::Zero();
        for (const Share& share : tie.shares) {
            sum += share.weight * points[share.index];
        }
        worst = std::max(worst, sum.norm());
    }
    return worst;
}

/// Lifts one point of a straight chain by 1, and expects these heights from `first` on.
void expectLift(const std::vector<Tie>& ties, std::uint32_t point, std::uint32_t first,
                const std::vector<double>& heights) {
    const PointArray before = straight(40);
    const auto moves = keepTies(before, ties, std::array{PointMove{point, before[point] + up}});
    const PointArray after = before.moved(moves);
    for (std::uint32_t i = 0; i < before.size(); ++i) {
        const double height = i >= first && i - first < heights.size() ? heights[i - first] : 0;
        EXPECT_NEAR(after[i].y(), height, height == 0 ? 0 : 1e-12) << "point " << i;
    }
}

TEST(Ties, AJointCarriesItsHandles) {
    expectLift(chainTies(3, 13), 9, 8, {1, 1, 1});
}

TEST(Ties, AHandleSwingsTheOneOppositeAndLeavesTheJoint) {
    expectLift(chainTies(3, 13), 8, 8, {1, 0, -1});
    expectLift({{{{8, 10}, {9, -11}, {10, 1}}, 9}}, 8, 8, {1, 0, -10});
}

TEST(Ties, QuadraticsMoveAsTheirBSplineDoes) {
    expectLift(chainTies(2, 19), 15, 14, {0.5, 1, 0.5});
    expectLift(chainTies(2, 19), 16, 14, {0.5, 1, 1, 1, 0.5});
}

TEST(Ties, AJointOfAC2CubicRaisesOneBasisFunction) {
    expectLift(chainTies(3, 13, true), 18, 15, {0.25, 0.5, 1, 1, 1, 0.5, 0.25});
}

TEST(Ties, MovesThatContradictATieAreProjectedOntoIt) {
    const PointArray before = straight(7);
    const std::vector<PointMove> moves{{2, before[2]}, {3, before[3] + 3 * up}, {4, before[4]}};
    const PointArray after = before.moved(keepTies(before, chainTies(3, 2), moves));
    for (const int i : {2, 3, 4}) {
        EXPECT_NEAR(after[i].y(), 1, 1e-12);
    }
}

TEST(Ties, MeetingATieTurnsBothHandlesAboutTheJoint) {
    const PointArray bent = straight(7).moved(std::array{PointMove{2, Vec3(2, 2, 0)}});
    const PointArray met = bent.moved(meetTies(bent, chainTies(3, 2)));
    EXPECT_EQ(met[3], bent[3]);
    EXPECT_TRUE(met[2].isApprox(Vec3(2, 1, 0)) && met[4].isApprox(Vec3(4, -1, 0)));

    const PointArray held = bent.moved(meetTies(bent, chainTies(3, 2), std::array{2U}));
    EXPECT_EQ(held[2], bent[2]);
    EXPECT_TRUE(held[4].isApprox(Vec3(4, -2, 0)));
}

TEST(Ties, HoldAfterRandomDragsOfOpenAndClosedChains) {
    std::mt19937 random(1);
    const auto offset = [&] {
        return Vec3(Vec3::NullaryExpr([&] { return random() % 2001 / 1000.0 - 1; }));
    };
    for (int trial = 0; trial < 300; ++trial) {
        const int degree = 1 + random() % 5;
        const int spans = 3 + random() % 12;
        const bool closed = random() % 2 == 0;
        const auto ties = chainTies(degree, spans, degree > 1 && random() % 2 == 0, closed);
        PointArray points = straight(degree * spans + (closed ? 0 : 1));
        points = points.moved(meetTies(points, ties));
        for (int drag = 0; drag < 5; ++drag) {
            std::vector<PointMove> moves;
            for (int count = 1 + random() % 6; count > 0; --count) {
                const std::uint32_t index = random() % points.size();
                moves.push_back({index, points[index] + offset()});
            }
            points = points.moved(keepTies(points, ties, moves));
            ASSERT_LT(worstError(points, ties), 1e-7) << "trial " << trial;
        }
    }
}

}  // namespace
}  // namespace formwright
