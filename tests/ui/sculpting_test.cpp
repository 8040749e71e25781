#include <QDialog>
#include <QLineEdit>

#include "geometry/sculpting/volume_presets.h"
#include "model/io/project.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/panels/palette_grid.h"
#include "widgets/sculpt/canvas.h"
#include "widgets/tools/gizmo.h"

namespace formwright {
namespace {

constexpr double voxel = 0.1;

class Sculpting : public WindowTest {
protected:
    Volume volume() { return canvasIn(editor())->volume(); }
    std::int64_t selectedCount() {
        return editor().selection().voxels ? editor().selection().voxels->solidCount() : 0;
    }

    /// The middle of a voxel's top.
    QPoint topOf(const Cell& cell) { return pixelOf(voxel * (centreOf(cell) + Vec3(0, 0.5, 0))); }
    QPoint groundAt(int x, int z) { return topOf({x, -1, z}); }

    void setBrushSize(int size) {
        adjustSculpting(editor(), [size](SculptSettings& sculpt) { sculpt.setSize(size); });
    }

    /// Takes up a brush of one voxel, in an empty scene or on a volume, seen from above the front.
    void begin(const Volume& start = {}, Skin skin = Skin::Blocks) {
        run("new");
        if (!start.empty()) {
            editor().add("Add", [&](const Scene& empty) {
                return addObject(empty, voxelsObject({.volume = start, .skin = {skin}}));
            });
        }
        press("B");
        setBrushSize(1);
        settle();
        view().camera = {.distance = 6, .yaw = 20, .pitch = 50};
        QCoreApplication::processEvents();
    }

