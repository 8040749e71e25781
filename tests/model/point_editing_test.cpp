#include "model/document/point_editing.h"

#include <gmock/gmock.h>

#include "model/kinds/curve_kind.h"
#include "model/scene/edits.h"

namespace formwright {
namespace {

/// Five points along X, from -2 to 2.
class PointDragging : public testing::Test {
protected:
    std::vector<Vec3> dragged(const std::vector<std::uint32_t>& points, const Vec3& by,
                              const PointEditing& editing) {
        const ObjectId id = line.added[0];
        return dragPoints(line.scene, {{id}, {{id, points}}}, Affine(Eigen::Translation3d(by)),
                          editing)
            .at(id)
            .handles()
            .points.toVector();
    }

    Addition line = addObject(
        {},
        curveObject(Curve{.type = CurveType::BSpline,
                          .points = {{-2, 0, 0}, {-1, 0, 0}, {0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}));
};

TEST_F(PointDragging, SoftSelectionFadesToNothingAtItsRadius) {
    const auto points = dragged({1}, {0, 4, 0}, {.soft = true, .softRadius = 2});
    EXPECT_THAT(points, testing::ElementsAre(Vec3(-2, 2, 0), Vec3(-1, 4, 0), Vec3(0, 2, 0),
                                             Vec3(1, 0, 0), Vec3(2, 0, 0)));
}

TEST_F(PointDragging, ATwinMovesAsTheMirrorImageAndThePlaneHoldsItsPoints) {
    const auto points = dragged({0, 2}, {-1, 3, 0}, {.mirror = 0});
    EXPECT_THAT(points, testing::ElementsAre(Vec3(-3, 3, 0), Vec3(-1, 0, 0), Vec3(0, 3, 0),
                                             Vec3(1, 0, 0), Vec3(3, 3, 0)));
}

TEST_F(PointDragging, TwinsThatAreBothSelectedStaySymmetric) {
    const auto points = dragged({1, 3}, {0.5, 0, 0}, {.mirror = 0});
    EXPECT_EQ(points[1], Vec3(-1.5, 0, 0));
    EXPECT_EQ(points[3], Vec3(1.5, 0, 0));
}

}  // namespace
}  // namespace formwright
