#include <QImage>

#include <gmock/gmock.h>

#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/kinds/urban/city_kind.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Nature : public testing::Test {
protected:
    ObjectId add(const std::string& kindAndPreset, const Values& values = {}) {
        id = addTo(scene, kindAndPreset, id);
        scene = withValues(scene, id, values);
        return id;
    }

    ObjectResult result(double time = 0) {
        return evaluate(scene, std::array{id}, cache, {.time = time}).at(id);
    }

    const Output& output(double time = 0) {
        return *kept.emplace_back(evaluatedOutput(scene, id, cache, {.time = time}));
    }

    QImage imageOf(ImageMap map) {
        exportScene(scene, scratch.path("a.png"), {.map = map}, cache, context);
        return QImage(scratch.path("a.png"));
    }

    Scratch scratch;
    Scene scene;
    ObjectId id = ObjectId::None;
    Cache cache;
    Context context;
    std::vector<std::shared_ptr<const Output>> kept;
};

TEST_F(Nature, TheMapsOfASeaHoldItsHeightsAndNormals) {
    add("ocean", {{"resolution", 32}, {"wave_height", 2.0}});
    const Mesh& mesh = *output().find<Mesh>();
    const QImage heights = imageOf(ImageMap::None);
    const QImage normals = imageOf(ImageMap::Normal);
    ASSERT_EQ(heights.size(), QSize(32, 32));
    EXPECT_EQ(heights.text("White"), "2.5");
    for (const auto& [column, row] : {std::pair(0, 0), {5, 20}, {31, 9}}) {
        const std::size_t vertex = 33 * row + column;
        EXPECT_NEAR(5 * heights.pixelColor(column, row).redF() - 2.5, mesh.positions[vertex].y(),
                    1e-4);
        EXPECT_NEAR(2 * normals.pixelColor(column, row).redF() - 1, mesh.normals[vertex].x(),
                    0.005);
        EXPECT_NEAR(1 - 2 * normals.pixelColor(column, row).greenF(), mesh.normals[vertex].z(),
                    0.005);
    }
}

TEST_F(Nature, AMapNeedsExactlyOneSeaOrTile) {
    add("mesh:cube");
    EXPECT_THAT([&] { imageOf(ImageMap::Height); }, ThrowsMessage<Error>(HasSubstr("and 0 are")));
    add("terrain", {{"resolution", 16}});
    EXPECT_EQ(imageOf(ImageMap::Height).size(), QSize(17, 17));
    add("ocean");
    EXPECT_THAT([&] { imageOf(ImageMap::Height); }, ThrowsMessage<Error>(HasSubstr("and 2 are")));
}

TEST_F(Nature, AnyLsystemSwaysWithItsLeavesAndStaysRooted) {
    for (const char* preset : {"lsystem:weed", "lsystem:sunflower", "lsystem:cherry"}) {
        const ObjectId plant = add(preset, {{"position", Vec3(5, 0, 0)}});
        const Output& still = output();
        add("motion:tree-in-wind");
        scene = setInputs(scene, id, "plant", {plant});
        EXPECT_FALSE(scene.isShown(plant));
        EXPECT_EQ(output().parts.size(), still.parts.size());
        const auto boundsAt = [&](double time) {
            return boundsOf(output(time).find<Mesh>()->positions);
        };
        const Box rest = boundsOf(still.find<Mesh>()->positions);
        EXPECT_LT((boundsAt(0).max() - rest.max()).norm(), 0.01) << preset;
        const double lean = (boundsAt(2).center().x() - rest.center().x()) / rest.sizes().y();
        EXPECT_GT(lean, 0.003) << preset;
        EXPECT_LT(lean, 0.3) << preset;
        EXPECT_LT(output(2).find<Mesh>()->positions[0].norm(), 0.5);
    }
}

TEST_F(Nature, APlantMustBeAnLsystem) {
    const ObjectId cube = add("mesh:cube");
    add("motion:tree-in-wind");
    scene = setInputs(scene, id, "plant", {cube});
    EXPECT_THAT(result().error->english(), HasSubstr("must be an L-system"));
}

TEST_F(Nature, SnowLiesOnASceneObjectWhereThatStands) {
    const ObjectId cube = add("mesh:cube", {{"position", Vec3(2, 1, 0)}});
    add("motion:snow");
    scene = setInputs(scene, id, "obstacles", {cube});
    const auto& fallen = output().parts.back().as<Instances>()->copies;
    EXPECT_GT(std::ranges::count_if(fallen,
                                    [](const Instance& flake) {
                                        return std::abs(flake.position.y() - 2) < 0.01 &&
                                               std::abs(flake.position.x() - 2) < 1;
                                    }),
              50);
}

