#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/panels/time_ruler.h"
#include "widgets/script/script_editor.h"
#include "widgets/tools/sun_tool.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class Outdoors : public WindowTest {
protected:
    /// The mean over a small square round a share of the picture's width and height.
    static QColor colourAt(const QImage& image, double x, double y) {
        const QRect square(qRound(x * image.width()) - 12, qRound(y * image.height()) - 12, 24, 24);
        return image.copy(square).scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0);
    }
};

TEST_F(Outdoors, ASeaReachesTheHorizonUnderASkyAndMovesWithTheTime) {
    add("ocean-open-sea");
    const QImage first = captured();
    const QColor sky = colourAt(first, 0.15, 0.15);
    const QColor farWater = colourAt(first, 0.05, 0.5);
    const QColor nearWater = colourAt(first, 0.05, 0.9);
    EXPECT_GT(sky.blue(), 170);
    EXPECT_GT(nearWater.blue(), nearWater.red() + 25);
    EXPECT_GT(farWater.lightness(), nearWater.lightness() + 10) << "it mirrors more at a low angle";
    editor().document().setFrame(24);
    settle();
    EXPECT_GT(differingPixels(first, captured()), 5000);
    set("horizon", false);
    EXPECT_EQ(colourAt(captured(), 0.15, 0.15).rgb(), theme().viewport.rgb());
}

TEST_F(Outdoors, ZoomingTowardAnOpenSeaNeverDivesUnderIt) {
    add("ocean-open-sea");
    view().camera.target = {1000, 0, 0};  // Beyond the part that can be picked.
    const double height = view().camera.eye().y();
    moveTo({view().rect.center().x(), view().rect.bottom() - 20});
    turnWheel(40);
    const double crests = boundsOf(drawnVertices(active().id)).max().y();
    EXPECT_GT(view().camera.eye().y(), 0.99 * crests);
    EXPECT_LT(view().camera.eye().y(), height / 2);
}

TEST_F(Outdoors, AFarCoastLooksTheSameHoweverNearTheViewsPivotIs) {
    add("terrain-coast");
    add("city-coastal-town");
    add("ocean-open-sea");
    editor().document().select({});
    run("grid");
    const auto seenWithPivotAt = [this](double distance) {
        Camera& camera = view().camera;
        camera.yaw = 0;
        camera.pitch = 8;
        camera.distance = distance;
        camera.target = Vec3(0, 70, 500) - distance * camera.back();
        emit editor().viewChanged();
        settle();
        return captured();
    };
    const QImage usual = seenWithPivotAt(300);
    EXPECT_LT(differingPixels(usual, seenWithPivotAt(1)), 4000);

    // Nor does the wheel bring the pivot so near that the sea would hide it.
    seenWithPivotAt(300);
    moveTo({view().rect.right() - 100, view().rect.bottom() - 20});
    turnWheel(80);
    EXPECT_LT(view().camera.distance, 1);
    EXPECT_GT(view().depthRange()[0], 5e-5 * view().depthRange()[1]);
}

TEST_F(Outdoors, ASwayingTreeIsMarkedAsSelectedAlikeInEveryFrame) {
    add("lsystem-willow");
    const ObjectId tree = add("motion-tree-in-wind");
    const auto markAt = [&](int frame) {
        editor().document().setFrame(frame);
        editor().document().select({});
        settle();
        const QImage plain = captured();
        editor().document().select({.objects = {tree}});
        return differingPixels(plain, captured());
    };
    const int first = markAt(0);
    EXPECT_GT(first, 0);
    EXPECT_NEAR(markAt(25), first, first / 2.0);
}

TEST_F(Outdoors, TheSunIsDraggedInItsDialAsOneStep) {
    add("ocean-open-sea");
    const QImage before = captured();
    const QRectF dial = SunTool::dialOf(view());
    drag(dial.center().toPoint(), QPointF(dial.right(), dial.center().y()).toPoint());
    settle();
    EXPECT_NEAR(active().parameters.get<double>("sun_bearing"), 90 - view().camera.yaw, 2);
    EXPECT_NEAR(active().parameters.get<double>("sun_height"), 0, 2);
    EXPECT_LT(colourAt(captured(), 0.15, 0.15).lightness(),
              colourAt(before, 0.15, 0.15).lightness() - 30);
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Outdoors, APlanetsAirTakesTheColourOfItsGases) {
    add("terrain-planet");
    set("atmosphere", 0.3);
    view().camera.distance *= 1.3;
    const QPoint limb = pixelOf(3.3 * view().camera.axes().col(0));
    EXPECT_GT(captured().pixelColor(limb).blue(), captured().pixelColor(limb).red() + 40);
    set("oxygen", 0.0);
    set("dust", 0.5);
    EXPECT_GT(captured().pixelColor(limb).red(), captured().pixelColor(limb).blue() + 40);
}

TEST_F(Outdoors, AVerbsSliderRewritesItsScriptAndAnErrorKeepsTheLastGoodFrame) {
    add("motion-fountain");
    emit find<Field>("speed")->committed({7.0});
    settle();
    EXPECT_THAT(find<ScriptEditor>()->text(), HasSubstr("wind(speed = 7,"));
    const std::size_t triangles = editor().display().triangleCount();
    set("source", "primitives p\ngenerate at start make p\np at birth make 9 p"s);
    EXPECT_THAT(editor().problemWith(active().id)->text.toStdString(), HasSubstr("ine 3"));
    EXPECT_EQ(editor().display().triangleCount(), triangles);
}

TEST_F(Outdoors, TheEndOfAVerbsBarIsDraggedOnTheTimeline) {
    add("motion-snow");
    auto* ruler = find<TimeRuler>();
    QTest::mousePress(ruler, Qt::LeftButton, {}, ruler->markerAt(48).toPoint());
    QTest::mouseMove(ruler, ruler->markerAt(24).toPoint());
    QTest::mouseRelease(ruler, Qt::LeftButton, {}, ruler->markerAt(12).toPoint());
    settle();
    EXPECT_THAT(find<ScriptEditor>()->text(), HasSubstr("from 10.5 to 14"));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Outdoors, AScriptOpensWithRoomInTheViewForWhatItWillDo) {
    open(scratch.write(
        "a.mml", "primitives p generate per second make 9 p { velocity.y = 5 } render p: points"));
    EXPECT_TRUE(view().rect.contains(pixelOf({0, 9, 0})));
}

TEST_F(Outdoors, ASelectedPlantGoesIntoAScriptThatTakesOneAndATerrainUnderACity) {
    const ObjectId weed = add("lsystem-weed");
    set("position", Vec3(1, 2, 3));
    add("motion-fountain");
    EXPECT_TRUE(active().inputs.empty());
    editor().document().select({.objects = {weed}});
    add("motion-tree-in-wind");
    EXPECT_EQ(active().inputs.at("plant"), std::vector{weed});
    EXPECT_EQ(active().value("position"), Value(Vec3(1, 2, 3)));
    const ObjectId coast = add("terrain-coast");
    add("city-coastal-town");
    EXPECT_EQ(active().inputs.at("ground"), std::vector{coast});
}

}  // namespace
}  // namespace formwright
