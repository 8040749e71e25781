#include <gmock/gmock.h>

#include "geometry/sculpting/brush.h"
#include "geometry/sculpting/volume_presets.h"
#include "model/data/packing.h"
#include "model/data/palette_data.h"
#include "model/data/volume_data.h"
#include "model/io/export.h"
#include "model/io/files.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/kinds/baking.h"
#include "model/kinds/voxels/voxelize_kind.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "model/scene/address.h"
#include "tests/geometry/volume_measures.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using sculpted::sharpBox;
using testing::HasSubstr;
using testing::ThrowsMessage;

class VoxelKinds : public testing::Test {
protected:
    ObjectId add(const Volume& volume, double voxelSize = 1, Skin skin = Skin::Blocks) {
        const Addition addition = addObject(
            scene, voxelsObject({.volume = volume, .voxelSize = voxelSize, .skin = {skin}}));
        scene = addition.scene;
        return addition.added[0];
    }

    void set(ObjectId id, const std::string& key, const Value& value) {
        scene = withValue(scene, {id, key}, value);
    }

    void dab(ObjectId id, const Vec3& centre) {
        const Object& object = scene.at(id);
        scene = scene.with(
            withVolume(object, withDab(voxelsIn(object)->volume, {.size = 7}, {centre, centre})));
    }

    std::shared_ptr<const Output> outputOf(ObjectId id) {
        return evaluatedOutput(scene, id, cache);
    }

    std::string exported(const QString& name, const ExportOptions& options = {}) {
        exportScene(scene, scratch.path(name), options, cache, context);
        return scratch.read(name);
    }

    Voxels imported(const QString& name) {
        return *voxelsIn(*loadFile(scratch.path(name), {}, context).scene.objects().front());
    }

    Scratch scratch;
    Scene scene;
    Cache cache;
    Context context;
};

TEST_F(VoxelKinds, TheBallIsAMetreAcross) {
    const ObjectId id = addTo(scene, "voxels:ball");
    set(id, "surface", std::string("contoured"));
    EXPECT_NEAR(totalVolumeOf(*outputOf(id)), std::numbers::pi / 6, 0.02);
}

TEST_F(VoxelKinds, ADabKeepsTheMeshesOfFarTilesAndEqualsAFreshResultThroughAFilter) {
    const ObjectId bar = add(sharpBox({Cell(0, 0, 0), Cell(400, 6, 6)}), 1, Skin::Relaxed);
    const ObjectId filter = addTo(scene, "voxel_filter:noise", bar);
    const auto before = outputOf(filter);
    dab(bar, {30, 7, 3});
    const auto after = outputOf(filter);
    const auto meshesBefore = before->all<Mesh>();
    const auto isNew = [&](const Mesh* mesh) {
        return std::ranges::count(meshesBefore, mesh) == 0;
    };
    const auto fresh = std::ranges::count_if(after->all<Mesh>(), isNew);
    EXPECT_GT(fresh, 0);
    EXPECT_LT(fresh, std::ssize(meshesBefore) / 2);

    const std::string incremental = exported("a.obj");
    Cache empty;
    exportScene(scene, scratch.path("a.obj"), {}, empty, context);
    EXPECT_TRUE(scratch.read("a.obj") == incremental);
}

TEST_F(VoxelKinds, AnUndoStepKeepsOnlyTheChunksThatItsStrokeTouched) {
    const ObjectId id = add(ballVolume(40));
    const Volume before = voxelsIn(scene.at(id))->volume;
    dab(id, {8, 40, 8});
    const auto isOwn = [&](const PlacedChunk& placed) {
        return placed.chunk != before.chunkAt(placed.place);
    };
    const auto own = std::ranges::count_if(voxelsIn(scene.at(id))->volume.chunks(), isOwn);
    EXPECT_GE(own, 1);
    EXPECT_LE(own, 2) << "the brush and its band of densities lie in two chunks";
}

TEST_F(VoxelKinds, AFilterTakesItsInputsSurfaceUnlessItHasItsOwn) {
    const ObjectId filter =
        addTo(scene, "voxel_filter:erode", add(sharpBox({Cell(0, 0, 0), Cell(9, 9, 9)})));
    EXPECT_NEAR(totalVolumeOf(*outputOf(filter)), 6 * 6 * 6, 1e-6);
    set(filter, "surface", std::string("relaxed"));
    EXPECT_EQ(outputOf(filter)->find<Voxels>()->skin.skin, Skin::Relaxed);
}

