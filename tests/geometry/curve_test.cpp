#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/curves/lofting.h"
#include "geometry/curves/overlays.h"
#include "tests/geometry/curve_measures.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr double pi = std::numbers::pi;

Vec3 bernstein(const std::vector<Vec3>& points, double t) {
    const int degree = static_cast<int>(points.size()) - 1;
    Vec3 sum = Vec3::Zero();
    for (int i = 0; i <= degree; ++i) {
        const double binomial =
            std::tgamma(degree + 1) / std::tgamma(i + 1) / std::tgamma(degree - i + 1);
        sum += binomial * std::pow(t, i) * std::pow(1 - t, degree - i) * points[i];
    }
    return sum;
}

TEST(Curve, EveryMethodGivesTheBernsteinSumAtAnyLevelAndDegree) {
    std::mt19937 random(1);
    for (const int degree : {1, 2, 3, 7, 30, maxDegree}) {
        Curve curve{.degree = degree};
        std::generate_n(std::back_inserter(curve.points), degree + 1,
                        [&] { return randomPoint(random); });
        for (const auto method :
             {StepMethod::Direct, StepMethod::Forward, StepMethod::Subdivision}) {
            for (const int level : {1, 7, 64, 1000}) {
                const auto points = sampled(curve, {.level = level, .method = method});
                ASSERT_EQ(points.size(), level + 1U);
                for (int step = 0; step <= level; ++step) {
                    ASSERT_LT(
                        (points[step].cast<double>() - bernstein(curve.points, 1.0 * step / level))
                            .norm(),
                        1e-6)
                        << degree << " " << level;
                }
            }
        }
    }
}

TEST(Curve, PointsLeftOverMakeASpanOfLowerDegree) {
    Curve curve{.points = zigzagPoints()};
    curve.points.pop_back();
    const Span last = spansOf(splineOf(curve)).back();
    EXPECT_LT(
        (last.at(0.3) - bernstein({curve.points.begin() + 3, curve.points.end()}, 0.3)).norm(),
        1e-12);
}

TEST(Curve, CatmullRomPassesThroughEveryPointWithHalfTheChordAsItsVelocity) {
    const std::vector<Vec3> points = zigzagPoints();
    const auto spans = spansOf(splineOf({.type = CurveType::CatmullRom, .points = points}));
    ASSERT_EQ(spans.size(), points.size() - 1);
    for (std::size_t i = 0; i < spans.size(); ++i) {
        EXPECT_EQ(spans[i].at(0), points[i]);
        EXPECT_EQ(spans[i].at(1), points[i + 1]);
    }
    EXPECT_TRUE(spans[2].motionAt(0).velocity.isApprox((points[3] - points[1]) / 2));
}

TEST(Curve, BetaSplineJointsHaveBarskysWeights) {
    const std::vector<Vec3> p = zigzagPoints();
    for (const auto& [bias, tension] :
         {std::pair(1.0, 0.0), std::pair(2.0, 0.0), std::pair(0.5, 12.0)}) {
        const auto spans = spansOf(splineOf({.type = CurveType::Beta,
                                             .points = p,
                                             .closed = true,
                                             .bias = bias,
                                             .tension = tension}));
        const Vec3 weights(2 * bias * bias * bias, tension + 4 * bias * bias + 4 * bias, 2);
        EXPECT_TRUE(spans[2].at(0).isApprox(
            (weights[0] * p[1] + weights[1] * p[2] + weights[2] * p[3]) / weights.sum()));
        const Span::Motion before = spans[1].motionAt(1);
        const Span::Motion after = spans[2].motionAt(0);
        EXPECT_TRUE(after.velocity.isApprox(bias * before.velocity));
        EXPECT_TRUE(after.acceleration.isApprox(bias * bias * before.acceleration +
                                                tension * before.velocity));
    }
}