    /// Twenty voxels square and four deep, with its top at y = 4.
    static Volume slab() { return withBox({}, {}, {Cell(-10, 0, -10), Cell(9, 3, 9)}); }
    static constexpr int slabCount = 1600;
};

TEST_F(Sculpting, AStrokeOnTheGroundStartsAVolumeInOneStep) {
    begin();
    drag(groundAt(-8, 2), groundAt(7, 2));
    EXPECT_EQ(volume(), withDab({}, {}, {centreOf({-8, 0, 2}), centreOf({7, 0, 2})}));
    EXPECT_EQ(volume().solidCount(), 16);
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_FALSE(drawnVertices(active().id).empty());
    press("Ctrl+Z");
    EXPECT_TRUE(scene().empty());
    press("Ctrl+Shift+Z");
    EXPECT_EQ(volume().solidCount(), 16);
}

TEST_F(Sculpting, AFastStrokeLeavesNoGapAndGoingOverItAgainDoesNotClimb) {
    begin(slab());
    startDrag(topOf({-9, 3, -9}), topOf({8, 3, 8}));
    for (int pass = 0; pass < 3; ++pass) {
        moveTo(topOf({-9, 3, -9}));
        moveTo(topOf({8, 3, 8}));
    }
    release();
    EXPECT_EQ(volume().bounds().max().y(), 4);
    const Volume joined = withFlood(withBox(volume(), {BrushEffect::Erase}, slab().bounds()),
                                    {BrushEffect::Erase}, {-9, 4, -9});
    EXPECT_TRUE(joined.empty()) << "the stroke is one piece";
    EXPECT_EQ(volume().materialAt({8, 4, 8}), 1);
}

TEST_F(Sculpting, ErasesPaintsAndPicks) {
    begin(slab());
    press("D");
    click(topOf({0, 3, 0}));
    EXPECT_EQ(volume().materialAt({0, 3, 0}), air);
    EXPECT_EQ(volume().solidCount(), slabCount - 1);

    auto* grid = find<PaletteGrid>();
    QTest::mouseClick(grid, Qt::LeftButton, {}, grid->swatchOf(40).center().toPoint());
    press("C");
    click(topOf({5, 3, 5}));
    EXPECT_EQ(volume().materialAt({5, 3, 5}), 40);
    EXPECT_EQ(volume().solidCount(), slabCount - 1);

    click(topOf({-5, 3, 5}), Qt::ControlModifier);
    EXPECT_EQ(editor().settings().sculpt.material, 1);
    press("A");
    click(topOf({-5, 3, 5}), Qt::ShiftModifier);
    EXPECT_EQ(volume().materialAt({-5, 3, 5}), air) << "Shift turns adding into erasing";
    for (int step = 0; step < 3; ++step) {
        press("Ctrl+Z");
    }
    EXPECT_EQ(volume(), slab());
}

TEST_F(Sculpting, MirrorsAlongTwoAxes) {
    begin();
    press("Alt+X");
    press("Alt+Z");
    click(groundAt(3, 5));
    EXPECT_EQ(volume().solidCount(), 4);
    for (const Cell& cell : {Cell(3, 0, 5), Cell(-4, 0, 5), Cell(3, 0, -6), Cell(-4, 0, -6)}) {
        EXPECT_EQ(volume().materialAt(cell), 1);
    }
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Sculpting, EscapeCancelsAStrokeAndOneThatChangesNothingLeavesNoStep) {
    begin(slab());
    startDrag(topOf({0, 3, 0}), topOf({5, 3, 5}));
    EXPECT_GT(volume().solidCount(), slabCount);
    press("Esc");
    release();
    press("C");
    click(topOf({0, 3, 0}));
    EXPECT_EQ(volume(), slab());
    EXPECT_EQ(undoSteps(), 1) << "adding the slab";
}

TEST_F(Sculpting, DrawsABoxPullsItsFaceAndFillsIt) {
    begin();
    press("Shift+B");
    drag(groundAt(-3, -2), groundAt(2, 1));
    EXPECT_EQ(volume().solidCount(), 6 * 4);
    press("U");
    drag(topOf({0, 0, 0}), topOf({0, 4, 0}));
    EXPECT_EQ(volume().solidCount(), 6 * 4 * 5);
    drag(topOf({0, 4, 0}), topOf({0, 2, 0}));
    EXPECT_EQ(volume().solidCount(), 6 * 4 * 3);

    adjustSculpting(editor(), [](SculptSettings& sculpt) { sculpt.material = 9; });
    press("C");
    press("Shift+U");
    click(topOf({0, 2, 0}));
    EXPECT_EQ(volume().materialAt({-3, 0, -2}), 9);
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(Sculpting, ALineGoesStraightWhereverThePointerHasBeen) {
    begin();
    press("J");
    startDrag(groundAt(0, -6), groundAt(9, 0));
    moveTo(groundAt(0, 6));
    release();
    EXPECT_EQ(volume().solidCount(), 13);
    EXPECT_EQ(volume().bounds().sizes(), Cell(0, 0, 12));
}

TEST_F(Sculpting, SmoothingTakesOffASpikeAndNoiseRoughens) {
    begin(withBox(slab(), {}, {Cell(0, 4, 0), Cell(0, 6, 0)}), Skin::Contoured);
    press("Shift+S");
    for (int pass = 0; pass < 3; ++pass) {
        drag(topOf({-3, 3, 2}), topOf({3, 3, 2}));
    }
    EXPECT_EQ(volume().materialAt({0, 5, 0}), air);
    const Volume smooth = volume();
    press("N");
    drag(topOf({-5, 3, 0}), topOf({5, 3, 0}));
    EXPECT_NE(volume(), smooth);
}

TEST_F(Sculpting, SelectsMovesCopiesAndDeletes) {
    begin(withBox(slab(), {.material = 5}, {Cell(0, 4, 0), Cell(1, 4, 1)}));
    press("Shift+Y");
    click(topOf({0, 4, 0}));
    EXPECT_EQ(selectedCount(), 4);
    drag(topOf({0, 4, 0}), topOf({4, 4, -3}));
    EXPECT_EQ(volume().materialAt({0, 4, 0}), air);
    EXPECT_EQ(volume().materialAt({5, 4, -2}), 5);

    startDrag(topOf({4, 4, -3}), topOf({-5, 4, 0}));
    moveTo(topOf({-6, 4, 0}), Qt::ControlModifier);
    release(Qt::ControlModifier);
    EXPECT_EQ(volume().solidCount(), slabCount + 8);
    press("Ctrl+X");
    EXPECT_EQ(volume().materialAt({-6, 4, 0}), air);
    press("Ctrl+V");
    EXPECT_EQ(volume().materialAt({-6, 4, 0}), 5);
    EXPECT_EQ(selectedCount(), 4);

    press("Y");
    drag(topOf({-9, 3, 5}), topOf({-7, 3, 8}));
    press("Del");
    EXPECT_EQ(volume().solidCount(), slabCount + 8 - 3 * 4);
    press("Ctrl+Z");
    EXPECT_EQ(selectedCount(), 3 * 4) << "undoing brings the selection back";
}

TEST_F(Sculpting, ARectangleFromBesideTheVolumeSelectsAllBehindIt) {
    begin(slab());
    press("Y");
    drag({2, 2}, {viewport()->width() / 2, viewport()->height() - 2});
    EXPECT_NEAR(selectedCount(), slabCount / 2.0, 20) << "the left half, in perspective";
    press("2");
    drag(pixelOf({-1.4, 0.4, -1.4}), pixelOf({0, 0.4, -0.5}));
    EXPECT_EQ(selectedCount(), 10 * 5 * 4);
}

TEST_F(Sculpting, ASliceShowsTheInsideAndKeepsStrokesInItsLayer) {
    begin(ballVolume(8));
    const std::string saved = writeProject(scene());
    press("Z");
    press("PgUp");
    settle();
    const int layer = editor().settings().sculpt.slice.layer;
    EXPECT_NEAR(boundsOf(drawnVertices(active().id)).max().y(), voxel * (layer + 1), 1e-6);
    EXPECT_EQ(writeProject(scene()), saved);

    click(topOf({0, layer, 0}), Qt::ShiftModifier);
    click(topOf({12, layer, 0}));
    EXPECT_EQ(volume().materialAt({0, layer, 0}), air);
    EXPECT_EQ(volume().materialAt({12, layer, 0}), 1);
    EXPECT_EQ(volume().solidCount(), ballVolume(8).solidCount());
    press("W");
    settle();
    EXPECT_NEAR(boundsOf(drawnVertices(active().id)).max().y(), voxel * 8, 1e-6);
}

TEST_F(Sculpting, ASliceThatIsChosenDuringAPauseShowsOnResuming) {
    begin(ballVolume(8));
    const auto top = [this] { return boundsOf(drawnVertices(active().id)).max().y(); };
    run("pause");
    run("slice");
    EXPECT_NEAR(top(), voxel * 8, 1e-6);
    run("pause");
    EXPECT_NEAR(top(), voxel * (editor().settings().sculpt.slice.layer + 1), 1e-6);
}

TEST_F(Sculpting, AFilterShowsInItsDialogAndIsOneStep) {
    begin(withBox({}, {}, {Cell(0, 0, 0), Cell(9, 9, 9)}));
    window->registry().at("filter-erode")->trigger();
    ASSERT_TRUE(eventually([&] { return volume().solidCount() == 6 * 6 * 6; }));
    auto* distance = find<CommandDialog>()->findChild<QLineEdit*>();
    QTest::mouseClick(distance, Qt::LeftButton);
    QTest::keyClicks(distance, "1");
    QTest::keyClick(distance, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return undoSteps() == 2; }));
    EXPECT_EQ(volume().solidCount(), 8 * 8 * 8);
}

TEST_F(Sculpting, KeysForVoxelsLeaveTheObjectAloneWhenNoneAreSelected) {
    begin(slab());
    for (const char* key : {"Delete", "Ctrl+X", "Ctrl+D"}) {
        press(key);
        EXPECT_EQ(scene().objects().size(), 1U) << key;
    }
}

TEST_F(Sculpting, ADuplicateLandsClearOfOtherVoxels) {
    begin(slab());
    editor().document().select(
        withVoxelsSelected(editor().selection(), withBox({}, {}, {Cell(0, 0, 0), Cell(1, 1, 1)})));
    press("Ctrl+D");
    EXPECT_EQ(volume().solidCount(), slabCount + 8);
}

TEST_F(Sculpting, AStrokeFromJustOutsideTheOutlineStaysNearTheVolume) {
    begin(withBox({}, {}, {Cell(-3, 0, -3), Cell(2, 14, 2)}));
    view().camera.pitch = 30;
    drag(topOf({-5, 12, 0}), topOf({0, 12, 2}));
    EXPECT_GT(volume().solidCount(), 6 * 15 * 6);
    EXPECT_LT(volume().bounds().sizes().z(), 10);
}

TEST_F(Sculpting, AHiddenVolumeIsNotSculpted) {
    begin(slab());
    editor().edit("Hide", [this](const Scene& before) {
        Object object = active();
        object.properties.set("visible", false);
        return before.with(object);
    });
    click(topOf({0, 3, 0}));
    EXPECT_EQ(volume().solidCount(), slabCount);
}

TEST_F(Sculpting, TheSecondVolumeSelectedIsSubtractedAndKeepsItsGizmo) {
    const ObjectId rock = add("voxels-rock");
    const ObjectId ball = add("voxels-ball");
    editor().document().select({.objects = {rock, ball}});
    add("voxel_boolean-subtract");
    EXPECT_EQ(active().inputs.at("second").front(), ball);
    editor().document().select({.objects = {ball}});
    EXPECT_TRUE(gizmoFor(editor(), Operation::Move));
}

TEST_F(Sculpting, AStrokeOnALiveFilterGoesToItsSource) {
    begin(slab());
    const ObjectId filter = add("voxel_filter-dilate");
    const std::size_t before = drawnVertices(filter).size();
    click(topOf({0, 3, 0}));
    EXPECT_EQ(active().id, filter);
    EXPECT_EQ(volume().solidCount(), slabCount + 1);
    EXPECT_GT(drawnVertices(filter).size(), before);
}

TEST_F(Sculpting, AMeshIsMadeSculptable) {
    add("mesh-torus");
    run("make-sculptable");
    settle();
    EXPECT_EQ(active().kindId, "voxels");
    EXPECT_EQ(editor().settings().tool, ToolMode::Sculpt);
    EXPECT_EQ(shownObjects(scene()).size(), 1U);
    EXPECT_EQ(volume().bounds().sizes().x() + 1, 100);
}

TEST_F(Sculpting, ALockedVolumeIsLeftAlone) {
    begin(slab());
    press("L");
    click(topOf({0, 3, 0}));
    click(groundAt(14, 0));
    ASSERT_EQ(scene().objects().size(), 1U);
    EXPECT_EQ(voxelsIn(active())->volume, slab());
}

TEST_F(Sculpting, TheBrushShowsUnderThePointerAndTheBracketsSizeIt) {
    begin(slab());
    moveTo({3, 3});
    const QImage bare = captured();
    press("D");
    moveTo(topOf({0, 3, 0}));
    const int small = differingPixels(bare, captured());
    for (int step = 0; step < 4; ++step) {
        press("]");
    }
    EXPECT_EQ(editor().settings().sculpt.size(), 5);
    EXPECT_GT(small, 100);
    EXPECT_GT(differingPixels(bare, captured()), 8 * small);
    press("W");
    press("]");
    EXPECT_GT(editor().settings().snapStep, 0) << "the key is the grid's again";
}

TEST_F(Sculpting, ManyColoursAreOneDrawCallAndEachShows) {
    Volume stripes = slab();
    for (int x = -10; x < 10; ++x) {
        const auto material = static_cast<MaterialId>(x % 2 == 0 ? 151 : 40 + x);
        stripes = withBox(stripes, {.effect = BrushEffect::Paint, .material = material},
                          {Cell(x, 0, -10), Cell(x, 3, 9)});
    }
    begin(stripes, Skin::Relaxed);
    for (const DisplayPartPtr& part : editor().display().objects()[0].shape->parts) {
        EXPECT_EQ(part->runs().size(), 1U);
    }
    const QImage picture = captured();
    for (int x = -7; x < 7; ++x) {
        const QColor colour = picture.pixelColor(topOf({x, 3, 0}));
        EXPECT_EQ(colour.red() > 2 * colour.green(), x % 2 == 0) << "material 151 is a deep red";
    }
}

TEST_F(Sculpting, EachOfAMaterialsImagesChangesThePicture) {
    begin(slab());
    QImage last = captured();
    for (const auto& [key, image] :
         {std::pair("texture", "colour"), {"normals", "normals"}, {"heights", "heights"}}) {
        emit find<Field>(QString("material_") + key)
            ->committed({":/textures/bricks-" + std::string(image) + ".png"});
        settle();
        const QImage next = captured();
        EXPECT_GT(differingPixels(std::exchange(last, next), next), 2000) << key;
    }
    EXPECT_FALSE(editor().problemWith(active().id));
}

}  // namespace
}  // namespace formwright