TEST_F(Nature, AScriptOpensAsAFileAndItsFaultPointsIntoIt) {
    const std::string text =
        "primitives p\r\ngenerate at 1 make p { size = 1 / 0 }\r\nrender p: points";
    scene = loadFile(scratch.write("a.txt", text), {}, context).scene;
    id = scene.objects()[0]->id;
    EXPECT_FALSE(result(0.5).error);
    EXPECT_THAT(result(1).error->english(), HasSubstr("line 2, column 24"));
    EXPECT_TRUE(result(1).faultyText);
    EXPECT_THAT(result(1e6).error->english(), HasSubstr("step_rate"));
}

TEST_F(Nature, ATerrainFeedsVoxelsAndACrawl) {
    for (const char* preset : {"terrain:island", "terrain:planet"}) {
        for (const char* kind : {"voxelize", "crawl"}) {
            add(preset, {{"resolution", 24},
                         {"size", 40.0},
                         {"height", 9.0},
                         {"island", 20.0},
                         {"feature_size", 20.0}});
            add(kind);
            const auto* paths = output().find<Polylines>();
            EXPECT_GT(paths ? paths->points.size() : output().triangleCount(), 1000)
                << preset << " " << kind;
        }
    }
}

TEST_F(Nature, ACityLiesOnItsGroundAndKeepsOutOfItsSea) {
    const ObjectId terrain = add("terrain:coast", {{"position", Vec3(0, 3, 0)}, {"erosion", 0.0}});
    const Mesh& ground = *output().find<Mesh>();
    add("city:coastal-town", {{"show", "lots"s}});
    scene = setInputs(scene, id, "ground", {terrain});
    const CityPlan plan = std::any_cast<CityWorkings>(output().workings).plan;
    EXPECT_GT(plan.lots->lots.size(), 50);
    int wet = 0;
    for (const Vec3f& point : ground.positions) {
        if (point.cwiseAbs().maxCoeff() < 0.45 * plan.land.size()) {
            const Vec2 place = city::onMap(point.cast<double>());
            ASSERT_NEAR(plan.land.heightAt(place), std::max(point.y() + 3, 0.0F), 0.5);
            wet += point.y() < -4 ? 1 : 0;
            ASSERT_TRUE(point.y() > -4 || plan.land.shore->at(place) < 0);
        }
    }
    EXPECT_GT(wet, 0);
}

TEST_F(Nature, ScatteredCopiesKeepOutOfWaterAndRideOnWaves) {
    add("terrain:island", {{"resolution", 64}});
    add("scatter");
    const auto& copies = output().find<Instances>()->copies;
    ASSERT_FALSE(copies.empty());
    for (const Instance& copy : copies) {
        ASSERT_GE(copy.position.y(), -1e-3);
    }
    add("ocean", {{"resolution", 32}, {"choppiness", 0.0}});
    add("scatter", {{"count", 1}});
    const Vec3f moved = output(1).find<Instances>()->copies[0].position -
                        output().find<Instances>()->copies[0].position;
    EXPECT_GT(std::abs(moved.y()), 0.01);
    EXPECT_EQ(moved.norm(), std::abs(moved.y()));
}

TEST_F(Nature, ScatterPlacesSceneObjectsAtItsSize) {
    const ObjectId cube = add("mesh:cube");
    add("mesh:plane");
    add("scatter", {{"count", 7}, {"size", 0.5}, {"size_variation", 0.0}});
    scene = setInputs(scene, id, "objects", {cube});
    EXPECT_NEAR(volumeOf(meshOf(*output().find<Instances>(), context)), 7 * 0.125, 1e-4);
}

TEST_F(Nature, TheFirstFormatStillOpens) {
    const QByteArray bytes = readFile(FIXTURES_FOLDER "/version-1-nature.fwp");
    scene = readProject(viewOf(bytes));
    ASSERT_EQ(scene.objects().size(), 6);
    for (const ObjectPtr& object : scene.objects()) {
        id = object->id;
        EXPECT_GT(output(1).triangleCount(), 0) << object->name;
    }
}

}  // namespace
}  // namespace formwright
