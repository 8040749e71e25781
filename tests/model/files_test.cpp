#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/data/mesh_data.h"
#include "model/data/packing.h"
#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/links.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* paintedSquare =
    "mtllib My Paints.MTL\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nusemtl red\nf 1 2 3 4\nl 1 3\n";

class Files : public testing::Test {
protected:
    LoadedFile load(const QString& path) { return loadFile(path, {}, context); }

    Json projectOf(const char* kind) {
        Scene scene;
        addTo(scene, kind);
        return Json::parse(writeProject(scene));
    }

    void expectRefusal(const std::string& text, const std::string& cause) {
        EXPECT_THAT([&] { load(scratch.write("bad.fwp", text)); },
                    ThrowsMessage<FileError>(AllOf(HasSubstr("bad.fwp"), HasSubstr(cause))));
    }

    Scene importPainted() {
        scratch.write("model/my paints.mtl", "newmtl red\nKd 0.8 0 0\nmap_Kd C:\\art\\Wood.png\n");
        scratch.write("model/wood.png", "pixels");
        return load(scratch.write("model/square.obj", paintedSquare)).scene;
    }

    Scratch scratch;
    Context context;
    Cache cache;
};

// The fixture is frozen: every later version must go on opening it whole.
TEST_F(Files, VersionOneProjectOpensWhole) {
    const QString path = FIXTURES_FOLDER "/version-1.fwp";
    const Scene scene = load(path).scene;
    const Results results = evaluate(scene, allIds(scene), cache);
    const Object& square = *scene.find("square");
    const Object& ring = *scene.find("ring");
    EXPECT_EQ(ring.parent, square.id);
    EXPECT_TRUE(ring.locked());
    EXPECT_FALSE(scene.find("Väschen")->visible());
    EXPECT_EQ(scene.worldTransform(ring.id).translation(), Vec3(1, 2, 1));
    EXPECT_EQ(ring.material().texture, FIXTURES_FOLDER "/images/checks.png");
    EXPECT_EQ(results.at(ring.id).output->triangleCount(), 16U * 2 * 5 * 5);
    EXPECT_EQ(results.at(scene.find("field")->id).output->triangleCount(), 64U * 64 * 2);

    const Output& imported = *results.at(square.id).output;
    EXPECT_EQ(areaOf(*imported.parts[0].as<Mesh>()), 4);
    EXPECT_EQ(imported.parts[0].as<Mesh>()->materials[0].colour, Vec3f(0.8F, 0, 0));
    EXPECT_EQ(imported.parts[0].as<Mesh>()->colours[0], Vec3f(0, 1, 0));
    EXPECT_TRUE(imported.has(PayloadType::Polylines));
    EXPECT_TRUE(readProject(writeProject(scene)) == scene);
}

TEST_F(Files, UnknownKindsAndParametersAreKeptWithAWarning) {
    Json project = projectOf("patches");
    project["objects"][0]["parameters"]["twist"] = {1, 2};
    project["objects"][1] = project["objects"][0];
    project["objects"][1].update(
        {{"id", 2}, {"name", "other"}, {"kind", "nebula"}, {"glow", true}});
    const Scene scene = readProject(project.dump());
    EXPECT_EQ(Json::parse(writeProject(scene)), project);
    const Results results = evaluate(scene, allIds(scene), cache);
    EXPECT_THAT(warningsOf(scene.at(ObjectId{1}), results.at(ObjectId{1}))[0].english(),
                HasSubstr("twist"));
    EXPECT_THAT(warningsOf(scene.at(ObjectId{2}), results.at(ObjectId{2}))[0].english(),
                HasSubstr("nebula"));
}

TEST_F(Files, BadProjectsAreRefusedWithTheirCause) {
    expectRefusal("{\n\"format\": \"formwright\",\n\"vers", "line 3: the text is cut short");
    expectRefusal("{\n\"a\": 1e999}", "line 2: the number 1e999");
    expectRefusal("{\n\n\"a\": nope}", "line 3");
    expectRefusal(std::string(1000, '['), "nested");
    expectRefusal("[1]", "not a Formwright project");
    const auto damaged = [this](const char* pointer, const Json& value) {
        Json project = projectOf("patches");
        project[Json::json_pointer(pointer)] = value;
        return project.dump();
    };
    expectRefusal(damaged("/version", 7), "version 7");
    expectRefusal(damaged("/objects/0/parent", 1), "depend on itself");
    expectRefusal(damaged("/objects/0/parent", 5), "object 5");
    expectRefusal(damaged("/objects/0/parameters/level", "x"), "level: expected a number");
    expectRefusal(damaged("/objects/0/parameters/net/quilts/0/points/3", 99), "point 99");
    expectRefusal(damaged("/objects/0/parameters/net/points/3/0", 1e300), "point 3");
}

