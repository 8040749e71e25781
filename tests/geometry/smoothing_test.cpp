#include "geometry/quilting/smoothing.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/quilting/thicken.h"
#include "tests/geometry/quilt_measures.h"

namespace formwright {
namespace {

using enum Continuity;
using enum Direction;

/// The largest jump in the normal, in radians, across the borders of a net's only quilt.
double worstKink(const ControlNet& net) {
    double worst = 0;
    for (const Direction direction : bothDirections) {
        const Axis axis(net.quilts()[0], direction);
        const int length = Axis(net.quilts()[0], across(direction)).patches();
        for (int border = axis.wrap() > 0 ? 0 : 1; border < axis.patches(); ++border) {
            for (int sample = 0; sample < 2 * length; ++sample) {
                const auto normal = [&](double place) {
                    const Vec2 at(place, 0.17 + sample / 2.0);
                    return areaOn(net, 0, direction == U ? at : Vec2(at.reverse())).normalized();
                };
                const double before = (border == 0 ? axis.patches() : border) - 2e-7;
                worst = std::max(worst, (normal(before) - normal(border + 2e-7)).norm());
            }
        }
    }
    return worst;
}

/// What the finite differences of worstKink() leave on a smooth surface.
constexpr double noKink = 1e-3;

ControlNet dragged(const ControlNet& net, const std::vector<PointMove>& moves) {
    return net.withPoints(net.points().moved(SeamGraph(net).keep(net.points(), moves)));
}

ControlNet draggedAtRandom(ControlNet net, std::mt19937& random) {
    for (int drag = 0; drag < 4; ++drag) {
        std::vector<PointMove> moves;
        for (int count = drag == 3 ? 25 : 1 + drag; count > 0; --count) {
            const std::uint32_t point = random() % net.points().size();
            moves.push_back({point, net.points()[point] + 0.03 * jitterPoint(random)});
        }
        net = dragged(net, moves);
    }
    return net;
}

/// How far each point of a quilt's grid rises when one of them is lifted by 1.
Eigen::MatrixXd liftOf(const ControlNet& net, int column, int row) {
    const Quilt& quilt = net.quilts()[0];
    const std::uint32_t point = quilt.at(column, row);
    const ControlNet after = dragged(net, {{point, net.points()[point] + Vec3::UnitY()}});
    return Eigen::MatrixXd::NullaryExpr(quilt.columns(), quilt.rows(), [&](int i, int j) {
        return after.points()[quilt.at(i, j)].y() - net.points()[quilt.at(i, j)].y();
    });
}

struct Response {
    int degree;
    int dragged;
    int first;
    std::vector<double> heights;

    Eigen::VectorXd over(int count) const {
        Eigen::VectorXd all = Eigen::VectorXd::Zero(count);
        std::ranges::copy(heights, all.begin() + first);
        return all;
    }
};

TEST(Smoothing, AQuiltAnswersADragWithTheProductOfItsCurvesAnswers) {
    const std::vector<Response> responses{{3, 9, 8, {1, 1, 1}},
                                          {3, 8, 8, {1, 0, -1}},
                                          {2, 7, 6, {0.5, 1, 0.5}},
                                          {2, 8, 6, {0.5, 1, 1, 1, 0.5}}};
    for (const Response& u : responses) {
        for (const Response& v : responses) {
            LooseQuilt quilt{u.degree, v.degree, 8, 8};
            for (int slot = 0; slot < quilt.columns() * quilt.rows(); ++slot) {
                quilt.points.emplace_back(slot % quilt.columns(), 0,
                                          -std::div(slot, quilt.columns()).quot);
            }
            const Eigen::MatrixXd want = u.over(quilt.columns()) * v.over(quilt.rows()).transpose();
            EXPECT_LT((liftOf(weldedNet(quilt), u.dragged, v.dragged) - want).norm(), 1e-9)
                << "degrees " << u.degree << ", " << v.degree << " at " << u.dragged << ", "
                << v.dragged;
        }
    }
}

TEST(Smoothing, RandomQuiltsAreSmoothedAndStaySmoothThroughRandomDrags) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const std::array shapes{sheetNet(2 + random() % 3, 2 + random() % 3, 1 + random() % 4),
                                tubeNet(), weldedNet(torusQuilt(1, 0.4)), weldedNet(nurbsSphere())};
        ControlNet net = withContinuity(shapes[trial % 4], {}, G0);
        net = draggedAtRandom(net, random);
        ASSERT_GT(worstKink(net), noKink);
        net = withContinuity(net, {}, random() % 2 == 0 ? G1 : C1);
        ASSERT_LT(worstKink(net), noKink) << "trial " << trial;
        ASSERT_LT(worstKink(draggedAtRandom(net, random)), noKink) << "trial " << trial;
    }
}

