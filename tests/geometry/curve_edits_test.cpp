#include "geometry/curves/curve_edits.h"

#include <gmock/gmock.h>

#include "geometry/curves/joints.h"
#include "geometry/curves/lofting.h"
#include "tests/geometry/curve_measures.h"

namespace formwright {
namespace {

using enum Continuity;
using testing::ElementsAre;

std::vector<Curve> curvesOfEveryType() {
    std::vector<Curve> curves;
    for (const bool closed : {false, true}) {
        for (const int degree : {1, 2, 3, 4}) {
            curves.push_back({.degree = degree, .points = zigzagPoints(), .closed = closed});
            curves.push_back({.type = CurveType::BSpline,
                              .degree = degree,
                              .points = zigzagPoints(),
                              .closed = closed});
        }
        curves.push_back({.type = CurveType::Nurbs,
                          .points = zigzagPoints(),
                          .closed = closed,
                          .weights = {1, 2, 0.5, 1, 3, 1, 2},
                          .knots = closed ? Knots{0, 1, 1.5, 3, 3, 4, 6, 7}
                                          : Knots{0, 0, 0, 0, 1, 1, 3, 7, 7, 7, 7}});
        curves.push_back(
            {.type = CurveType::CatmullRom, .points = zigzagPoints(), .closed = closed});
        curves.push_back({.type = CurveType::Beta,
                          .points = zigzagPoints(),
                          .closed = closed,
                          .bias = 2,
                          .tension = 3});
    }
    return curves;
}

/// The greatest distance from a point of one curve to the other, wherever each starts.
double strayFrom(const Curve& a, const Curve& b) {
    const auto chain = sampled(b, {.tolerance = 1e-5});
    double stray = 0;
    for (const Vec3f& point : sampled(a, {.level = 5})) {
        stray = std::max(stray, distanceTo(chain, point.cast<double>()));
    }
    return stray;
}

TEST(CurveEdits, InsertingAPointKeepsTheShapeOfEveryType) {
    for (const Curve& curve : curvesOfEveryType()) {
        const int spans = splineOf(curve).spanCount();
        for (int span = 0; span < spans; ++span) {
            const CurveEdit edit = withPointInserted(curve, {span, 0.3});
            EXPECT_EQ(splineOf(edit.curve).spanCount(), spans + 1);
            EXPECT_LT(gapBetween(curve, edit.curve), 1e-5)
                << static_cast<int>(curve.type) << " " << curve.degree << " " << span;
        }
    }
}

TEST(CurveEdits, ReversingKeepsTheShapeOfEveryType) {
    for (const Curve& curve : curvesOfEveryType()) {
        EXPECT_LT(curve.closed ? strayFrom(curve, reversed(curve))
                               : gapBetween(curve, reversed(curve), true),
                  2e-5)
            << static_cast<int>(curve.type) << " " << curve.degree << " " << curve.closed;
    }
}

TEST(CurveEdits, AnyPointOfAnyTypeCanBeDeletedOrAdded) {
    for (const Curve& curve : curvesOfEveryType()) {
        for (std::uint32_t point = 0; point < curve.points.size(); ++point) {
            const Curve rest = withoutPoints(curve, std::array{point});
            EXPECT_NE(rest, curve);
            EXPECT_TRUE(rest.size() == 1 || splineOf(rest).spanCount() > 0);
        }
        const Curve longer = extended(openedUp(curve), {{9, 9, 9}}).curve;
        EXPECT_TRUE(spansOf(splineOf(longer)).back().at(1).isApprox(Vec3(9, 9, 9)));
        EXPECT_TRUE(Path(splineOf(closedUp(longer))).isClosed());
    }
}

TEST(CurveEdits, ADeletedJointTakesItsHandlesWithIt) {
    const std::vector<Vec3> p = zigzagPoints();
    EXPECT_THAT(withoutPoints({.points = p}, std::array{3U}).points,
                ElementsAre(p[0], p[1], p[5], p[6]));
    EXPECT_THAT(withoutPoints({.points = p}, std::array{0U}).points,
                ElementsAre(p[3], p[4], p[5], p[6]));
    EXPECT_THAT(withoutPoints({.points = p}, std::array{3U, 6U}).points, ElementsAre(p[0]));
}

TEST(CurveEdits, DeletingAnInsertedPointGivesTheCurveBack) {
    const Curve curve{.points = zigzagPoints()};
    const auto [split, point] = withPointInserted(curve, {1, 0.3});
    EXPECT_LT(
        gapBetween(curve, withoutPoints(split, std::array{static_cast<std::uint32_t>(point)})),
        1e-6);
}

TEST(CurveEdits, AnOpenedCircleIsAnArcAndClosesAgain) {
    Curve circle = curveOf(circleSpline(1));
    circle.points.pop_back();
    circle.weights.pop_back();
    circle.knots = {0, 1, 1, 2, 2, 3, 3, 4, 4};
    circle.closed = true;
    EXPECT_NEAR(Path(splineOf(openedUp(circle))).length(), 1.5 * std::numbers::pi, 1e-6);
    EXPECT_NEAR(Path(splineOf(closedUp(openedUp(circle)))).length(), 2 * std::numbers::pi, 1e-6);
}

TEST(CurveEdits, ADraggedPenMakesASmoothJointWithMirroredHandles) {
    Curve curve = extended({}, {{0, 0, 0}}).curve;
    curve = extended(curve, {{3, 0, 0}, Vec3(4, 1, 0)}).curve;
    curve = extended(curve, {{6, 0, 0}}).curve;
    EXPECT_EQ(curve.points[2], Vec3(2, -1, 0));
    EXPECT_EQ(curve.points[4], Vec3(4, 1, 0));
    EXPECT_THAT(curve.joints, ElementsAre(G0, G1, G0));
}

TEST(Joints, AtG1TheFarHandleTurnsAndKeepsItsLength) {
    const Curve curve{
        .points = {{0, 0, 0}, {0, 1, 0}, {2, 0, 0}, {3, 0, 0}, {5, 0, 0}, {6, 1, 0}, {6, 0, 0}},
        .joints = {G0, G1}};
    const Curve dragged = withPointsDragged(curve, std::array{PointMove{2, {3, 7, 0}}});
    EXPECT_EQ(dragged.points[3], Vec3(3, 0, 0));
    EXPECT_TRUE(dragged.points[4].isApprox(Vec3(3, -2, 0)));
    EXPECT_EQ(dragged.points[5], curve.points[5]);
}

TEST(Joints, AJointCarriesItsHandles) {
    const Curve curve{.points = zigzagPoints()};
    const Curve dragged =
        withPointsDragged(curve, std::array{PointMove{3, curve.points[3] + Vec3(0, 0, 5)}});
    EXPECT_EQ(dragged.points[2], curve.points[2] + Vec3(0, 0, 5));
    EXPECT_EQ(dragged.points[4], curve.points[4] + Vec3(0, 0, 5));
    EXPECT_EQ(dragged.points[1], curve.points[1]);
}

void expectAsMarked(const Curve& curve) {
    const std::vector<Span> spans = spansOf(splineOf(curve));
    for (std::size_t joint = curve.closed ? 0 : 1; joint < spans.size(); ++joint) {
        const Span::Motion before = spans[(joint + spans.size() - 1) % spans.size()].motionAt(1);
        const Span::Motion after = spans[joint].motionAt(0);
        const Continuity marked = curve.joints[joint];
        EXPECT_TRUE(marked < G1 ||
                    (before.velocity.normalized() - after.velocity.normalized()).norm() < 1e-5)
            << joint;
        EXPECT_TRUE(marked < C1 || (before.velocity - after.velocity).norm() < 1e-6) << joint;
        EXPECT_TRUE(marked < C2 || (before.acceleration - after.acceleration).norm() < 1e-5)
            << joint;
    }
}

TEST(Joints, RandomDragsKeepEveryJointAsItIsMarked) {
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Curve curve{.degree = 2 + seed % 4, .closed = seed % 3 == 0};
        const int spans = 3 + static_cast<int>(random() % 5);
        std::generate_n(std::back_inserter(curve.points),
                        spans * curve.degree + (curve.closed ? 0 : 1),
                        [&] { return randomPoint(random); });
        for (int joint = 0; joint < spans; ++joint) {
            curve = withContinuity(curve, std::array{joint},
                                   static_cast<Continuity>(random() % (curve.degree > 2 ? 4 : 3)));
        }
        expectAsMarked(curve);
        for (int drag = 0; drag < 10; ++drag) {
            const PointMove move{static_cast<std::uint32_t>(random() % curve.points.size()),
                                 randomPoint(random)};
            curve = withPointsDragged(curve, std::array{move});
            EXPECT_LT((curve.points[move.index] - move.position).norm(), 1e-6);
            expectAsMarked(curve);
        }
    }
}

}  // namespace
}  // namespace formwright
