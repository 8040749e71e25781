#include "geometry/formats/obj_writer.h"

#include <cmath>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/formats/obj_reader.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::Field;
using testing::HasSubstr;
using testing::SizeIs;

/// A unit square that faces +Z, with its left side at `x`.
Mesh square(float x = 0) {
    Mesh mesh;
    mesh.positions = {{x, 0, 0}, {x + 1, 0, 0}, {x + 1, 1, 0}, {x, 1, 0}};
    mesh.triangles = {{0, 1, 2}, {0, 2, 3}};
    mesh.startsQuad = {1, 0};
    return mesh;
}

/// Separate triangles whose floats use all their digits, over many orders of magnitude.
Mesh confetti(std::uint32_t triangles) {
    Mesh mesh;
    for (std::uint32_t vertex = 0; vertex < 3 * triangles; ++vertex) {
        const double size = std::pow(10.0, vertex % 50 - 39.0);
        const Vec3 direction(std::sin(vertex), std::cos(vertex), std::sin(0.1 + 0.3 * vertex));
        mesh.positions.emplace_back((size * direction).cast<float>());
        mesh.normals.emplace_back(direction.normalized().cast<float>());
        mesh.uvs.emplace_back(direction.tail<2>().cast<float>());
        mesh.colours.emplace_back(direction.cwiseAbs().cast<float>());
        if (vertex % 3 == 0) {
            mesh.triangles.push_back({vertex, vertex + 1, vertex + 2});
        }
    }
    return mesh;
}

ObjObject objectOf(std::vector<const Mesh*> meshes, std::string name = "a") {
    ObjObject object;
    object.name = std::move(name);
    object.meshes = std::move(meshes);
    return object;
}

struct Written {
    std::string text;
    std::vector<Material> materials;
    std::size_t largestWrite = 0;

    std::size_t count(const std::string& keyword) const {
        std::size_t found = 0;
        const std::string start = "\n" + keyword + " ";
        for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
            ++found;
        }
        return found;
    }

    std::vector<ObjPiece> readBack() const {
        Context context;
        return readObj(text, context).pieces;
    }
};

Written write(const std::vector<ObjObject>& objects) {
    Written written;
    Context context;
    const auto sink = [&](std::string_view bytes) {
        written.text += bytes;
        written.largestWrite = std::max(written.largestWrite, bytes.size());
    };
    written.materials = writeObj(objects, "my scene.mtl", sink, context);
    return written;
}

TEST(ObjWriter, GivesEveryFaceAUvANormalAndAMaterial) {
    const Mesh mesh = square();
    EXPECT_EQ(write({objectOf({&mesh})}).text,
              "mtllib my scene.mtl\no a\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\n"
              "usemtl a\nf 1/1/1 2/1/1 3/1/1 4/1/1\n");
}

TEST(ObjWriter, WeldsWithinAnObjectAndASheetOnly) {
    const Mesh left = square();
    Mesh right = square(1);
    EXPECT_EQ(write({objectOf({&left, &right})}).count("v"), 6U);
    EXPECT_EQ(write({objectOf({&left}), objectOf({&right})}).count("v"), 8U);
    right.sheets = {1, 1, 1, 1};
    EXPECT_EQ(write({objectOf({&left, &right})}).count("v"), 8U);
}

TEST(ObjWriter, SplitsAQuadThatIsConcave) {
    Mesh mesh = square();
    mesh.positions[2] = {0.25, 0.25, 0};
    EXPECT_EQ(write({objectOf({&mesh})}).count("f"), 2U);
}

TEST(ObjWriter, LeavesOutTheCollapsedHalfOfAQuad) {
    Mesh mesh = square();
    mesh.positions[3] = mesh.positions[2];
    EXPECT_THAT(write({objectOf({&mesh})}).text, EndsWith("usemtl a\nf 1/1/1 2/1/1 3/1/1\n"));
}

