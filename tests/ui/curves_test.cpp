#include <QComboBox>

#include "geometry/curves/path.h"
#include "model/kinds/curve_kind.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"

namespace formwright {
namespace {

using enum Continuity;
using testing::ElementsAre;
using testing::HasSubstr;

class Curves : public WindowTest {
protected:
    Curve curve() { return *curveIn(active()); }

    /// Starts an empty scene with the pen, seen from the front.
    void takePen() {
        run("new");
        press("3");
        press("P");
    }

    void drawArch() {
        takePen();
        click(pixelOf({-2, 0, 0}));
        drag(pixelOf({0, 1.5, 0}), pixelOf({1, 1.5, 0}));
        click(pixelOf({2, 0, 0}));
    }

    double pixelSize() { return view().metresPerPixel(Vec3::Zero()); }
};

TEST_F(Curves, PenAddsCornersByClicksAndSmoothJointsByDrags) {
    drawArch();
    ASSERT_EQ(curve().size(), 7);
    EXPECT_THAT(curve().joints, ElementsAre(G0, G1, G0));
    EXPECT_LT((curve().points[3] - Vec3(0, 1.5, 0)).norm(), pixelSize());
    EXPECT_LT((curve().points[4] - Vec3(1, 1.5, 0)).norm(), pixelSize());
    EXPECT_LT((curve().points[2] - Vec3(-1, 1.5, 0)).norm(), 3 * pixelSize());
    EXPECT_EQ(undoSteps(), 3);
    press("Ctrl+Z");
    click(pixelOf({2, 1, 0}));
    EXPECT_EQ(scene().objects().size(), 1U) << "after an undo the pen draws on";
    EXPECT_LT((curve().points[6] - Vec3(2, 1, 0)).norm(), pixelSize());
}

TEST_F(Curves, PenInsertsWithoutChangingTheShapeDeletesAndCloses) {
    drawArch();
    const Path before(splineOf(curve()));
    click(pixelOf(before.pointAt({0, 0.5})));
    ASSERT_EQ(curve().size(), 10);
    EXPECT_NEAR(Path(splineOf(curve())).length(), before.length(), 1e-6);
    press("Del");
    ASSERT_EQ(curve().size(), 7);
    click(pixelOf(controlPoint(6)));
    click(pixelOf(controlPoint(0)));
    EXPECT_TRUE(curve().closed);
    EXPECT_EQ(drawnVertices(active().id).front(), drawnVertices(active().id).back());
    press("Return");
    EXPECT_EQ(editor().settings().tool, ToolMode::Handles);
}

TEST_F(Curves, FirstPointKeepsItsHandleAndEscapeTakesBackAStroke) {
    takePen();
    drag(pixelOf({-2, 0, 0}), pixelOf({-2, 1, 0}));
    startDrag(pixelOf({1, 1, 0}), pixelOf({2, 1, 0}));
    press("Esc");
    release();
    EXPECT_EQ(curve().size(), 1);
    click(pixelOf({2, 0, 0}));
    EXPECT_LT((curve().points[1] - Vec3(-2, 1, 0)).norm(), pixelSize());
}

TEST_F(Curves, DraggingAHandleOfAG1JointSwingsTheOtherAndACornerDoesNot) {
    drawArch();
    press("Return");
    const Curve before = curve();
    drag(pixelOf(controlPoint(4)), pixelOf({1.5, 2.2, 0}));
    const Vec3 near = curve().points[4] - curve().points[3];
    const Vec3 far = curve().points[2] - curve().points[3];
    EXPECT_GT(near.y(), 0.5);
    EXPECT_THAT(far.normalized(), IsNear(Vec3(-near.normalized())));
    EXPECT_NEAR(far.norm(), (before.points[2] - before.points[3]).norm(), 1e-9);

    auto* joint = find<Field>("joint")->findChild<QComboBox*>();
    joint->setFocus();
    QTest::keyClick(joint, Qt::Key_Up);
    settle();
    ASSERT_EQ(curve().joints[1], G0);
    const Vec3 other = controlPoint(2);
    drag(pixelOf(controlPoint(4)), pixelOf({1, 0.5, 0}));
    EXPECT_EQ(controlPoint(2), other);
}

TEST_F(Curves, RevolveFollowsItsCurveAndADoubleClickReachesTheCurve) {
    const ObjectId profile = add("curve-profile");
    const ObjectId goblet = add("revolve-revolve");
    press("3");
    const std::vector<Vec3f> before = drawnVertices(goblet);
    QTest::mouseDClick(viewport(), Qt::LeftButton, {}, pixelOf({-0.4, 1.6, 0}));
    settle();
    ASSERT_EQ(active().id, profile);
    drag(pixelOf(controlPoint(8)), pixelOf({1.6, 0.9, 0}));
    EXPECT_GT(boundsOf(drawnVertices(goblet)).max().z(), boundsOf(before).max().z() + 0.1);
}

TEST_F(Curves, RevolveWithoutACurveSaysWhatToSelect) {
    add("mesh-cube");
    run("add-revolve-revolve");
    EXPECT_EQ(scene().objects().size(), 1U);
    EXPECT_THAT(notices().join(u' ').toStdString(), HasSubstr("gives a curve"));
}

}  // namespace
}  // namespace formwright
