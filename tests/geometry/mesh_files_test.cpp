#include "geometry/formats/mesh_files.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/operations.h"
#include "tests/geometry/sample_solids.h"

namespace formwright {
namespace {

using MeshReader = Mesh (*)(std::string_view, Context&);

Mesh readWith(MeshReader reader, const std::string& bytes) {
    Context context;
    return reader(bytes, context);
}

void expectMeshRefusal(MeshReader reader, const std::string& bytes, const std::string& cause) {
    EXPECT_THAT([&] { readWith(reader, bytes); },
                testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(cause)));
}

std::string writtenCube(decltype(&writeStl) writer, const Affine& transform = Affine::Identity()) {
    return writer(std::array{PlacedParts{"", transform, {}, {sampleSolids().data()}}}, Context());
}

const std::string textStl =
    "solid a b\r\n facet normal 0 0 1\r\n outer loop\r\n vertex 0 0 0\r\n VERTEX 2 0 0\r\n"
    " vertex 0 3e0 0\r\n endloop\r\n endfacet\r\nendsolid a b\r\n";

const std::string textPly =
    "ply\nformat ascii 1.0\ncomment a square\nelement vertex 4\nproperty float x\nproperty float "
    "y\nproperty float z\n"
    "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty float quality\n"
    "element face 1\nproperty list uchar int vertex_indices\nelement edge 1\nproperty int "
    "vertex1\nend_header\n"
    "0 0 0 255 0 0 1\n2 0 0 0 51 0 1\n2 2 0 0 0 0 1\n0 2 0 0 0 0 1\n4 0 1 2 3\n7\n";

const std::string textOff =
    "OFF\n# an L\n6 1 0\n0 0 0\n2 0 0\n2 1 0\n1 1 0\n1 2 0\n0 2 0\n6 0 1 2 3 4 5 255 0 0\n";

TEST(MeshFiles, ACubeComesBackClosedAndOutwardEvenIfMirrored) {
    const Affine mirror(Eigen::Scaling(-2.0, 1.0, 1.0));
    for (const Mesh& mesh : {readWith(readStl, writtenCube(writeStl, mirror)),
                             readWith(readPly, writtenCube(writePly, mirror))}) {
        EXPECT_EQ(mesh.positions.size(), 8U);
        EXPECT_TRUE(isClosed(mesh));
        EXPECT_NEAR(volumeOf(mesh), 16, 1e-9);
    }
}

TEST(MeshFiles, StlIsReadAsTextOrAsBytesWhateverItsHeaderSays) {
    EXPECT_EQ(areaOf(readWith(readStl, textStl)), 3);
    EXPECT_EQ(areaOf(readWith(readStl, writtenCube(writeStl).replace(0, 6, "solid "))), 24);
}

TEST(MeshFiles, PlyKeepsColoursAndSkipsWhatItDoesNotKnow) {
    const Mesh mesh = readWith(readPly, textPly);
    EXPECT_EQ(areaOf(mesh), 4);
    EXPECT_EQ(mesh.colours.at(1), Vec3f(0, 0.2F, 0));
}

TEST(MeshFiles, APlyCommentMayEndInAWindowsFolder) {
    const std::string file =
        std::string(textPly).replace(textPly.find("a square"), 8, "C:\\scans\\");
    EXPECT_EQ(areaOf(readWith(readPly, file)), 4);
}

TEST(MeshFiles, PlyMayBeBigEndianAndSigned) {
    using namespace std::string_literals;
    const Mesh mesh = readWith(
        readPly,
        "ply\nformat binary_big_endian 1.0\nelement vertex 3\nproperty short x\nproperty char "
        "y\nproperty char z\n"
        "element face 1\nproperty list uchar uchar vertex_index\nend_header\n\0\0\0\0\1\0\0\0\0\0\377\0\3\0\1\2"s);
    EXPECT_THAT(mesh.positions,
                testing::ElementsAre(Vec3f(0, 0, 0), Vec3f(256, 0, 0), Vec3f(0, -1, 0)));
}

TEST(MeshFiles, OffMayHaveConcaveFacesAndColours) {
    EXPECT_EQ(areaOf(readWith(readOff, textOff)), 3);
    EXPECT_EQ(areaOf(readWith(readOff, "OFF" + textOff.substr(textOff.find('6')))), 3);
    EXPECT_EQ(readWith(readOff,
                       "COFF 3 1 0\n0 0 0 255 0 0 255\n1 0 0 0 0 0 255\n0 1 0 0 0 0 255\n3 0 1 2\n")
                  .colours.at(0),
              Vec3f(1, 0, 0));
}

TEST(MeshFiles, TheTriangleBudgetHoldsWhateverTheSizesOfTheFaces) {
    Context context({}, {}, 3);
    EXPECT_THROW(readOff(textOff, context), LimitExceeded);
}

TEST(MeshFiles, EachIsKnownByItsContent) {
    EXPECT_TRUE(looksLikeStl(textStl) && looksLikeStl(writtenCube(writeStl)));
    EXPECT_TRUE(looksLikePly(textPly) && looksLikeOff(textOff));
    EXPECT_TRUE(looksLikeOff("OFF8 6 0\n"));
    EXPECT_FALSE(looksLikeStl(textPly) || looksLikePly(textOff) || looksLikeOff(textStl));
}

TEST(MeshFiles, OtherTextIsNotTakenForABrokenStlFile) {
    EXPECT_EQ(areaOf(readWith(meshFromFile, textStl)), 3);
    expectMeshRefusal(meshFromFile, "Dear reader,\n", "not an OBJ, PLY, OFF or STL file");
}

TEST(MeshFiles, BrokenOnesAreRefusedWithThePlaceAndTheCause) {
    expectMeshRefusal(readStl, writtenCube(writeStl).substr(0, 300),
                      "the count of faces is 12, and the file has room for 4");
    expectMeshRefusal(readStl, textStl.substr(0, textStl.find(" vertex 0 3")),
                      "line 5: the file is cut short");
    expectMeshRefusal(readPly, writtenCube(writePly).substr(0, 300), "byte");
    expectMeshRefusal(readPly, std::string(textPly).replace(textPly.find("2 3\n7"), 1, "9"),
                      "line 21: a face names vertex 9");
    expectMeshRefusal(readPly, textPly.substr(0, textPly.find("0 0 0 255")),
                      "line 16: the file is cut short");
    expectMeshRefusal(readPly, textPly.substr(0, textPly.find("2 2 0")),
                      "cut short (in “vertex” 3 of 4)");
    expectMeshRefusal(readPly, std::string(textPly).replace(textPly.find("float z"), 7, "float w"),
                      "no property “z”");
    expectMeshRefusal(readOff, "OFF\n2000000000 1 0\n0 0 0\n", "cut short");
    expectMeshRefusal(readOff, "OFF\n1 0 0\n0 nan 0\n", "line 3: a position is not finite");
    expectMeshRefusal(readOff, "OFF\n1 0 0\n0 0 0\n", "no faces");
}

}  // namespace

}  // namespace formwright
