// Files as people and other programs really make them, and files that mean harm.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/data/material_json.h"
#include "model/data/mesh_data.h"
#include "model/data/net_data.h"
#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "model/words.h"
#include "tests/support/moving_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class OddFiles : public testing::Test {
protected:
    Scene load(const QString& name, std::string_view bytes) {
        return loadFile(scratch.write(name, bytes), {}, context).scene;
    }

    void expectRefusal(const QString& name, std::string_view bytes, const std::string& cause) {
        EXPECT_THAT([&] { load(name, bytes); }, ThrowsMessage<FileError>(HasSubstr(cause)));
    }

    std::string exported(const Scene& scene, const QString& name) {
        QDir().mkpath(scratch.path("out"));
        exportScene(scene, scratch.path("out/" + name), {}, cache, context);
        return scratch.read("out/" + name);
    }

    Scene cubeWithTexture(const QString& name) {
        Scene scene;
        const ObjectId id = addTo(scene, "mesh");
        return withValue(scene, {id, "texture"}, scratch.write(name, "pixels").toStdString());
    }

    Scratch scratch;
    Cache cache;
    Context context;
};

TEST_F(OddFiles, JsonReadsTheSameInUtf16AndLatin1) {
    const std::string text = riggedTriangle().dump();
    std::string wide = "\xfe\xff";
    for (const char letter : text) {
        wide += {'\0', letter};
    }
    EXPECT_EQ(load("a.gltf", wide), load("a.gltf", text));
    const Scene latin = load("a.fwp",
                             "{\"format\": \"formwright\", \"version\": 1, \"objects\": "
                             "[{\"kind\": \"mesh\", \"name\": \"W\xfcrfel\"}]}");
    EXPECT_TRUE(latin.find("Würfel"));
}

TEST_F(OddFiles, ANoBreakSpaceIsDataInsideQuotesAndSpacingOutside) {
    const Scene scene = cubeWithTexture(u"old\u00a0\"oak\"\ufeff\u00a0.png"_qs);
    EXPECT_EQ(load("a.fwp", "\u00a0" + writeProject(scene) + "\u00a0"), scene);
}

TEST_F(OddFiles, APlyHeaderMayBeIndentedAndInCapitals) {
    const std::string header =
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
        "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n";
    const std::string body = "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    const std::string odd = toQString(header).toUpper().replace("\nE", "\n \tE").toStdString();
    EXPECT_EQ(load("a.ply", odd + body), load("a.ply", header + body));
}

TEST_F(OddFiles, AGltfFileCannotAskForMoreThanItHolds) {
    const std::string deep = R"({"extras": )" + std::string(100'000, '[');
    expectRefusal("a.gltf", deep, "nested more than 64 deep");
    const auto size = static_cast<std::uint32_t>(deep.size());
    expectRefusal("a.glb", "glTF" + bytesOf({2U, size + 20, size}) + "JSON" + deep,
                  "nested more than 64 deep");

    Json file = riggedTriangle();
    file["accessors"][3] = {{"type", "VEC3"}, {"count", 150'000'000}, {"componentType", 5126}};
    expectRefusal("a.gltf", file.dump(), "count of 150000000 is too large");
    file = riggedTriangle();
    file["nodes"][2]["translation"] = {0, 0, 5, 0};
    expectRefusal("a.gltf", file.dump(), "4 numbers where 3 belong");
    file = riggedTriangle();
    file["accessors"].push_back({{"type", "SCALAR"},
                                 {"count", 3 * (defaultTriangleBudget + 1)},
                                 {"componentType", 5125},
                                 {"bufferView", 0}});
    file["meshes"][0]["primitives"][0]["indices"] = file["accessors"].size() - 1;
    expectRefusal("a.gltf", file.dump(), "50000001 triangles would pass the limit");
}

TEST_F(OddFiles, NamesThatAFormatWouldMakeAlikeStayApart) {
    Scene scene;
    for (const char* name : {"a#b", "a_b"}) {
        const ObjectId id = addTo(scene, "mesh");
        scene = rename(scene, id, name);
    }
    const Scene back = load("back.obj", exported(scene, "a.obj"));
    EXPECT_EQ(back.objects()[0]->parameters.data<MeshData>("geometry").pieces().at(1).name,
              "a_b-2");

    std::vector<LooseQuilt> quilts;
    for (const char* shader : {"a\"b", "a\nb"}) {
        quilts.push_back(
            {1, 1, 1, 1, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, {.shader = shader}});
    }
    const ObjectId id = addTo(scene, "patches");
    scene = withValue(scene, {id, "net"}, NetData::make(ControlNet::weld(quilts)));
    EXPECT_THAT(exported(scene, "a.map"),
                testing::AllOf(HasSubstr("\na_b\n"), HasSubstr("\na_b-2\n")));
}

TEST_F(OddFiles, ATextureTakesNeitherTheOutputsNameNorALinkOutOfItsFolder) {
    exported(cubeWithTexture("a.mtl"), "a.obj");
    EXPECT_EQ(scratch.read("out/a-2.mtl"), "pixels");

    QFile::link(scratch.path("outside.png"), scratch.path("out/b.png"));
    exported(cubeWithTexture("b.png"), "b.obj");
    EXPECT_EQ(scratch.read("out/b-2.png"), "pixels");
    EXPECT_FALSE(QFile::exists(scratch.path("outside.png")));

    exported(cubeWithTexture("-s 1 #.png"), "c.obj");
    EXPECT_THAT(scratch.read("out/c.mtl"), HasSubstr("map_Kd _s 1 _.png\n"));
}

TEST_F(OddFiles, AnExportLeavesAnotherFilesLibraryAlone) {
    exported(cubeWithTexture("a.png"), "a_b.obj");
    exported(cubeWithTexture("b.png"), "a b.obj");
    EXPECT_THAT(scratch.read("out/a_b.mtl"), HasSubstr("a.png"));
}

TEST_F(OddFiles, AnEmbeddedImageCannotNameAnotherFolder) {
    const Material sly{.name = "a", .image = EmbeddedImage::make("../up.png", "pixels")};
    Scene scene;
    const ObjectId id = addTo(scene, "mesh");
    scene = withValue(scene, {id, "geometry"}, MeshData::make({}, {sly}));
    expectRefusal("a.fwp", writeProject(scene), "not a plain file name");
    const Json owner{{"materials", materialsToJson({sly})}};
    EXPECT_THAT([&] { readMaterials(owner); },
                ThrowsMessage<InvalidInput>(HasSubstr("not a plain file name")));
}

}  // namespace
}  // namespace formwright
