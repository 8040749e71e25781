#include "widgets/interaction/copy_picking.h"

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

namespace formwright {
namespace {

/// A triangle twice its own size at x = 5, turned to face along x. It stands on its lowest corner.
Instances sail() {
    Mesh shape;
    shape.positions = {{0, 0, 0}, {1, 2, 0}, {0, 2, 0}};
    shape.triangles = {{0, 1, 2}};
    const Orientation turn(Eigen::AngleAxisf(std::numbers::pi_v<float> / 2, Vec3f::UnitY()));
    return {{std::make_shared<const Mesh>(shape)}, {{{5, 0, 0}, 2, turn, 0, 0}}};
}

TEST(CopyPicking, ANearCopyIsMetOnItsFacesAlsoFromWithinItsBall) {
    EXPECT_NEAR(distanceToCopies(sail(), {{-5, 3, -1}, {2, 0, 0}}), 5, 1e-5);
    EXPECT_NEAR(distanceToCopies(sail(), {{6, 3, -1}, {-1, 0, 0}}), 1, 1e-5);
    EXPECT_EQ(distanceToCopies(sail(), {{6, 3, -1}, {1, 0, 0}}), INFINITY);
    EXPECT_EQ(distanceToCopies(sail(), {{4, 3, 1}, {1, 0, 0}}), INFINITY);
}

TEST(CopyPicking, AFarCopyIsTakenForABall) {
    EXPECT_NEAR(distanceToCopies(sail(), {{-995, 3, 1}, {1, 0, 0}}), 1000 - 2 * std::sqrt(5), 1e-3);
}

}  // namespace
}  // namespace formwright