TEST_F(VoxelKinds, BooleansFollowTheSecondVolumeWhereItIsAndHideIt) {
    const ObjectId first = add(sharpBox({Cell(0, 0, 0), Cell(3, 3, 3)}));
    const ObjectId second = add(sharpBox({Cell(0, 0, 0), Cell(7, 7, 7)}), 0.5);
    set(second, "position", Vec3(2, 2, 2));
    const ObjectId result = addTo(scene, "voxel_boolean", first);
    EXPECT_THAT(outputOf(result)->warnings.at(0).english(), HasSubstr("no second volume"));
    scene = setInputs(scene, result, "second", {second});
    EXPECT_THAT(shownObjects(scene), testing::ElementsAre(result));
    for (const auto& [operation, voxels] :
         {std::pair("union", 120), {"subtract", 56}, {"intersect", 8}}) {
        set(result, "operation", std::string(operation));
        EXPECT_EQ(outputOf(result)->find<Voxels>()->volume.solidCount(), voxels) << operation;
    }
}

TEST_F(VoxelKinds, APaletteIsNotTintedUnlessTheInputWas) {
    const auto colourOf = [this](ObjectId id) { return scene.at(id).material().colour; };
    const ObjectId ball = addTo(scene, "voxels:ball");
    EXPECT_EQ(colourOf(ball), Vec3f(1, 1, 1));
    EXPECT_EQ(colourOf(add({})), Vec3f(1, 1, 1));
    EXPECT_EQ(colourOf(addTo(scene, "simplify", ball)), Vec3f(1, 1, 1));
    const ObjectId cube = addTo(scene, "mesh:cube");
    EXPECT_EQ(colourOf(addTo(scene, "voxelize", cube)), Vec3f(1, 1, 1));
    set(cube, "colour", Vec3(1, 0, 0));
    EXPECT_EQ(colourOf(addTo(scene, "voxelize", cube)), Vec3f(1, 0, 0));
}

TEST_F(VoxelKinds, BakingMovesATintIntoTheMaterialsInUse) {
    const ObjectId ball = addTo(scene, "voxels:ball");
    set(ball, "colour", Vec3(1, 0, 0));
    const Addition result = baked(scene, ball, *outputOf(ball));
    const Object& object = result.scene.at(result.added.front());
    const Palette palette = *voxelsIn(object)->palette;
    const Palette& standard = *standardPalette();
    EXPECT_EQ(object.material().colour, Vec3f(1, 1, 1));
    EXPECT_EQ(palette[natural::Clay].look.colour,
              Vec3f(standard[natural::Clay].look.colour.x(), 0, 0));
    EXPECT_EQ(palette[natural::Stone].look.colour, standard[natural::Stone].look.colour);
}

TEST_F(VoxelKinds, AProjectOfVersion1OpensWhole) {
    scene = readProject(viewOf(readFile(FIXTURES_FOLDER "/version-1-voxels.fwp")));
    const Voxels ball = *voxelsIn(*scene.find("ball"));
    EXPECT_EQ(ball.volume.solidCount(), 552);
    EXPECT_EQ(ball.skin.iterations, 5);
    EXPECT_EQ((*ball.palette)[1].stiffness, 1.5F);
    EXPECT_EQ((*ball.palette)[1].look.triplanar.heights, ":/textures/rock-heights.png");
    EXPECT_NEAR(totalVolumeOf(*outputOf(scene.find("hollow")->id)), 0.524 * (1 - 0.216), 0.02);
    for (const ObjectId id : allIds(scene)) {
        EXPECT_GT(totalVolumeOf(*outputOf(id)), 0) << scene.at(id).name;
    }
}

TEST_F(VoxelKinds, ACurveBecomesATube) {
    const ObjectId curve = addTo(scene, "curve:circle");
    const ObjectId tube = addTo(scene, "voxelize", curve);
    set(tube, "voxel_size", 0.025);
    set(tube, "tube_radius", 0.2);
    const double radius = outputOf(curve)->find<Polylines>()->points[0].norm();
    const double torus = 2 * std::numbers::pi * std::numbers::pi * radius * 0.2 * 0.2;
    EXPECT_NEAR(totalVolumeOf(*outputOf(tube)), torus, 0.02 * torus);
}

