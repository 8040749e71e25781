#include "tests/ui/window_fixture.h"
#include "widgets/interaction/axis_widget.h"
#include "widgets/interaction/picking.h"
#include "widgets/style/theme.h"

namespace formwright {
namespace {

class Viewport : public WindowTest {
protected:
    Vec3 surfaceAt(const QPoint& pixel) {
        return pickSurface(editor().display(), view(), pixel)->position;
    }
};

TEST_F(Viewport, TheDisplayShowsWhatIsCaptured) {
    add("mesh-vase");
    const QImage picture = captured();
    EXPECT_NE(picture.pixelColor(picture.rect().center() + QPoint(-40, 40)), theme().viewport);
    EXPECT_TRUE(eventually([&] { return differingPixels(picture, onScreen()) == 0; }));
}

TEST_F(Viewport, EachModeDrawsAnotherPicture) {
    QImage red(4, 4, QImage::Format_RGB32);
    red.fill(Qt::red);
    ASSERT_TRUE(red.save(scratch.path("red.png")));
    add("mesh-sphere");
    set("texture", scratch.path("red.png").toStdString());
    press("Q");

    std::vector<QImage> pictures;
    for (const char* key : {"6", "7", "8", "9", "Shift+G", "V"}) {
        press(key);
        pictures.push_back(captured());
        for (std::size_t earlier = 0; earlier + 1 < pictures.size(); ++earlier) {
            EXPECT_GT(differingPixels(pictures[earlier], pictures.back()), 500) << key;
        }
    }
    const QColor textured = pictures[1].pixelColor(pictures[1].rect().center());
    EXPECT_GT(textured.red(), 2 * textured.green());
}

TEST_F(Viewport, TheSelectionIsOutlined) {
    add("mesh-sphere");
    press("Q");
    const QImage selected = captured();
    press("Ctrl+Shift+A");
    EXPECT_GT(differingPixels(selected, captured()), 500);

    // The outline's buffer must survive a change of size while nothing is outlined.
    const QSize size = window->size();
    for (const QSize& next : {size - QSize(100, 100), size}) {
        const QSize before = viewport()->size();
        window->resize(next);
        ASSERT_TRUE(eventually([&] { return viewport()->size() != before; }));
        captured();
    }
    press("Ctrl+A");
    EXPECT_LT(differingPixels(selected, captured()), 10);
}

TEST_F(Viewport, AMillimetreAndTenKilometresLookAlikeWhenFramed) {
    add("mesh-torus");
    type("q");
    press("Shift+G");
    const QImage usual = captured();
    for (const double size : {1e-3, 1e4}) {
        set("size", size);
        press("F");
        EXPECT_LT(differingPixels(usual, captured()), 100) << size;
    }
}

bool isInView(const View& view, const Vec3& point) {
    const std::optional<QPointF> pixel = view.project(point);
    return pixel && QRectF(view.rect).contains(*pixel);
}

TEST_F(Viewport, TheViewWidensToShowANewObjectOnlyIfItIsOutOfSight) {
    add("mesh-sphere");
    const Camera first = view().camera;
    add("mesh-torus");
    EXPECT_EQ(view().camera, first);

    const Vec3 beside = 40 * first.axes().col(0);
    const Vec3 beyond = -40 * first.back();
    for (const Vec3& place : {beside, beyond}) {
        view().camera = first;
        view().camera.target = place;
        ASSERT_FALSE(isInView(view(), Vec3::Zero()));
        add("mesh-cube");
        EXPECT_TRUE(isInView(view(), Vec3::Zero()));
        EXPECT_TRUE(isInView(view(), place));
    }
}

TEST_F(Viewport, TheViewWidensToShowWhatIsPastedOutOfSight) {
    add("mesh-sphere");
    run("copy");
    view().camera.target = 40 * view().camera.axes().col(0);
    ASSERT_FALSE(isInView(view(), Vec3::Zero()));
    run("paste");
    EXPECT_EQ(scene().objects().size(), 2);
    EXPECT_TRUE(isInView(view(), Vec3::Zero()));
}

TEST_F(Viewport, TheViewWidensIfItLiesBetweenThePastedObjects) {
    const ObjectId first = add("mesh-sphere");
    Camera between = view().camera;
    between.target = 40 * between.axes().col(0);
    const ObjectId second = add("mesh-cube");
    const Vec3 far = 2 * between.target;
    set("position", far);
    editor().document().select({.objects = {first, second}});
    run("copy");
    view().camera = between;
    run("paste");
    EXPECT_TRUE(isInView(view(), far));
}

TEST_F(Viewport, OrbitingAndZoomingKeepThePointUnderTheCursor) {
    add("mesh-sphere");
    const QPoint pixel = pixelOf(Vec3::Zero()) + QPoint(-100, 60);
    const Vec3 point = surfaceAt(pixel);
    const Camera before = view().camera;

    drag(pixel, pixel + QPoint(80, 30), Qt::AltModifier);
    EXPECT_NE(view().camera.yaw, before.yaw);
    EXPECT_LE((pixelOf(point) - pixel).manhattanLength(), 1);

    QWheelEvent wheel(pixel, viewport()->mapToGlobal(pixel), {}, {0, 240}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(viewport(), &wheel);
    EXPECT_LT(view().camera.distance, before.distance);
    EXPECT_LE((pixelOf(point) - pixel).manhattanLength(), 1);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Viewport, PanningCarriesThePointWithTheCursor) {
    add("mesh-sphere");
    const QPoint pixel = pixelOf(Vec3::Zero()) + QPoint(-100, 60);
    const Vec3 point = surfaceAt(pixel);
    drag(pixel, pixel + QPoint(70, -40), Qt::ShiftModifier, Qt::RightButton);
    EXPECT_LE((pixelOf(point) - pixel - QPoint(70, -40)).manhattanLength(), 1);
}

TEST_F(Viewport, AnEndOfTheAxisWidgetLooksAlongItsAxis) {
    add("mesh-cube");
    click(axisEndPosition(view(), {0, true}).toPoint());
    EXPECT_THAT(view().camera.back(), IsNear(Vec3(1, 0, 0)));
    click(axisEndPosition(view(), {0, true}).toPoint());
    EXPECT_THAT(view().camera.back(), IsNear(Vec3(-1, 0, 0)));
}

TEST_F(Viewport, ADragInThePlanLeavesTheHeightAlone) {
    add("patches-cubic");
    press("V");
    const auto views = editor().views().shown();
    EXPECT_EQ(views[1].camera.distance, views[3].camera.distance);
    const Vec3 before = controlPoint(0);
    const QPoint pixel = views[1].project(before)->toPoint();
    drag(pixel, pixel + QPoint(25, 0));
    EXPECT_GT(controlPoint(0).x(), before.x());
    EXPECT_EQ(controlPoint(0).y(), before.y());
}

TEST_F(Viewport, TheLightThemeReachesTheViewport) {
    add("mesh-cube");
    EXPECT_LT(captured().pixelColor(5, 60).lightness(), 100);
    run("light-theme");
    EXPECT_GT(captured().pixelColor(5, 60).lightness(), 180);
}

}  // namespace
}  // namespace formwright
