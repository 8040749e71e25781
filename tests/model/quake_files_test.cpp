#include <QImage>

#include <gmock/gmock.h>
#include <zip.h>

#include "model/data/mesh_data.h"
#include "model/data/net_data.h"
#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/scene/edits.h"
#include "tests/support/bsp_builder.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Two by two pixels, run-length encoded from the bottom row up: blue below, and red above.
const std::string redOverBlue =
    "\0\0\x0A\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0"s + "\x81\xFF\0\0"s + "\x81\0\0\xFF"s;

std::string hall() {
    const auto arch = [](int column, int row) {
        return Vec3(32 * column, 32 * row, column % 2 * 16);
    };
    BspBuilder map;
    const int lightmap = map.addLightmap(20, 20, 20);
    map.addSquare(map.addShader("textures/hall/Floor"), lightmap, {0, 0, 0});
    map.addSquare(map.addShader("textures/hall/lamp"), lightmap, {2, 0, 0});
    map.addSquare(map.addShader("textures/hall/sky", BspBuilder::sky), -1, {0, 0, 99});
    map.addPatch(map.addShader("textures/hall/arch"), lightmap, 5, 3, arch);
    map.addPatch(map.addShader("textures/hall/arch", BspBuilder::noDraw), -1, 3, 3, arch);
    return map.bytes();
}

class QuakeFiles : public testing::Test {
protected:
    QString pack(const QString& name, const std::map<std::string, std::string>& entries) {
        zip_t* archive = zip_open(qPrintable(scratch.path(name)), ZIP_CREATE, nullptr);
        for (const auto& [path, bytes] : entries) {
            zip_file_add(archive, path.c_str(),
                         zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        }
        EXPECT_EQ(zip_close(archive), 0);
        return scratch.path(name);
    }

    Scene load(const QString& path, const ImportOptions& options = {}) {
        const LoadedFile file = loadFile(path, options, context);
        note(file.warnings);
        return file.scene;
    }

    QString write(const Scene& scene, const QString& name, const ExportOptions& options = {}) {
        exportScene(scene, scratch.path(name), options, cache, context);
        note(context.takeWarnings());
        return scratch.path(name);
    }

    void note(const std::vector<Message>& messages) {
        warnings.clear();
        std::ranges::transform(messages, std::back_inserter(warnings), &Message::english);
    }

    void expectRefusal(const QString& path, const std::string& entry,
                       const testing::Matcher<std::string>& cause) {
        EXPECT_THAT([&] { load(path, {1, entry}); }, testing::ThrowsMessage<FileError>(cause));
    }

    Scene texturedHall() {
        pack("pak0.pk3",
             {{"textures/hall/floor.tga", "old"}, {"textures/hall/arch.jpg", "stones"}});
        pack("pak1.pk3", {{"Textures/Hall/FLOOR.TGA", redOverBlue},
                          {"scripts/hall.shader",
                           "textures/hall/lamp\n{\n{\nmap textures/hall/floor.jpg\n}\n}"}});
        return load(pack("hall.pk3", {{"maps/hall.bsp", hall()}}));
    }

    static const ControlNet& netOf(const Scene& scene, const char* name) {
        return *scene.find(name)->parameters.data<NetData>("net").net();
    }

    static Material faceMaterial(const Scene& scene, const char* shader) {
        return scene.find("hall-faces")->parameters.data<MeshData>("geometry").material(shader);
    }

    Scratch scratch;
    Context context;
    Cache cache;
    std::vector<std::string> warnings;
};

TEST_F(QuakeFiles, AMapIsAFewObjectsAndWhatWouldCoverItIsHidden) {
    const Scene scene = load(scratch.write("hall.bsp", hall()), {.scale = 1.0 / 32});
    std::vector<std::pair<std::string, bool>> objects;
    for (const ObjectPtr& object : scene.objects()) {
        objects.emplace_back(object->name, object->visible());
    }
    using testing::Pair;
    EXPECT_THAT(objects,
                ElementsAre(Pair("hall-patches", true), Pair("hall-faces", true),
                            Pair("hall-nodraw-patches", false), Pair("hall-sky-faces", false)));
    EXPECT_EQ(netOf(scene, "hall-patches").loose(0).at(3, 2), Vec3(3, 0.5, -2));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("for 4 of its 4 shaders")));
}

TEST_F(QuakeFiles, TexturesComeFromThePk3sBesideItAndThroughScripts) {
    const Scene scene = texturedHall();
    const Material floor = faceMaterial(scene, "hall/Floor");
    const QImage image = QImage::fromData(QByteArray::fromStdString(floor.image->bytes));
    EXPECT_EQ(image.pixel(0, 0), qRgb(255, 0, 0));
    EXPECT_EQ(image.pixel(1, 1), qRgb(0, 0, 255));
    EXPECT_TRUE(floor.prelit);
    EXPECT_EQ(faceMaterial(scene, "hall/lamp").image, floor.image);

    const Material arch = netOf(scene, "hall-patches").materials().at(0);
    EXPECT_EQ(arch.image->bytes, "stones");
    EXPECT_EQ(arch.lightmap, floor.lightmap);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("“hall/sky”")));
}

TEST_F(QuakeFiles, ABareMapFindsLooseTexturesAboveItAndSurvivesDamagedOnes) {
    scratch.write("base/textures/HALL/arch.png", "loose");
    scratch.write("base/textures/HALL/floor.tga", "damaged");
    scratch.write("base/broken.pk3", "damaged");
    const Scene scene = load(scratch.write("base/maps/hall.bsp", hall()));
    EXPECT_EQ(netOf(scene, "hall-patches").materials().at(0).image->bytes, "loose");
    EXPECT_THAT(warnings,
                AllOf(Contains(HasSubstr("broken.pk3")), Contains(HasSubstr("floor.tga"))));
}

