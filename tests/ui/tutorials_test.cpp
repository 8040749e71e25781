#include <QPushButton>

#include "geometry/sculpting/combine.h"
#include "geometry/voxels/voxels.h"
#include "tests/ui/tutorial_fixture.h"
#include "widgets/panels/palette_grid.h"

namespace formwright {
namespace {

using testing::HasSubstr;

double volumeOf(const Output& output) {
    double volume = 0;
    for (const Mesh* mesh : output.all<Mesh>()) {
        volume += volumeOf(*mesh);
    }
    return volume;
}

TEST_F(Tutorial, ABrokenVase) {
    press("3");
    view().camera.target = {0, 1, 0};
    view().camera.distance = 4.6;
    press("P");
    const auto at = [this](double x, double y) { return pixelOf({x, y, 0}); };
    click(at(0, 0));
    click(at(0.36, 0));
    drag(at(0.74, 0.85), at(0.74, 1.25));
    drag(at(0.32, 1.65), at(0.32, 1.85));
    click(at(0.48, 2));
    click(at(0.39, 2));
    drag(at(0.23, 1.65), at(0.23, 1.42));
    drag(at(0.65, 0.85), at(0.65, 0.5));
    click(at(0.3, 0.1));
    click(at(0, 0.1));
    press("Return");
    const std::string profile = active().name;
    picture("vase-profile");

    command("add revolve");
    pickColour("colour", "#5b93b8");
    press("1");
    lookAt({0, 1, 0}, 5.2, 20, 14);
    command("add cracks branching");
    picture("vase-cracks");
    command("add fracture chunks");
    enter("pieces", "30");
    enter("explode", "0.12");
    toggle("show_fragments");
    EXPECT_EQ(outputOf("chunks").parts.size(), 30);
    picture("vase-shards");
    const double before = volumeOf(outputOf("chunks"));

    select(profile);
    press("3");
    const QPointF middle = at(0.695, 0.85);
    drag((middle - QPointF(24, 14)).toPoint(), (middle + QPointF(24, 14)).toPoint());
    press("G");
    type("x0.2");
    press("Return");
    press("1");
    lookAt({0, 1, 0}, 5.6, 20, 14);
    EXPECT_GT(volumeOf(outputOf("chunks")), 1.1 * before);
    picture("vase-widened");
    press("H");
    EXPECT_THAT(exportAs("broken-vase.obj"), HasSubstr("usemtl inside"));
    lookAt({0, 1, 0}, 8, 20, 14);
    finish("broken-vase");
}

TEST_F(Tutorial, AGateway) {
    command("add patches arch");
    command("thicken");
    enter("thickness", "0.4");
    waitForDialog();
    enter("shader", "gothic_block/blocks10");
    chooseFile(scratch.write("bricks.png", viewOf(readFile(":/textures/bricks-colour.png"))));
    QTest::mouseClick(find<QWidget>("texture")->findChild<QPushButton*>(), Qt::LeftButton);
    waitForDialog();
    choose("uv_source", "Arc length");
    choose("uv_fit", "True size");
    lookAt({0, 1, 0}, 7, 30, 15);
    picture("gateway-arch");
    for (const char* z : {"-2", "2"}) {
        press("Ctrl+D");
        enter("position", z, 2);
    }

    press("Ctrl+Shift+A");
    press("2");
    view().camera.distance = 24;
    press("P");
    drag(pixelOf({2, 0, 6}), pixelOf({1, 0, 5}));
    drag(pixelOf({0, 0, 2}), pixelOf({0, 0, 0.5}));
    click(pixelOf({0, 0, -5}));
    press("Return");
    enter("position", "1.1", 1);
    command("fly the camera");
    press("Space");
    goToFrame(34);
    EXPECT_NEAR(view().camera.eye().y(), 1.1, 1e-3);
    EXPECT_LT(std::abs(view().camera.eye().x()), 0.6);
    command("deselect");
    picture("gateway-flight");
    command("fly the camera");
    select("curve");
    press("H");

    const std::string map = exportAs("gateway.map");
    EXPECT_THAT(map, HasSubstr("gothic_block/blocks10"));
    EXPECT_THAT(map, HasSubstr("( 32 80 0 "));
    exportAs("gateway.glb");
    lookAt({0, 1, 0}, 10, 32, 14);
    finish("gateway");
}

TEST_F(Tutorial, AnOvergrownRuin) {
    const auto pickMaterial = [this](int material) {
        auto* grid = find<PaletteGrid>();
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->swatchOf(material).center().toPoint());
        settle();
    };
    const auto box = [this](const Vec3& from, const Vec3& to, int layers) {
        startDrag(pixelOf(from), pixelOf(to));
        for (int layer = 1; layer < layers; ++layer) {
            turnWheel(1);
        }
        release();
    };
    lookAt({0, 0.8, 0}, 8.5, 25, 38);
    command("new empty volume");
    press("Shift+B");
    pickMaterial(natural::Stone);
    choose("material_images", "Rock");
    box({-1.85, 0, -1.25}, {1.85, 0, 1.25}, 3);
    pickMaterial(natural::Brick);
    choose("material_images", "Bricks");
    box({-1.45, 0.3, -0.95}, {1.45, 0.3, -0.65}, 20);
    box({-1.45, 0.3, -0.45}, {-1.15, 0.3, 0.85}, 13);
    press("B");
    press("D");
    for (int larger = 0; larger < 4; ++larger) {
        press("]");
    }
    for (const double x : {1.45, 1.0, 0.55}) {
        drag(pixelOf({x, 2.29, -0.75}), pixelOf({x, 2.5 - 0.65 * x, -0.75}));
    }
    click(pixelOf({-0.3, 1.3, -0.6}));
    click(pixelOf({-1.3, 1.6, 0.8}));
    picture("ruin-blocks");
    command("sculpt voxels");
    choose("surface", "Relaxed");
    const MaterialsInUse used = materialsInUse(outputOf(active().name).find<Voxels>()->volume);
    EXPECT_TRUE(used[natural::Stone] && used[natural::Brick]);