TEST_F(VoxelKinds, AFilterOnAMeshSaysWhatItNeeds) {
    const ObjectId filter = addTo(scene, "voxel_filter", addTo(scene, "mesh:cube"));
    EXPECT_THAT([&] { outputOf(filter); }, ThrowsMessage<Error>(HasSubstr("must give voxels")));
}

TEST_F(VoxelKinds, TheEditorSuitsTheVoxelsToTheSource) {
    const ObjectId cube = addTo(scene, "mesh:cube");
    set(cube, "size", 400.0);
    EXPECT_EQ(voxelizerFor(*outputOf(cube)).parameters.get<double>("voxel_size"), 5);
}

TEST_F(VoxelKinds, BakingKeepsTheShapeAndThePlace) {
    const ObjectId torus = addTo(scene, "mesh:torus");
    set(torus, "position", Vec3(1, 2, 3));
    for (const std::string kind : {"voxelize", "simplify"}) {
        const ObjectId source = addTo(scene, kind, torus);
        const auto output = outputOf(source);
        const Addition addition = baked(scene, source, *output);
        scene = readProject(writeProject(addition.scene));
        const ObjectId id = addition.added[0];
        EXPECT_EQ(scene.at(id).kindId, kind == "voxelize" ? "voxels" : "mesh");
        EXPECT_EQ(totalVolumeOf(*outputOf(id)), totalVolumeOf(*output));
        EXPECT_EQ(scene.worldTransform(id).translation(), Vec3(1, 2, 3));
        EXPECT_FALSE(scene.isShown(source));
    }
}

TEST_F(VoxelKinds, TensionLinesRingTheBoundaryAndAreNotExported) {
    const Volume halves =
        withBox(sharpBox({Cell(0, 0, 0), Cell(5, 9, 5)}),
                {.effect = BrushEffect::Paint, .material = 2}, {Cell(0, 5, 0), Cell(5, 9, 5)});
    const ObjectId id = add(halves, 1, Skin::Relaxed);
    const std::string plain = exported("a.obj");
    set(id, "show_tension", true);
    const auto output = outputOf(id);
    ASSERT_GE(output->guides.at(0).lines->points.size(), 24U);
    for (const Vec3f& point : output->guides[0].lines->points) {
        EXPECT_NEAR(point.y(), 5, 1e-3);
    }
    EXPECT_TRUE(exported("a.obj") == plain);
}

TEST_F(VoxelKinds, ImagesReachTheMtlAndFollowTheProject) {
    Palette palette = *standardPalette();
    palette[1].look.texture = scratch.write("art/c.png", "c").toStdString();
    palette[1].look.triplanar = {2, scratch.write("art/n.png", "n").toStdString(),
                                 ":/textures/rock-heights.png", 0.1F};
    palette[1].stiffness = 0.3F;
    const ObjectId id = add(sharpBox({Cell(0, 0, 0), Cell(0, 0, 0)}));
    scene = scene.with(withPalette(scene.at(id), palette));

    EXPECT_THAT(exported("a.obj"), HasSubstr("vt 0.5 0.5"));
    EXPECT_THAT(scratch.read("a.mtl"),
                HasSubstr("map_Kd c.png\nmap_Bump n.png\ndisp rock-heights.png"));
    EXPECT_THAT(scratch.read("rock-heights.png"), testing::StartsWith("\x89PNG"));
    const std::string text = writeProject(scene, scratch.folder());
    EXPECT_THAT(text, HasSubstr(R"("normals": "art/n.png")"));
    EXPECT_TRUE(readProject(text, scratch.folder()) == scene);
}

TEST_F(VoxelKinds, MergedBlocksAreFewerFaces) {
    add(sharpBox({Cell(-40, 0, -40), Cell(40, 3, 40)}));
    const std::string text = exported("a.obj", {.mergeFaces = true});
    EXPECT_EQ(QString::fromStdString(text).count("\nf "), 6);
    EXPECT_THROW(exported("a.vox", {.mergeFaces = true}), InvalidEdit);
}

