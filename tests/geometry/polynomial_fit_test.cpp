#include "geometry/fitting/polynomial_fit.h"

#include <random>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "tests/geometry/quilt_reference.h"

namespace formwright {
namespace {

using reference::pointAt;
using testing::HasSubstr;
using testing::IsEmpty;

LooseQuilt bumpy(int degreeU, int degreeV, double height, unsigned seed) {
    std::mt19937 random(seed);
    LooseQuilt quilt{degreeU, degreeV};
    for (int row = 0; row <= degreeV; ++row) {
        for (int column = 0; column <= degreeU; ++column) {
            quilt.points.emplace_back(1.0 * column / degreeU, height * random() / random.max(),
                                      1.0 * row / degreeV);
        }
    }
    return quilt;
}

double distanceBetween(const LooseQuilt& a, const LooseQuilt& b) {
    double largest = 0;
    for (int row = 0; row <= 29; ++row) {
        for (int column = 0; column <= 37; ++column) {
            const double u = column / 37.0;
            const double v = row / 29.0;
            largest = std::max(largest, (pointAt(a, u, v) - pointAt(b, u, v)).norm());
        }
    }
    return largest;
}

TEST(PolynomialFit, HoldsItsToleranceForAnyDegree) {
    for (const auto& [degreeU, degreeV] : {std::pair(3, 3), {1, 4}, {7, 2}, {5, 6}}) {
        const LooseQuilt quilt = bumpy(degreeU, degreeV, 1, degreeU);
        for (const double tolerance : {0.03, 0.001}) {
            const LooseQuilt fit = fitPolynomials({quilt}, {2, tolerance}, Context())[0];
            EXPECT_EQ(std::pair(fit.degreeU, fit.degreeV), std::pair(2, 2));
            EXPECT_LE(distanceBetween(quilt, fit), tolerance);
        }
    }
}

// In n pieces, the interpolant of t³ is off by √3 / (36 n³), which is 0.00075 for 4 and 0.0018
// for 3.
TEST(PolynomialFit, CutsNoMoreThanItMust) {
    LooseQuilt quilt = bumpy(3, 1, 0, 1);
    quilt.points[3].y() = quilt.points[7].y() = 1;
    const LooseQuilt fit = fitPolynomials({quilt}, {2, 0.001}, Context())[0];
    EXPECT_EQ(std::pair(fit.patchesU, fit.patchesV), std::pair(4, 1));
}

TEST(PolynomialFit, LeavesWhatFitsAlreadyExactlyAsItIs) {
    const std::vector quilts{bumpy(2, 2, 1, 1)};
    EXPECT_EQ(fitPolynomials(quilts, {2, 1e-9}, Context()), quilts);
}

TEST(PolynomialFit, KeepsANurbsTubeRoundAndClosed) {
    const LooseQuilt fit = fitPolynomials({reference::tube()}, {{}, 1e-4}, Context())[0];
    EXPECT_THAT(fit.traits.weights, IsEmpty());
    EXPECT_TRUE(fit.isBezier());
    EXPECT_EQ(fit.rows(), 2);
    EXPECT_EQ(fit.at(0, 1), fit.at(fit.columns() - 1, 1));
    for (int step = 0; step <= 499; ++step) {
        const Vec3 point = pointAt(fit, step / 499.0, 0.3);
        EXPECT_NEAR(std::hypot(point.x(), point.z()), 1, 1e-4);
    }
}

TEST(PolynomialFit, NeighboursShareEveryPointOfASideThatRunsTheOtherWay) {
    const LooseQuilt calm = bumpy(3, 3, 0.01, 1);
    LooseQuilt wild = bumpy(3, 5, 3, 2);
    for (Vec3& point : wild.points) {
        point.x() += 1;
    }
    for (int step = 0; step <= 3; ++step) {
        wild.points[step] = calm.at(3, 3 - step);
    }
    const std::vector<LooseQuilt> fit = fitPolynomials({calm, wild}, {2, 0.01}, Context());
    ASSERT_GT(fit[1].patchesU, 1);
    ASSERT_EQ(fit[0].rows(), fit[1].columns());
    EXPECT_EQ(fit[0].patchesU, 1);
    for (int step = 0; step < fit[0].rows(); ++step) {
        EXPECT_EQ(fit[1].at(step, 0), fit[0].at(2, fit[0].rows() - 1 - step));
    }
}

TEST(PolynomialFit, RefusesAToleranceThatTakesTooManyPieces) {
    const std::vector quilts{bumpy(3, 3, 1e6, 1)};
    EXPECT_THAT([&] { fitPolynomials(quilts, {2, 1e-9}, Context()); },
                testing::ThrowsMessage<LimitExceeded>(HasSubstr("tolerance")));
}

}  // namespace
}  // namespace formwright
