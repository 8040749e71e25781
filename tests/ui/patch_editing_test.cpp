#include <QLineEdit>

#include "model/data/net_data.h"
#include "model/scene/address.h"
#include "tests/ui/window_fixture.h"
#include "widgets/panels/command_dialog.h"

namespace formwright {
namespace {

class PatchEditing : public WindowTest {
protected:
    const ControlNet& net() { return *active().parameters.data<NetData>("net").net(); }
    std::uint32_t indexAt(int column, int row) { return net().quilts()[0].at(column, row); }
    Vec3 pointAt(int column, int row) { return controlPoint(indexAt(column, row)); }

    double area() {
        double sum = 0;
        for (const DisplayPartPtr& part : editor().display().find(active().id)->shape->parts) {
            sum += areaOf(*part->source().as<Mesh>());
        }
        return sum;
    }
};

TEST_F(PatchEditing, InsertingARowKeepsTheShapeAndIsOneUndoStep) {
    add("patches-cubic");
    const Scene before = scene();
    const double areaBefore = area();
    click(pixelOf(pointAt(1, 1)));
    press("Ctrl+R");
    EXPECT_EQ(net().quilts()[0].rows(), 7);
    EXPECT_EQ(net().quilts()[0].columns(), 4);
    EXPECT_NEAR(area(), areaBefore, 2e-3 * areaBefore);
    press("Ctrl+Z");
    EXPECT_TRUE(scene() == before);
    EXPECT_TRUE(editor().selection().contains(active().id, indexAt(1, 1)));
}

TEST_F(PatchEditing, DraggingAHandleOfAG1SeamSwingsTheOneOpposite) {
    add("patches-cubic-quilt");
    editor().edit("Seams", [this](const Scene& start) {
        Object object = start.at(active().id);
        const auto& properties = object.kind->points.properties;
        const auto seam = std::ranges::find_if(
            properties, [](const PointProperty& each) { return each.parameter.key == "seam"; });
        object.parameters =
            object.parameters.with(seam->set(object.parameters, {}, std::string("G1")));
        return start.with(object);
    });
    settle();
    const Vec3 opposite = pointAt(2, 4);
    drag(pixelOf(pointAt(4, 4)), pixelOf(pointAt(4, 4)) + QPoint(0, -60));
    EXPECT_LT(pointAt(2, 4).y(), opposite.y() - 0.05);
    EXPECT_THAT((pointAt(4, 4) - pointAt(3, 4)).normalized(),
                IsNear(Vec3((pointAt(3, 4) - pointAt(2, 4)).normalized())));
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(PatchEditing, ACommandsDialogPreviewsAndLeavesOneStepOrNone) {
    add("patches-quadratic");
    for (const bool accepts : {false, true}) {
        window->registry().at("patches-thicken")->trigger();
        EXPECT_GT(net().quilts().size(), 1U);
        QTest::keyClick(find<CommandDialog>()->findChild<QLineEdit*>(),
                        accepts ? Qt::Key_Return : Qt::Key_Escape);
        settle();
        EXPECT_EQ(net().quilts().size() > 1, accepts);
        EXPECT_EQ(undoSteps(), accepts ? 2 : 1);
    }
}

TEST_F(PatchEditing, MirrorEditingMovesTheTwinAndSoftSelectionTheNeighbours) {
    add("patches-b-spline");
    press("M");
    const Vec3 neighbour = pointAt(1, 0);
    const Vec3 corner = pointAt(0, 0);
    editor().edit("Level", [&, this](const Scene& start) {
        return withValue(start, {active().id, "net", indexAt(6, 0)},
                         Vec3(-corner.x(), corner.y(), corner.z()));
    });
    drag(pixelOf(corner), pixelOf(corner) + QPoint(-30, -40));
    EXPECT_THAT(pointAt(6, 0), IsNear(Vec3(pointAt(0, 0).cwiseProduct(Vec3(-1, 1, 1)))));
    EXPECT_EQ(pointAt(1, 0), neighbour);
    press("O");
    drag(pixelOf(pointAt(0, 0)), pixelOf(pointAt(0, 0)) + QPoint(0, -40));
    EXPECT_GT(pointAt(1, 0).y(), neighbour.y());
}

TEST_F(PatchEditing, ASurfaceFollowsItsHeightImageWhenThatIsPainted) {
    const ObjectId id = add("patches-quadratic");
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(Qt::black);
    ASSERT_TRUE(image.save(scratch.path("height.png")));
    editor().edit("Displace", [&, this](const Scene& start) {
        return withValue(withValue(start, {id, "displacement"}, std::string("image")),
                         {id, "displacement_image"}, scratch.path("height.png").toStdString());
    });
    settle();
    const double top = boundsOf(drawnVertices(id)).max().y();
    image.fill(Qt::white);
    ASSERT_TRUE(image.save(scratch.path("height.png")));
    EXPECT_TRUE(
        eventually([&, this] { return boundsOf(drawnVertices(id)).max().y() > top + 0.01; }));
}

}  // namespace
}  // namespace formwright
