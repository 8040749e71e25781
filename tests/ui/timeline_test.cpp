#include "model/scene/following.h"
#include "model/scene/keyframes.h"
#include "tests/ui/window_fixture.h"
#include "widgets/panels/key_button.h"
#include "widgets/panels/time_ruler.h"

namespace formwright {
namespace {

using testing::ElementsAre;

class TimelineTest : public WindowTest {
protected:
    int frame() { return editor().document().frame(); }
    std::set<int> keyframes() { return keyedFrames(scene(), animatedValues(active())); }
    QPoint markerAt(int frame) { return find<TimeRuler>()->markerAt(frame).toPoint(); }

    void scrubTo(int frame) {
        QTest::mouseClick(find<TimeRuler>(), Qt::LeftButton, {}, {markerAt(frame).x(), 5});
        settle();
    }
};

TEST_F(TimelineTest, ScrubbingMovesTheFlagAndIsNoEdit) {
    const ObjectId flag = add("patches-flag");
    const std::vector<Vec3f> before = drawnVertices(flag);
    const QImage picture = captured();
    scrubTo(12);
    EXPECT_EQ(frame(), 12);
    EXPECT_NE(drawnVertices(flag), before);
    EXPECT_GT(differingPixels(picture, captured()), 1000);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(TimelineTest, PlayRunsToTheEndOrLoops) {
    add("patches-flag");
    editor().edit("Range", [](const Scene& scene) { return scene.with(SceneSettings{24, 2, 6}); });
    run("loop");
    press("Space");
    EXPECT_TRUE(eventually([this] { return !editor().settings().playing; }));
    EXPECT_EQ(frame(), 6);
    run("loop");
    window->registry().at("play")->trigger();
    EXPECT_TRUE(eventually([this] { return frame() > 4; }));
    EXPECT_TRUE(eventually([this] { return frame() < 4; }));
    EXPECT_TRUE(editor().settings().playing);
}

TEST_F(TimelineTest, DraggingAnAnimatedPointAtAnotherFrameKeysIt) {
    add("patches-cubic");
    const Vec3 rest = controlPoint(5);
    click(pixelOf(rest));
    press("K");
    scrubTo(40);
    drag(pixelOf(rest), pixelOf(rest) + QPoint(0, -80));
    const Vec3 raised = controlPoint(5);
    EXPECT_THAT(keyframes(), ElementsAre(0, 40));
    scrubTo(20);
    EXPECT_THAT(controlPoint(5), IsNear(Vec3((rest + raised) / 2)));
}

TEST_F(TimelineTest, AKeyframeIsSetInTheInspectorAndDraggedAndDeletedOnTheRuler) {
    add("mesh-cube");
    scrubTo(10);
    QTest::mouseClick(find<KeyButton>("key size"), Qt::LeftButton);
    settle();
    ASSERT_THAT(keyframes(), ElementsAre(10));
    auto* ruler = find<TimeRuler>();
    QTest::mousePress(ruler, Qt::LeftButton, {}, markerAt(10));
    QTest::mouseMove(ruler, markerAt(30));
    QTest::mouseRelease(ruler, Qt::LeftButton, {}, markerAt(30));
    settle();
    EXPECT_THAT(keyframes(), ElementsAre(30));
    EXPECT_EQ(undoSteps(), 3);
    ruler->setFocus();
    press("Del");
    ASSERT_EQ(scene().objects().size(), 1U);
    EXPECT_TRUE(keyframes().empty());
}

TEST_F(TimelineTest, ARightClickCancelsTheDragOfAKeyframe) {
    add("mesh-cube");
    scrubTo(10);
    run("key");
    auto* ruler = find<TimeRuler>();
    const QPoint beside(markerAt(50).x(), 5);
    QTest::mousePress(ruler, Qt::LeftButton, {}, markerAt(10));
    QTest::mouseMove(ruler, markerAt(30));
    ASSERT_THAT(keyframes(), ElementsAre(30));
    QTest::mousePress(ruler, Qt::RightButton, {}, beside);
    QTest::mouseMove(ruler, markerAt(60));
    QTest::mouseRelease(ruler, Qt::RightButton, {}, beside);
    QTest::mouseRelease(ruler, Qt::LeftButton, {}, beside);
    settle();
    EXPECT_THAT(keyframes(), ElementsAre(10));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(TimelineTest, TheCameraFliesAlongACurveAndComesBack) {
    const ObjectId helix = add("curve-helix");
    const Camera before = view().camera;
    run("fly");
    run("play");
    scrubTo(24);
    const Path path = *worldPath(scene(), helix);
    const Affine quarter = path.frameAt(path.placeAt(path.length() / 4));
    EXPECT_THAT(view().camera.eye(), IsNear(Vec3(quarter.translation())));
    EXPECT_THAT(view().camera.back(), IsNear(Vec3(-quarter.linear().col(2))));
    run("fly");
    EXPECT_EQ(view().camera, before);
}

}  // namespace
}  // namespace formwright