TEST_F(QuakeFiles, AProjectKeepsTheImagesAndAnObjFileGetsThemBesideIt) {
    const Scene scene = texturedHall();
    const std::string text = writeProject(scene);
    const Scene again = load(scratch.write("kept/hall.fwp", text));
    EXPECT_TRUE(again == scene);
    EXPECT_EQ(writeProject(again), text);
    EXPECT_EQ(QString::fromStdString(text).count("hall_floor.png"), 1);

    write(again, "kept/hall.obj");
    EXPECT_THAT(scratch.read("kept/hall.mtl"),
                HasSubstr("newmtl hall/Floor\nKd 1 1 1\nmap_Kd hall_floor.png"));
    EXPECT_EQ(scratch.read("kept/hall_floor.png"), faceMaterial(scene, "hall/Floor").image->bytes);
}

TEST_F(QuakeFiles, APk3OfSeveralMapsAsksForAnEntry) {
    const QString path = pack(
        "two.pk3", {{"maps/hall.bsp", hall()}, {"maps/Yard.bsp", hall()}, {"maps/hall.aas", ""}});
    EXPECT_THAT(listEntries(path), ElementsAre("maps/Yard.bsp", "maps/hall.bsp"));
    EXPECT_TRUE(usesMapUnits(path));
    expectRefusal(path, "", AllOf(HasSubstr("--entry"), HasSubstr("Yard, hall")));
    expectRefusal(path, "all", HasSubstr("no map “all”"));
    for (const char* entry : {"maps/Yard.bsp", "Yard.bsp", "yard"}) {
        EXPECT_TRUE(load(path, {1, entry}).find("Yard-patches")) << entry;
    }
    const QString patches = scratch.write("two.bpt", twoPatches);
    EXPECT_THAT(listEntries(patches), IsEmpty());
    EXPECT_FALSE(usesMapUnits(patches));
}

TEST_F(QuakeFiles, ADamagedOrOversizedPk3IsRefusedByName) {
    expectRefusal(pack("none.pk3", {{"readme.txt", "hello"}}), "", HasSubstr("no compiled map"));
    pack("good.pk3", {{"maps/hall.bsp", hall()}});
    const std::string good = scratch.read("good.pk3");
    expectRefusal(scratch.write("cut.pk3", good.substr(0, good.size() / 2)), "",
                  HasSubstr("cut short"));
    const auto claiming = [&](std::size_t field, std::uint32_t value) {
        std::string bytes = good;
        std::memcpy(&bytes[bytes.rfind("PK\1\2") + field], &value, sizeof value);
        return scratch.write("bad.pk3", bytes);
    };
    constexpr std::size_t checksum = 16;
    constexpr std::size_t size = 24;
    expectRefusal(claiming(size, 4'000'000'000), "",
                  AllOf(HasSubstr("maps/hall.bsp"), HasSubstr("limit of 256 MiB")));
    expectRefusal(claiming(size, 100), "", HasSubstr("maps/hall.bsp"));
    expectRefusal(claiming(checksum, 1), "", HasSubstr("CRC"));
}

TEST_F(QuakeFiles, PatchesGoOutAsAMapAndTheRestIsNamed) {
    const Scene scene = texturedHall();
    const QString path = write(scene, "out.map", {.scale = 2});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("hall-faces: it was left out")));

    const Scene again = load(path, {.scale = 0.5});
    const LooseQuilt before = netOf(scene, "hall-patches").loose(0);
    const LooseQuilt after = netOf(again, "out").loose(0);
    EXPECT_EQ(after.points, before.points);
    EXPECT_EQ(after.traits.uvs, before.traits.uvs);
    EXPECT_EQ(netOf(again, "out").materials().at(0).image->name, "hall_arch.jpg");

    const ExportOptions faces{.only = std::vector{scene.find("hall-faces")->id}};
    EXPECT_THROW(write(scene, "out.map", faces), FileError);
    EXPECT_THAT(scratch.read("out.map"), HasSubstr("hall/arch"));
}

TEST_F(QuakeFiles, AMapGetsTheObjectsTextureShiftButNotItsDisplacement) {
    const Scene scene = texturedHall();
    Object patches = *scene.find("hall-patches");
    patches.parameters.set("uv_shift_u", 0.25);
    patches.parameters.set("displacement", "noise"s);
    const QString path = write(scene.with(patches), "out.map", {.only = std::vector{patches.id}});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("hall-patches: its displacement")));
    EXPECT_EQ(netOf(load(path), "out").loose(0).traits.uvs[2], Vec2(0.75, 1));
}

TEST_F(QuakeFiles, AFreeFormObjHasSurfacesForPatchesAndPolygonsForTheRest) {
    const Scene scene = texturedHall();
    const Scene again = load(write(scene, "out.obj", {.freeform = true}));
    ASSERT_EQ(again.objects().size(), 2U);
    EXPECT_EQ(again.objects()[0]->parameters.data<MeshData>("geometry").pieces().size(), 1U);
    const ControlNet& net = netOf(again, "hall-patches");
    EXPECT_EQ(net.loose(0).points, netOf(scene, "hall-patches").loose(0).points);
    EXPECT_THAT(net.materials().at(0).texture, testing::EndsWith("hall_arch.jpg"));
    EXPECT_THROW(write(scene, "out.map", {.freeform = true}), InvalidEdit);
}

}  // namespace
}  // namespace formwright