TEST(ObjWriter, WritesFloatsThatReadBackExactly) {
    const Mesh mesh = confetti(10'000);
    const Mesh back = write({objectOf({&mesh})}).readBack().at(0).mesh;
    EXPECT_TRUE(back.positions == mesh.positions);
    EXPECT_TRUE(back.normals == mesh.normals);
    EXPECT_TRUE(back.uvs == mesh.uvs);
    EXPECT_TRUE(back.colours == mesh.colours);
    EXPECT_TRUE(back.triangles == mesh.triangles);
}

TEST(ObjWriter, StreamsTheSameBytesOnAnyNumberOfThreads) {
    const Mesh mesh = confetti(30'000);
    setThreadLimit(1);
    const Written serial = write({objectOf({&mesh})});
    setThreadLimit(0);
    EXPECT_TRUE(write({objectOf({&mesh})}).text == serial.text);
    EXPECT_LT(serial.largestWrite, serial.text.size() / 10);
}

TEST(ObjWriter, KeepsNormalsPerpendicularUnderShear) {
    Mesh mesh = square();
    mesh.normals.assign(4, Vec3f::UnitZ());
    ObjObject object = objectOf({&mesh});
    object.transform.linear()(2, 0) = 0.75;
    EXPECT_THAT(write({object}).text, HasSubstr("\nvn -0.6 0 0.8\n"));
}

TEST(ObjWriter, KeepsNormalsWhenAScaleIsZero) {
    Mesh mesh = square();
    mesh.normals.assign(4, Vec3f(0.6F, 0, 0.8F));
    ObjObject object = objectOf({&mesh});
    object.transform.scale(Vec3(2, 3, 0));
    EXPECT_THAT(write({object}).readBack().at(0).mesh.normals,
                AllOf(SizeIs(4), Each(Vec3f(0, 0, 1))));
}

TEST(ObjWriter, KeepsTheFrontOfAMirroredFace) {
    const Mesh mesh = square();
    ObjObject object = objectOf({&mesh});
    object.transform.scale(Vec3(-1, 1, 1));
    const Mesh back = write({object}).readBack().at(0).mesh;
    EXPECT_EQ(back.faceVector(back.triangles[0]), Vec3(0, 0, 1));
    EXPECT_THAT(back.normals, AllOf(SizeIs(4), Each(Vec3f(0, 0, 1))));
}

TEST(ObjWriter, RefusesAPositionThatOverflows) {
    const Mesh mesh = square();
    ObjObject object = objectOf({&mesh});
    object.transform.scale(1e300);
    EXPECT_THROW(write({object}), InvalidInput);
}

TEST(ObjWriter, ClosesAPolylineOnItsFirstIndex) {
    const Polylines lines{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}, {5, 5, 5}, {6, 6, 6}},
                          {4, 6}};
    ObjObject object;
    object.lines = {&lines};
    EXPECT_THAT(write({object, object}).text, EndsWith("\nl 6 7 8 6\nl 9 10\n"));
}

TEST(ObjWriter, KeepsAnyNameOnOneLine) {
    const Mesh mesh = square();
    const Written written =
        write({objectOf({&mesh}, " a\r\nf 1\u2028# b\\"), objectOf({&mesh}, "")});
    EXPECT_THAT(written.readBack(), ElementsAre(Field(&ObjPiece::name, "a f 1 _ b_"),
                                                Field(&ObjPiece::name, "unnamed")));
    EXPECT_EQ(written.materials.at(0).name, "a f 1 _ b_");
}

TEST(ObjWriter, SharesEqualMaterialsAndRenamesOthers) {
    const Mesh mesh = square();
    std::vector<ObjObject> objects(4, objectOf({&mesh}));
    objects[0].material = objects[2].material = {"paint#", {1, 0, 0}, ""};
    objects[1].material = {"paint_-2", {0, 1, 0}, ""};
    objects[3].material = {"paint_", {0, 0, 1}, ""};
    EXPECT_THAT(write(objects).materials,
                ElementsAre(Field(&Material::name, "paint_"), Field(&Material::name, "paint_-2"),
                            Field(&Material::name, "paint_-3")));
}

TEST(ObjWriter, TintsTheMaterialsOfFaces) {
    Mesh mesh = square();
    mesh.materials = {{"idle", {0, 0, 0}, ""}, {"red", {1, 0, 0}, "a.png"}, {"", {1, 1, 1}, ""}};
    mesh.faceMaterials = {1, 2};
    ObjObject object = objectOf({&mesh}, "flag");
    object.material.colour = Vec3f::Constant(0.5);
    const Written written = write({object});
    EXPECT_THAT(written.materials, ElementsAre(Material{"red", {0.5, 0, 0}, "a.png"},
                                               Material{"flag", {0.5, 0.5, 0.5}, ""}));
    EXPECT_THAT(written.text,
                EndsWith("usemtl red\nf 1/1/1 2/1/1 3/1/1\nusemtl flag\nf 1/1/1 3/1/1 4/1/1\n"));
}

}  // namespace
}  // namespace formwright