TEST_F(Files, PackedArrayMustMatchItsCount) {
    const std::vector<std::uint32_t> numbers(300'000, 7);
    Json packed = pack(numbers);
    EXPECT_EQ(unpack<std::uint32_t>(packed), numbers);
    for (const int count : {-1, 0, 299'999, 300'001, 500'000'000}) {
        packed["count"] = count;
        EXPECT_THROW(unpack<std::uint32_t>(packed), InvalidInput) << count;
    }
}

TEST_F(Files, FormatIsKnownByContentWhenTheSuffixSaysNothing) {
    EXPECT_EQ(load(scratch.write("a.txt", twoPatches)).scene.objects()[0]->kindId, "patches");
    EXPECT_EQ(load(scratch.write("b", paintedSquare)).scene.objects()[0]->kindId, "mesh");
    EXPECT_TRUE(load(scratch.write("c.json", projectOf("mesh").dump())).isProject);
    EXPECT_THAT([&] { load(scratch.write("d.txt", "Dear diary")); },
                ThrowsMessage<FileError>(HasSubstr("none of the formats")));
}

TEST_F(Files, MaterialsAreFoundDespiteCaseAndForeignPathsAndTravelWithAnExport) {
    exportScene(importPainted(), scratch.path("my square.obj"), {}, cache, context);
    EXPECT_THAT(scratch.read("my square.obj"),
                AllOf(HasSubstr("mtllib my_square.mtl\n"), HasSubstr("\nl ")));
    EXPECT_THAT(scratch.read("my_square.mtl"),
                AllOf(HasSubstr("Kd 0.8 0 0\n"), HasSubstr("map_Kd wood.png\n")));
    EXPECT_EQ(scratch.read("wood.png"), "pixels");
}

TEST_F(Files, ExportNeverReplacesAnotherImage) {
    scratch.write("wood.png", "precious");
    exportScene(importPainted(), scratch.path("out.obj"), {}, cache, context);
    EXPECT_EQ(scratch.read("wood.png"), "precious");
    EXPECT_THAT(scratch.read("out.mtl"), HasSubstr("map_Kd wood-2.png\n"));
}

TEST_F(Files, CollectedProjectMovesWithItsFolder) {
    const Scene scene = importPainted();
    const QString project = scratch.write("here/a.fwp", "");
    saveProject(mapLinks(scene, gatherLinks(scene, project, context)), project);
    ASSERT_TRUE(QDir(scratch.folder()).rename("here", "there"));
    const Scene moved = load(scratch.path("there/a.fwp")).scene;
    EXPECT_EQ(moved.objects()[0]->parameters.data<MeshData>("geometry").material("red").texture,
              scratch.path("there/a-files/wood.png").toStdString());
}

TEST_F(Files, SavingEvaluatesNothingAndAFailedExportKeepsTheOldFile) {
    Scene scene;
    const ObjectId id = addTo(scene, "gate");
    scene = withValue(scene, {id, "fails"}, true);
    const int before = gate().started;
    exportScene(scene, scratch.path("a.fwp"), {}, cache, context);
    EXPECT_EQ(gate().started, before);
    EXPECT_THAT([&] { exportScene(scene, scratch.write("a.obj", "old"), {}, cache, context); },
                ThrowsMessage<Error>(HasSubstr("gate: it was told to fail")));
    EXPECT_EQ(scratch.read("a.obj"), "old");
}

TEST_F(Files, AKindSaysBesideWhichFileItsScriptNamesOthers) {
    const std::string part = scratch.write("old/sub/part.txt", "part").toStdString();
    const Kind kind{.id = "script",
                    .label = {},
                    .help = {},
                    .parameters = {{"home",
                                    {},
                                    {},
                                    ParameterType::File,
                                    scratch.write("old/main.txt", "main").toStdString()}},
                    .namedFiles = [&part](const Values& /*values*/) { return std::vector{part}; },
                    .namedFilesBeside = "home"};
    gatherLinks(addObject({}, makeObject(kind)).scene, scratch.path("a.fwp"), context);
    EXPECT_EQ(scratch.read("a-files/main.txt"), "main");
    EXPECT_EQ(scratch.read("a-files/sub/part.txt"), "part");
}

}  // namespace
}  // namespace formwright
