#include "model/scene/address.h"
#include "tests/ui/window_fixture.h"
#include "widgets/panels/viewport_panel.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tools/gizmo.h"

namespace formwright {
namespace {

using testing::ElementsAre;

class Dragging : public WindowTest {
protected:
    /// A corner of a cubic patch, which the surface passes through.
    static constexpr std::uint32_t corner = 0;

    QPoint onGizmo(Operation operation, const Constraint& constraint) {
        for (const GizmoHandle& handle : handlesOf(*gizmoFor(editor(), operation), view())) {
            if (handle.constraint == constraint) {
                const QPolygonF& outline = handle.outline;
                return (handle.filled ? outline.boundingRect().center()
                                      : outline[outline.size() * 2 / 3])
                    .toPoint();
            }
        }
        throw std::runtime_error("the gizmo has no such handle");
    }
};

TEST_F(Dragging, TheSurfaceAndThePictureFollowAPointWhileTheButtonIsDown) {
    const ObjectId patch = add("patches-cubic");
    const QImage before = captured();
    const QPoint target = pixelOf(controlPoint(corner)) + QPoint(30, -140);

    startDrag(pixelOf(controlPoint(corner)), target);

    EXPECT_LE((pixelOf(controlPoint(corner)) - target).manhattanLength(), 2);
    EXPECT_THAT(drawnVertices(patch), testing::Contains(controlPoint(corner).cast<float>().eval()));
    EXPECT_GT(differingPixels(before, captured()), 5000);
    release();
}

TEST_F(Dragging, ADragIsOneUndoStep) {
    const ObjectId patch = add("patches-cubic");
    const Scene before = scene();
    const auto surface = drawnVertices(patch);
    drag(pixelOf(controlPoint(corner)), pixelOf(controlPoint(corner)) + QPoint(40, -80));
    const Scene after = scene();
    ASSERT_NE(after, before);
    EXPECT_EQ(undoSteps(), 2);

    press("Ctrl+Z");
    EXPECT_EQ(scene(), before);
    EXPECT_EQ(drawnVertices(patch), surface);
    press("Ctrl+Shift+Z");
    EXPECT_EQ(scene(), after);
}

TEST_F(Dragging, EscapeRestoresTheSceneAndLeavesNoStep) {
    const ObjectId patch = add("patches-cubic");
    const Scene before = scene();
    const auto surface = drawnVertices(patch);
    startDrag(pixelOf(controlPoint(corner)), pixelOf(controlPoint(corner)) + QPoint(40, -80));
    ASSERT_NE(scene(), before);

    press("Esc");
    moveTo({50, 300});
    release();

    EXPECT_EQ(scene(), before);
    EXPECT_EQ(drawnVertices(patch), surface);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Dragging, AValueThatLeavesItsRangeStaysAtTheLastOneWithinIt) {
    const ObjectId cube = add("mesh-cube");
    const auto gesture =
        editGesture(editor(), "Size", [cube](const Scene& start, const Pointer& pointer) {
            return withValue(start, {cube, "size"}, pointer.position.x());
        });
    gesture->move({QPointF(3, 0)});
    gesture->move({QPointF(-1, 0)});
    gesture->finish();
    EXPECT_EQ(active().parameters.get<double>("size"), 3);
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Dragging, ADragThatComesBackLeavesNoStep) {
    add("patches-cubic");
    const QPoint start = pixelOf(controlPoint(corner));
    startDrag(start, start + QPoint(40, 40));
    moveTo(start);
    release();
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Dragging, OnlyThePatchesThatShareThePointAreUploaded) {
    add("patches-torus");  // Sixteen patches, and four meet at a corner.
    click(pixelOf(controlPoint(corner)));
    ASSERT_TRUE(editor().selection().contains(active().id, corner));
    captured();
    const std::size_t before = window->viewport().renderer()->uploadCount();

    type("g1");
    captured();

    EXPECT_EQ(window->viewport().renderer()->uploadCount() - before, 4);
}

TEST_F(Dragging, CoincidentPointsOfTwoObjectsMoveAsOne) {
    const ObjectId first = add("patches-cubic");
    const ObjectId second = add("patches-cubic");
    editor().document().select({.objects = {first, second}});
    const Vec3 before = controlPoint(corner);
    drag(pixelOf(before), pixelOf(before) + QPoint(0, -60));
    EXPECT_NE(controlPoint(corner), before);
    EXPECT_EQ(scene().at(first).handles().points[corner], controlPoint(corner));
}

TEST_F(Dragging, TypedValuesMoveAlongTheChosenAxisOrPlane) {
    add("patches-cubic");
    const Vec3 before = controlPoint(corner);
    startDrag(pixelOf(before), pixelOf(before) + QPoint(20, 20));
    type("y3/4");
    release();
    EXPECT_THAT(controlPoint(corner), IsNear(Vec3(before + Vec3(0, 0.75, 0))));

    type("g");
    press("Shift+Y");
    type("1 -2");
    press("Return");
    EXPECT_THAT(controlPoint(corner), IsNear(Vec3(before + Vec3(1, 0.75, -2))));
}

TEST_F(Dragging, ControlInvertsSnapping) {
    add("patches-cubic");
    press("3");
    editor().set(&EditorSettings::snapStep, 0.25);
    const auto isOnGrid = [this] {
        const Vec2 steps = controlPoint(corner).head<2>() / 0.25;
        return (steps - steps.array().round().matrix()).norm() < 1e-9;
    };
    const auto dragCorner = [this](Qt::KeyboardModifiers modifiers) {
        const QPoint from = pixelOf(controlPoint(corner));
        drag(from, from + QPoint(13, -37), modifiers);
    };
    dragCorner({});
    EXPECT_FALSE(isOnGrid());
    dragCorner(Qt::ControlModifier);
    EXPECT_TRUE(isOnGrid());
    press("S");
    dragCorner(Qt::ControlModifier);
    EXPECT_FALSE(isOnGrid());
    dragCorner({});
    EXPECT_TRUE(isOnGrid());
}

TEST_F(Dragging, TheMoveGizmoKeepsToItsAxisOrPlane) {
    add("mesh-cube");
    const QPoint arm = onGizmo(Operation::Move, {Constraint::Type::Axis, 0});
    drag(arm, arm + QPoint(60, 40));
    const Vec3 moved = active().transform().position;
    EXPECT_THAT(std::vector(moved.begin(), moved.end()), ElementsAre(testing::Gt(0.1), 0, 0));

    const QPoint square = onGizmo(Operation::Move, {Constraint::Type::Plane, 0});
    drag(square, square + QPoint(-50, -50));
    const Vec3 slid = active().transform().position;
    EXPECT_EQ(slid.x(), moved.x());
    EXPECT_GT(slid.y(), 0.1);
    EXPECT_GT(slid.z(), 0.1);
}

TEST_F(Dragging, WithNoPointSelectedTheWholeObjectMoves) {
    add("patches-cubic");
    type("gy2");
    press("Return");
    EXPECT_EQ(active().transform().position, Vec3(0, 2, 0));
}

TEST_F(Dragging, AQuarterOfTheRingTurnsARightAngle) {
    add("mesh-cube");
    type("3e");
    const QPoint centre = pixelOf(Vec3::Zero());
    const int radius = qRound(0.9 * gizmoRadius * std::sqrt(0.5));
    drag(centre + QPoint(radius, -radius), centre + QPoint(-radius, -radius), Qt::ControlModifier);
    EXPECT_THAT(active().transform().rotation, IsNear(Vec3(0, 0, 90)));
}

TEST_F(Dragging, TwiceTheArmIsTwiceTheScale) {
    add("mesh-cube");
    type("3r");
    const QPoint centre = pixelOf(Vec3::Zero());
    drag(centre + QPoint(70, 0), centre + QPoint(140, 0), Qt::ControlModifier);
    EXPECT_THAT(active().transform().scale, IsNear(Vec3(2, 1, 1)));
}

TEST_F(Dragging, AGizmoIsAsLargeFromAnyDistance) {
    add("mesh-cube");
    press("3");
    const QPoint near = onGizmo(Operation::Move, {Constraint::Type::Axis, 0});
    type("-----");
    EXPECT_LE((onGizmo(Operation::Move, {Constraint::Type::Axis, 0}) - near).manhattanLength(), 1);
}

TEST_F(Dragging, ABoxSelectsPointsAndShiftAddsToThem) {
    add("patches-cubic");
    type("2q");
    const auto boxAround = [this](double x, Qt::KeyboardModifiers modifiers) {
        drag(pixelOf({x - 0.1, 0, -1.1}), pixelOf({x + 0.1, 0, 1.1}), modifiers);
    };
    boxAround(-1, {});
    EXPECT_EQ(editor().selection().pointCount(), 4);
    boxAround(1, Qt::ShiftModifier);
    EXPECT_EQ(editor().selection().pointCount(), 8);
    boxAround(-1, Qt::ControlModifier);
    EXPECT_EQ(boundsOfPoints(scene(), editor().selection()).min().x(), 1);
}

TEST_F(Dragging, ClicksAndBoxesSelectObjectsButNotLockedOnes) {
    const ObjectId left = add("mesh-sphere");
    const ObjectId right = add("mesh-cube");
    type("gx3");
    press("Return");
    press("Shift+F");
    type("q");

    click(pixelOf({0, 0, 0}));
    EXPECT_THAT(editor().selection().objects, ElementsAre(left));
    click(pixelOf({3, 0, 0}), Qt::ShiftModifier);
    EXPECT_THAT(editor().selection().objects, ElementsAre(left, right));
    click({10, 200});
    EXPECT_THAT(editor().selection().objects, ElementsAre());

    moveTo(pixelOf({3, 0, 0}));
    EXPECT_EQ(window->viewport().controller().hoveredObject(), right);
    click(pixelOf({3, 0, 0}));
    press("L");
    drag({5, 130}, QPoint(viewport()->width() - 5, viewport()->height() - 5));
    EXPECT_THAT(editor().selection().objects, ElementsAre(left));
}

}  // namespace
}  // namespace formwright
