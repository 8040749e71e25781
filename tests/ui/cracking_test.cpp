#include <QLabel>
#include <numeric>

#include "tests/ui/window_fixture.h"
#include "widgets/cracks/pattern_canvas.h"
#include "widgets/fields/histogram.h"

namespace formwright {
namespace {

class Cracking : public WindowTest {
protected:
    CrackTarget target() { return *crackTargetIn(editor()); }
    CrackPattern pattern() { return target().pattern; }
    Vec3 pointOfNode(std::uint32_t node) { return target().laid(pattern()).poses.at(node)->point; }
    QPoint onFront(double x, double y) { return pixelOf({x, y, 1}); }

    void addCube() {
        run("new");
        add("mesh-cube");
        view().camera = {.distance = 7, .yaw = 25, .pitch = 15};
        QCoreApplication::processEvents();
    }

    void takeUpTool() {
        addCube();
        press("Shift+P");
        settle();
    }

    static void dragIn(QWidget* widget, const QPointF& from, const QPointF& to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(widget, to.toPoint());
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
    }
};

TEST_F(Cracking, AStrokeOnTheModelCarvesACrackInOneStep) {
    takeUpTool();
    const std::size_t plain = drawnVertices(active().id).size();
    drag(onFront(-0.6, 0.1), onFront(0.6, 0.4));
    settle();
    const std::uint32_t last = pattern().nodes.size() - 1;
    EXPECT_GT(last, 4U);
    EXPECT_LT((pointOfNode(0) - Vec3(-0.6, 0.1, 1)).norm(), 0.02);
    EXPECT_LT((pointOfNode(last) - Vec3(0.6, 0.4, 1)).norm(), 0.02);
    EXPECT_EQ(pattern().nodes[last].width, 0);
    EXPECT_GT(drawnVertices(active().id).size(), plain);
    press("Ctrl+Z");
    settle();
    EXPECT_TRUE(pattern().nodes.empty());
    EXPECT_EQ(drawnVertices(active().id).size(), plain);
}

TEST_F(Cracking, ANodeIsDraggedRoundAnEdgeAndUndone) {
    takeUpTool();
    click(onFront(0, 0));
    click(onFront(0.5, 0));
    const CrackPattern before = pattern();
    ASSERT_EQ(before.edges.size(), 1U);
    drag(onFront(0.5, 0), pixelOf({1, 0, 0.5}));
    EXPECT_NEAR((pattern().nodes[1].place - pattern().nodes[0].place).norm(), 1.5, 0.04);
    press("Ctrl+Z");
    EXPECT_EQ(pattern(), before);
    startDrag(onFront(0.5, 0), onFront(0.5, 0.7));
    press("Esc");
    release();
    EXPECT_EQ(pattern(), before);
}

TEST_F(Cracking, NodesAreSplitJoinedAndDeleted) {
    takeUpTool();
    for (const QPoint pixel : {onFront(-0.5, 0), onFront(0.5, 0), onFront(0, 0.7)}) {
        click(pixel);
    }
    click(onFront(-0.5, 0), Qt::ShiftModifier);
    EXPECT_EQ(pattern().edges.size(), 3U);
    click(onFront(0, 0));
    EXPECT_EQ(pattern().edges.size(), 4U);
    press("Delete");
    EXPECT_EQ(pattern().nodes.size(), 3U);
    EXPECT_EQ(pattern().edges.size(), 3U);
    drag(onFront(0, 0.7), onFront(0.5, 0));
    EXPECT_EQ(pattern().nodes.size(), 2U);
    EXPECT_EQ(pattern().edges.size(), 1U);
}

TEST_F(Cracking, TheAnchorIsDraggedTurnedAndScaled) {
    takeUpTool();
    view().camera = {.distance = 7, .yaw = 0, .pitch = 0};
    click(onFront(0, 0));
    click(onFront(0, -0.3));
    drag(onFront(0, 0), onFront(-0.4, 0));
    EXPECT_LT((pointOfNode(1) - Vec3(-0.4, -0.3, 1)).norm(), 0.02);
    drag(onFront(-0.4, 0) + QPoint(70, 0), onFront(-0.4, 0) + QPoint(0, -140));
    EXPECT_LT((pointOfNode(1) - Vec3(0.2, 0, 1)).norm(), 0.03);
}

TEST_F(Cracking, ThePanelEditsAGeneratedPatternAndTheModelFollows) {
    addCube();
    add("cracks-impact");
    auto* canvas = static_cast<PatternCanvas*>(find<QWidget>("patternCanvas"));
    const CrackPattern generated = pattern();
    const Vec3 before = pointOfNode(5);
    const QPointF tip = canvas->pixelOf(generated.nodes[5].place);
    dragIn(canvas, tip, tip + QPointF(12, 0));
    settle();
    EXPECT_EQ(pattern().nodes.size(), generated.nodes.size());
    EXPECT_GT((pointOfNode(5) - before).norm(), 0.05);
    EXPECT_FALSE(find<QLabel>("node_angle")->text().isEmpty());

    const QPointF handle = canvas->handlesOf(pattern().nodes[5])[0];
    dragIn(canvas, handle, 2 * handle - canvas->pixelOf(pattern().nodes[5].place));
    EXPECT_GT(pattern().nodes[5].width, generated.nodes[5].width);
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(Cracking, TheImpactIsDraggedOverTheSurface) {
    addCube();
    add("fracture-blow");
    drag(pixelOf(active().parameters.get<Vec3>("impact")), onFront(-0.5, -0.5));
    settle();
    EXPECT_LT((active().parameters.get<Vec3>("impact") - Vec3(-0.5, -0.5, 1)).norm(), 0.02);
    const auto& counts = static_cast<Histogram*>(find<QWidget>("histogram"))->counts();
    EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), 0), 48);
}

TEST_F(Cracking, ColouringTheFragmentsChangesThePicture) {
    addCube();
    add("fracture-chunks");
    const QImage coloured = captured();
    set("show_fragments", false);
    EXPECT_GT(differingPixels(coloured, captured()), 5000);
}

TEST_F(Cracking, OpenEdgesAreShownWhenRepairIsOff) {
    run("new");
    add("mesh-plane");
    add("fracture-chunks");
    const QImage repaired = captured();
    set("repair", false);
    EXPECT_TRUE(editor().problemWith(active().id)->text.contains("open"));
    EXPECT_GT(differingPixels(repaired, captured()), 500);
}

}  // namespace

}  // namespace formwright