TEST(Smoothing, LonePatchesInAnyOrientationStayAsSmoothAsOneQuilt) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 30; ++trial) {
        ControlNet whole =
            trial % 3 == 0 ? weldedNet(torusQuilt(1, 0.4)) : sheetNet(1 + trial % 3, 4, 3);
        whole = withTangentRatio(whole, lineOf(whole, U, whole.quilts()[0].degreeU), 1.5);
        const ControlNet lone = draggedAtRandom(inLonePatches(whole, random), random);
        ASSERT_LT(worstKink(whole.withPoints(lone.points())), noKink) << "trial " << trial;
    }
}

TEST(Smoothing, ADragKeepsTheTangentRatioThatWasSet) {
    ControlNet net = sheetNet(3, 2, 2);
    net = withTangentRatio(net, lineOf(net, U, 3), 2.5);
    EXPECT_THAT(net.quilts()[0].traits.seamsU, testing::ElementsAre(G0, G1, G0));
    std::mt19937 random(3);
    net = draggedAtRandom(net, random);
    for (int row = 0; row < 7; ++row) {
        const auto at = [&](int column) { return net.points()[net.quilts()[0].at(column, row)]; };
        EXPECT_LT((at(4) - at(3) - 2.5 * (at(3) - at(2))).norm(), 1e-9);
    }
}

TEST(Smoothing, ACreaseLetsItsHandlesGo) {
    ControlNet net = sheetNet(3, 2, 1);
    net = withContinuity(net, lineOf(net, U, 3), G0);
    EXPECT_EQ(liftOf(net, 2, 1).cwiseAbs().sum(), 1);
}

TEST(Smoothing, WeightsLeaveSeamsSmooth) {
    std::mt19937 random(4);
    for (int trial = 0; trial < 30; ++trial) {
        ControlNet net = draggedAtRandom(sheetNet(2 + trial % 2, 3, 3), random);
        const std::uint32_t point = random() % net.points().size();
        net = withWeight(net, std::array{point}, 3);
        EXPECT_NEAR(net.quilts()[0].traits.weights[point], 3, 1e-9) << "trial " << trial;
        EXPECT_LT(worstKink(net), noKink) << "trial " << trial;
        EXPECT_LT(worstKink(draggedAtRandom(net, random)), noKink) << "trial " << trial;
    }
}

TEST(Smoothing, ASmoothPoleKeepsOneTangentPlane) {
    std::mt19937 random(5);
    for (int trial = 0; trial < 20; ++trial) {
        const ControlNet net = draggedAtRandom(weldedNet(nurbsSphere()), random);
        const Vec3 normal = areaOn(net, 0, {0.5, 1e-4}).normalized();
        for (const double u : {1.2, 2.4, 3.7}) {
            EXPECT_LT((areaOn(net, 0, {u, 1e-4}).normalized() - normal).norm(), 1e-2)
                << "trial " << trial;
        }
        EXPECT_LT(worstKink(net), noKink);
    }
}

TEST(Smoothing, RefusesToPinchACornerOfThreePatches) {
    const ControlNet box = thickenQuilts(sheetNet(2, 1, 1), {}, 1).net;
    EXPECT_THROW(withContinuity(box, {}, G1), InvalidInput);
}

}  // namespace
}  // namespace formwright