TEST(Curve, ClosedBSplineIsSmoothWhereItMeetsItself) {
    const std::vector<Vec3> p = zigzagPoints();
    const auto spans = spansOf(splineOf({.type = CurveType::BSpline, .points = p, .closed = true}));
    EXPECT_TRUE(spans.front().at(0).isApprox((p[0] + 4 * p[1] + p[2]) / 6));
    EXPECT_TRUE(spans.back().at(1).isApprox(spans.front().at(0)));
    EXPECT_TRUE(
        spans.back().motionAt(1).acceleration.isApprox(spans.front().motionAt(0).acceleration));
}

TEST(Curve, CircleIsRoundAndEvenStepsAlongItAreEvenAngles) {
    const Path path(circleSpline(2));
    EXPECT_NEAR(path.length(), 4 * pi, 1e-7);
    const auto points = sampleCurve(path, {.level = 5, .byArcLength = true}, Context()).points;
    ASSERT_EQ(points.size(), 21U);
    for (int step = 0; step <= 20; ++step) {
        EXPECT_LT((points[step].cast<double>() -
                   2 * Vec3(std::cos(step * pi / 10), std::sin(step * pi / 10), 0))
                      .norm(),
                  1e-6);
    }
}

TEST(Curve, AHeavyWeightDoesNotHideLength) {
    const Path path(Spline{2, {{0, 0, 0}, {3, 0, 0}, {3, 4, 0}}, {1, 1e6, 1}});
    EXPECT_NEAR(path.length(), 7, 0.01);
}

TEST(Curve, AdaptiveHoldsItsToleranceWithFewSegments) {
    const Curve curve{
        .type = CurveType::Nurbs, .points = zigzagPoints(), .weights = {1, 4, 0.3, 1, 9, 1, 1}};
    for (const bool byArcLength : {false, true}) {
        for (const auto method :
             {StepMethod::Direct, StepMethod::Forward, StepMethod::Subdivision}) {
            const auto chain =
                sampled(curve, {.tolerance = 0.003, .method = method, .byArcLength = byArcLength});
            EXPECT_LT(chain.size(), byArcLength ? 600U : 90U);
            for (const Vec3f& point : sampled(curve, {.level = 200})) {
                ASSERT_LE(distanceTo(chain, point.cast<double>()), 0.003);
            }
        }
    }
    EXPECT_EQ(sampled({.points = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {9, 0, 0}}}, {.tolerance = 1e-6})
                  .size(),
              2U);
}

TEST(Curve, KnotsAndWeightsThatDoNotFitAreRefusedWithTheCause) {
    const auto refused = [](const Curve& curve, const char* words) {
        EXPECT_THAT([&] { splineOf(curve); }, ThrowsMessage<InvalidInput>(HasSubstr(words)));
    };
    Curve curve{.type = CurveType::Nurbs, .points = zigzagPoints(), .knots = {0, 1, 2}};
    refused(curve, "need 11 knots");
    curve.knots = {0, 0, 0, 0, 2, 1, 3, 4, 4, 4, 4};
    refused(curve, "knot 5");
    curve.closed = true;
    refused(curve, "needs 8 knots");
    curve.knots.clear();
    curve.weights = {1, 1, 0, 1, 1, 1, 1};
    refused(curve, "weight 2");
}

TEST(CurveOverlays, HullOfFlatPointsIsTheirOutlineAndOfOthersATetrahedron) {
    const auto edges = [](const std::vector<Vec3>& points) {
        return convexHulls({3, points}, Context()).ends.size();
    };
    EXPECT_EQ(edges({{0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {0, 1, 0}}), 4U);
    EXPECT_EQ(edges({{0, 0, 0}, {1, 1, 0}, {4, 0, 0}, {0, 4, 0}}), 3U);
    EXPECT_EQ(edges({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}), 6U);
}

TEST(CurveOverlays, CombOfACircleHasEqualTeethThatPointOutward) {
    const Polylines comb = curvatureComb(Path(circleSpline(3)), 1);
    const float tipRadius = comb.points[1].norm();
    EXPECT_GT(tipRadius, 3.5);
    for (std::size_t tooth = 0; tooth + 1 < comb.ends.size(); ++tooth) {
        EXPECT_NEAR(comb.points[2 * tooth + 1].norm(), tipRadius, 1e-5);
    }
}

}  // namespace
}  // namespace formwright