    command("add crawl vines");
    enter("count", "24");
    lookAt({0, 1, 0}, 7.5, 25, 22);
    press("Shift+R");
    const Vec3 goal(-0.8, 2.1, -0.6);
    click(pixelOf(goal));
    command("paint the start region");
    drag(pixelOf({-0.6, 0.3, 0.6}), pixelOf({1.6, 0.3, 0.2}));
    command("place obstacles");
    const Vec3 obstacle(0.3, 0.75, -0.6);
    click(pixelOf(obstacle));
    goToFrame(96);
    picture("ruin-vines");
    command("direct a crawl");
    toggle("show_markers");
    EXPECT_EQ(statistic("vines", "arrived"), 24);
    double toGoal = INFINITY;
    for (const Mesh* vines : outputOf("vines").all<Mesh>()) {
        for (const Vec3f& point : vines->positions) {
            toGoal = std::min(toGoal, (point.cast<double>() - goal).norm());
            ASSERT_GT((point.cast<double>() - obstacle).norm(), 0.1);
        }
    }
    EXPECT_LT(toGoal, 0.15);
    exportAs("ruin.glb");
    lookAt({0, 0.9, 0}, 10, 25, 22);
    finish("ruin");
}

TEST_F(Tutorial, AHundredThousandBeetles) {
    press("3");
    view().camera.target = {0.3, 1.7, 0};
    view().camera.distance = 7;
    press("P");
    const auto at = [this](double x, double y) { return pixelOf({x, y, 0}); };
    drag(at(0, 0), at(0, 0.5));
    drag(at(-0.6, 1.7), at(-0.6, 2.4));
    drag(at(0.6, 3.4), at(1.15, 3.4));
    drag(at(1.6, 2.6), at(1.6, 2.25));
    drag(at(1, 2.05), at(0.75, 2.05));
    click(at(0.75, 2.6));
    press("Return");
    choose("type", "B-spline");
    choose("wave", "Travelling");
    choose("wave_travel", "Y");
    choose("wave_swing", "X");
    enter("wave_length", "5");
    enter("wave_height", "0.3");
    press("H");
    command("add sweep");
    enter("radius", "0.5");
    enter("end_scale", "0.05");
    pickColour("colour", "#4b3a6b");
    press("1");
    lookAt({0.3, 1.7, 0}, 7.5, 20, 12);
    picture("beetles-body");

    command("add crawl swarm");
    enter("count", "100000");
    pickColour("beetle_colour", "#f0b429");
    enter("speed", "0.1");
    goToFrame(48);
    EXPECT_EQ(statistic("swarm", "crawlers"), 100'000);
    const Vec3f place = outputOf("swarm").find<Instances>()->copies[7].position;
    lookAt({0.9, 2.5, 0}, 3, 20, 12);
    picture("beetles-swarm");
    press(".");
    EXPECT_NE(outputOf("swarm").find<Instances>()->copies[7].position, place);
    select("sweep");
    press("H");
    EXPECT_THAT(exportAs("beetles.ply").substr(0, 200), HasSubstr("element vertex"));
    press("Ctrl+Z");
    lookAt({0.3, 1.8, 0}, 12.5, 20, 12);
    finish("beetles");
}

TEST_F(Tutorial, ATownByTheSea) {
    command("add coastal hills");
    command("add coastal town");
    EXPECT_GT(statistic("coastal-town", "buildings"), 100);
    command("add open sea");
    enter("wave_height", "0.8");
    enter("position", "-0.7", 1);
    lookAt({0, 0, 0}, 1100, 30, 20);
    picture("harbour-town");

    const Vec3 green(265, 0, 412);
    command("add fountain");
    enterVector("position", green);
    enterVector("scale", Vec3::Constant(3));
    command("drop to the surface");
    const double level = scene().worldTransform(active().id).translation().y();
    EXPECT_GT(level, 0.5);

    command("add willow");
    command("add tree in the wind");
    enterVector("scale", Vec3::Constant(3));
    enterVector("position", green + Vec3(-17, 0, 2));
    command("drop to the surface");
    press("Ctrl+D");
    enterVector("position", green + Vec3(16, 0, -9));
    command("drop to the surface");
    lookAt(green + Vec3(0, level + 5, 0), 48, 8, 12);
    const QImage still = captured();
    goToFrame(30);
    EXPECT_GT(differingPixels(still, captured()), 2000);
    picture("harbour-green");
    exportAs("harbour.glb");
    finish("harbour");
}

}  // namespace
}  // namespace formwright
