#include "tests/ui/window_fixture.h"
#include "widgets/crawl/crawl_target.h"
#include "widgets/panels/viewport_panel.h"

namespace formwright {
namespace {

class Crawling : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        run("new");
        add("mesh-cube");
        view().camera = {.distance = 7, .yaw = 25, .pitch = 15};
        QCoreApplication::processEvents();
        press("Shift+R");
        settle();
    }

    QPoint onFront(double x, double y) { return pixelOf({x, y, 1}); }
    std::vector<MarkRow> rows(CrawlTask list) { return rowsOf(active(), list); }

    const Polylines& curves() {
        settle();
        return *editor().display().find(active().id)->shape->output->find<Polylines>();
    }

    double missOfLastCurve(const Vec3& goal) {
        return (curves().points.back().cast<double>() - goal).norm();
    }
};

TEST_F(Crawling, AGoalIsPlacedDraggedRoundAnEdgeLiveAndUndone) {
    click(onFront(0.2, 0.3));
    EXPECT_LT(missOfLastCurve({0.2, 0.3, 1}), 0.02);
    const int steps = undoSteps();
    startDrag(onFront(0.2, 0.3), pixelOf({1, -0.2, 0.1}));
    EXPECT_LT(missOfLastCurve({1, -0.2, 0.1}), 0.04) << "while the button is down";
    release();
    EXPECT_EQ(rows(CrawlTask::Goals).size(), 1U);
    EXPECT_EQ(undoSteps(), steps + 1);
    press("Ctrl+Z");
    EXPECT_LT(missOfLastCurve({0.2, 0.3, 1}), 0.02);
    press("Ctrl+Z");
    EXPECT_LT(missOfLastCurve({0, 1, 0}), 0.02);
}

TEST_F(Crawling, StartsAndObstaclesArePlacedResizedAndDeleted) {
    run("place-starts");
    click(onFront(0, -0.8));
    EXPECT_EQ(curves().ends.size(), 1U);
    run("place-obstacles");
    click(onFront(0, 0));
    settle();
    drag(onFront(0, 0) + QPoint(0, editor().settings().crawlBrush), onFront(0, -0.5));
    EXPECT_NEAR(rows(CrawlTask::Obstacles).at(0).radius, 0.5, 0.04);
    for (const Vec3f& point : curves().points) {
        ASSERT_GT((point - Vec3f(0, 0, 1)).norm(), 0.45);
    }
    click(onFront(0, 0), Qt::ControlModifier);
    EXPECT_TRUE(rows(CrawlTask::Obstacles).empty());
    moveTo(onFront(0, -0.8));
    press("Del");
    EXPECT_EQ(curves().ends.size(), 200U);
    press("Ctrl+Z");
    EXPECT_EQ(curves().ends.size(), 1U);
}

TEST_F(Crawling, DeleteTakesNoMarkOnceThePointerHasLeftTheViewport) {
    click(onFront(0.2, 0.3));
    window->viewport().controller().leave();
    run("delete-mark");
    EXPECT_EQ(rows(CrawlTask::Goals).size(), 1U);
}

TEST_F(Crawling, AStrokePaintsTheStartRegionInOneStepAndCtrlErases) {
    const auto boundsOfStarts = [this] {
        Box bounds(curves().points.front().cast<double>());
        for (const std::uint32_t end : std::span(curves().ends).first(curves().ends.size() - 1)) {
            bounds.extend(curves().points[end].cast<double>());
        }
        return bounds;
    };
    run("paint-starts");
    drag(onFront(-0.6, -0.5), onFront(0.6, -0.5));
    EXPECT_TRUE(Box(Vec3(-0.9, -0.8, 1), Vec3(0.9, -0.2, 1.01)).contains(boundsOfStarts()));
    EXPECT_GT(boundsOfStarts().sizes().x(), 1.1);
    drag(onFront(0, -0.5), onFront(0.8, -0.5), Qt::ControlModifier);
    const auto isErased = [](const Vec3f& point) {
        return (point - Vec3f(0.4F, -0.5F, 1)).norm() < 0.08;
    };
    for (std::size_t curve = 1; curve < curves().ends.size(); ++curve) {
        ASSERT_FALSE(isErased(curves().points[curves().ends[curve - 1]]));
    }
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_TRUE(rows(CrawlTask::PaintStarts).empty());
    EXPECT_LT(boundsOfStarts().min().z(), -0.9);
}

TEST_F(Crawling, PaintedObstaclesTurnThePathsAside) {
    run("place-starts");
    click(onFront(0, -0.8));
    run("paint-obstacles");
    drag(onFront(-0.5, 0), onFront(0.5, 0));
    const auto widest = [this] { return boundsOf(curves().points).sizes().x(); };
    EXPECT_GT(widest(), 0.5);
    press("Ctrl+Z");
    EXPECT_LT(widest(), 0.05);
}

TEST_F(Crawling, CrawlersAreDrawnAndMoveWithTheTimeline) {
    press("Shift+R");
    const auto show = [this](const std::string& key, const Value& value) {
        set(key, value);
        return captured();
    };
    show("show_markers", false);
    const QImage bare = show("show", std::string("trails"));
    const QImage first = show("show", std::string("crawlers"));
    EXPECT_GT(differingPixels(bare, first), 2000);
    editor().document().setFrame(12);
    settle();
    EXPECT_GT(differingPixels(first, captured()), 2000);
}

}  // namespace
}  // namespace formwright