TEST_F(VoxelKinds, AVoxFileHoldsAllVolumesWhereTheyAre) {
    const ObjectId first = add(sharpBox({Cell(0, 0, 0), Cell(2, 0, 0)}, 7), 0.1);
    const ObjectId second = add(sharpBox({Cell(0, 0, 0), Cell(0, 0, 0)}, 9), 0.1);
    addTo(scene, "mesh:cube");
    set(first, "rotation", Vec3(0, 0, 90));
    set(second, "position", Vec3(30, 0, -0.5));
    exported("a.vox");
    EXPECT_THAT(context.takeWarnings().at(0).english(), HasSubstr("has no voxels"));

    const Voxels read = imported("a.vox");
    EXPECT_EQ(read.volume.solidCount(), 4);
    EXPECT_EQ((*read.palette)[read.volume.materialAt({-1, 2, 0})].look.colour,
              (*standardPalette())[7].look.colour);
    EXPECT_EQ((*read.palette)[read.volume.materialAt({300, 0, -5})].look.colour,
              (*standardPalette())[9].look.colour);
}

TEST_F(VoxelKinds, AVoxFileNeedsVoxels) {
    addTo(scene, "mesh:cube");
    EXPECT_THAT([&] { exported("a.vox"); },
                ThrowsMessage<FileError>(HasSubstr("no object has voxels")));
}

TEST(VolumeJson, TakesAListOfBlocks) {
    const DataPtr data = VolumeData::type.fromJson(Json::parse("[[0, 0, 0, 3], [-17, 2, 5, 255]]"));
    const Volume& volume = dynamic_cast<const VolumeData&>(*data).volume();
    EXPECT_EQ(volume.solidCount(), 2);
    EXPECT_EQ(volume.materialAt({-17, 2, 5}), 255);
}

TEST(VolumeJson, RefusesDamageByName) {
    const Json good = VolumeData(ballVolume(3)).toJson();
    const auto with = [&good](const char* key, const Json& value) {
        Json json = good;
        json[key] = value;
        return json;
    };
    std::vector<Crossing> crossings = unpack<Crossing>(good["crossings"]);
    crossings[0].edge = 3 * chunkVoxels;
    auto chunks = unpack<std::array<int, 4>>(good["chunks"]);
    auto far = chunks;
    far[0][1] = std::numeric_limits<int>::max();
    std::copy_n(chunks[0].begin(), 3, chunks[1].begin());
    for (const auto& [json, cause] :
         {std::pair(with("materials", pack(std::vector<MaterialId>(9))), "lengths"),
          {with("crossings", pack(crossings)), "outside its chunk"},
          {with("chunks", pack(chunks)), "same place"},
          {with("chunks", pack(far)), "off the grid"},
          {Json::parse("[[0, 0, 0, 256]]"), "no material 256"},
          {Json::parse("[[0, 0, 0]]"), "[x, y, z, material]"},
          {Json::parse("[[0, 2000000, 0, 1]]"), "from the origin"}}) {
        EXPECT_THAT([&] { VolumeData::type.fromJson(json); },
                    ThrowsMessage<Error>(HasSubstr(cause)));
    }
}

TEST(PaletteJson, FillsInWhatIsLeftOutAndRefusesWhatIsWrong) {
    const auto read = [](const std::string& materials) {
        const DataPtr data =
            PaletteData::type.fromJson(Json::parse(R"({"materials": [)" + materials + "]}"));
        return dynamic_cast<const PaletteData&>(*data).palette();
    };
    const PalettePtr palette = read(R"("#FF0033", {"colour": "#000000", "stiffness": 2})");
    EXPECT_EQ((*palette)[1].look.colour, Vec3f(1, 0, 0.2F));
    EXPECT_EQ((*palette)[2].stiffness, 2);
    EXPECT_EQ((*palette)[3], (*standardPalette())[3]);
    EXPECT_THAT([&] { read(R"("#ff003")"); },
                ThrowsMessage<Error>(HasSubstr("material 1: expected a colour")));
    EXPECT_THAT([&] { read(R"({"colour": "#000000", "stiffness": 3})"); },
                ThrowsMessage<Error>(HasSubstr("stiffness")));
}

}  // namespace
}  // namespace formwright
