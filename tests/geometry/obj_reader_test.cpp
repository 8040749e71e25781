#include "geometry/formats/obj_reader.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

/// A unit cube with a corner at (x, y, 0). Without `welded`, every face has four `v` of its own.
std::string cube(int x, int y, bool welded) {
    const auto vertex = [&](int corner) {
        return "v " + std::to_string(x + (corner & 1)) + " " +
               std::to_string(y + (corner >> 1 & 1)) + " " + std::to_string(corner >> 2) + "\n";
    };
    std::string text;
    for (int corner = 0; welded && corner < 8; ++corner) {
        text += vertex(corner);
    }
    for (const std::string_view face : {"0231", "4576", "0154", "1375", "3267", "2046"}) {
        std::string statement = "f";
        for (int index = 0; index < 4; ++index) {
            const int corner = face[index] - '0';
            text += welded ? "" : vertex(corner);
            statement += " " + std::to_string(welded ? corner - 8 : index - 4);
        }
        text += statement + "\n";
    }
    return text;
}

/// Long enough to be parsed in several blocks.
std::string rowOfCubes(int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += cube(2 * index, 0, true);
    }
    return text;
}

ObjFile read(const std::string& text) {
    Context context;
    ObjFile file = readObj(text, context);
    for (const ObjPiece& piece : file.pieces) {
        validate(piece.mesh);
        validate(piece.lines);
    }
    return file;
}

Mesh meshOf(const std::string& text) {
    return read(text).pieces.at(0).mesh;
}

std::string errorOf(const std::string& text) {
    try {
        read(text);
    } catch (const InvalidInput& error) {
        return error.what();
    }
    return "no error";
}

std::vector<std::string> warningsOf(const std::string& text) {
    Context context;
    readObj(text, context);
    std::vector<std::string> warnings;
    for (const Message& warning : context.takeWarnings()) {
        warnings.push_back(warning.english());
    }
    return warnings;
}

TEST(ObjReader, KeepsConvexQuads) {
    const Mesh mesh = meshOf(cube(0, 0, true));
    EXPECT_DOUBLE_EQ(volumeOf(mesh), 1);
    EXPECT_EQ(std::ranges::count(mesh.startsQuad, 1), 6);
    EXPECT_TRUE(mesh.normals.empty() && mesh.uvs.empty() && mesh.materials.empty());
}

TEST(ObjReader, SplitsAConcaveQuadAlongItsInnerDiagonal) {
    const Mesh mesh = meshOf("v 4 0 0\nv 1 1 0\nv 0 4 0\nv 0 0 0\nf 1 2 3 4");
    EXPECT_DOUBLE_EQ(areaOf(mesh), 4);
    EXPECT_TRUE(mesh.startsQuad.empty());
}

TEST(ObjReader, ReadsTheSameMeshHoweverItIsWritten) {
    const Mesh expected = meshOf(square + "f 1 2 3 4\n");
    for (const std::string& text : std::vector<std::string>{
             "\uFEFFV\t0 0 0\rv +1 0. 0 1\r  v 1E0 1D0 0 # c\rv 0 1 0\rF 1 2 3 4#c",
             square + "f -4 -3 \\\r\n -2 -1\nv 9 9 9\n",
             square + "g a\ns 1\nf 1// 2/ 3 3 4 1\n",
             square + "f 0000001 00000002 000000003 +4\n",
             "f 1 2 3 4\n" + square,
         }) {
        EXPECT_TRUE(looksLikeObj(text)) << text;
        EXPECT_EQ(meshOf(text), expected) << text;
    }
}

TEST(ObjReader, MixesCornerFormsAndMakesNormalsUnit) {
    const Mesh mesh = meshOf(square + "vt 0.5\nvt 1 2 0\nvn 0 0 5\nf 1 2/1 3//1 4/2/1\n");
    EXPECT_THAT(mesh.uvs, ElementsAre(Vec2f(0, 0), Vec2f(0.5, 0), Vec2f(0, 0), Vec2f(1, 2)));
    EXPECT_THAT(mesh.normals,
                ElementsAre(Vec3f(0, 0, 0), Vec3f(0, 0, 0), Vec3f(0, 0, 1), Vec3f(0, 0, 1)));
}

TEST(ObjReader, SharesVerticesEvenWhereAPositionHasManyUvs) {
    std::string text = square;
    for (int index = 0; index < 100; ++index) {
        text += "vt " + std::to_string(index) + " 0\nf 1/-1 2 3\nf 1/-1 3 4\n";
    }
    EXPECT_EQ(meshOf(text).positions.size(), 100U + 3);
}

TEST(ObjReader, ScalesByteColoursAndFillsInWhite) {
    const Mesh mesh = meshOf("v 0 0 0 255 0 51\nv 1 0 0\nv 0 1 0 1 1 1\nf 1 2 3");
    EXPECT_THAT(mesh.colours,
                ElementsAre(Vec3f(1, 0, 0.2F), Vec3f(1, 1, 1), Vec3f::Constant(1 / 255.0F)));
}

TEST(ObjReader, MakesAPieceOfEachObjectThatHasElements) {
    const ObjFile file = read("mtllib my paints.mtl\n" + square +
                              "f 1 2 3\no empty\no gr\xFCn 1\ng a\nl 1 2 3 1\ng b\nl 3 4\n");
    ASSERT_EQ(file.pieces.size(), 2U);
    EXPECT_EQ(file.pieces[0].name, "");
    EXPECT_EQ(file.pieces[0].mesh.positions.size(), 3U);
    EXPECT_EQ(file.pieces[1].name, "grün 1");
    EXPECT_THAT(file.pieces[1].lines.ends, ElementsAre(4, 6));
    EXPECT_THAT(file.materialLibraries, ElementsAre("my paints.mtl"));
}

TEST(ObjReader, CarriesAMaterialIntoTheNextObject) {
    const ObjFile file =
        read(square + "f 1 2 3\nusemtl idle\nusemtl red paint\nf 1 3 4\no b\nf 1 2 3");
    const Material red{"red paint", Vec3f::Ones(), ""};
    EXPECT_THAT(file.pieces[0].mesh.materials, ElementsAre(Material(), red));
    EXPECT_THAT(file.pieces[0].mesh.faceMaterials, ElementsAre(0, 1));
    EXPECT_THAT(file.pieces[1].mesh.materials, ElementsAre(red));
}

TEST(ObjReader, JoinsUnweldedSeams) {
    const Mesh mesh = meshOf(cube(0, 0, false));
    EXPECT_TRUE(mesh.sheets.empty());
    EXPECT_EQ(weld(mesh).pointCount, 8U);
}

TEST(ObjReader, KeepsCubesApartThatTouchAlongAnEdgeOrAFace) {
    EXPECT_EQ(weld(meshOf(cube(0, 0, true) + cube(1, 1, true))).pointCount, 16U);
    EXPECT_EQ(weld(meshOf(cube(0, 0, false) + cube(1, 1, false))).pointCount, 16U);
    EXPECT_EQ(weld(meshOf(cube(0, 0, true) + cube(1, 0, true))).pointCount, 16U);
}

TEST(ObjReader, WarnsOnceForEachKindOfOddity) {
    const std::string text = square +
                             "p 1\np 2\nvt nan 1\nvn 0 inf 0\nzap\ncstype taylor\ncurv 0 1 1 2\n" +
                             "f 1 1 2\nf 1/1/1 2/1/1 3/1/1\n";
    EXPECT_THAT(warningsOf(text),
                ElementsAre("line 5: point elements (“p”) were left out (2 in all)",
                            StartsWith("line 11: free-form"), HasSubstr("“zap”"),
                            StartsWith("line 7: texture"), StartsWith("line 8: normals"),
                            StartsWith("line 12: faces")));
    EXPECT_THAT(meshOf(text).uvs, Each(Vec2f(0, 1)));
    EXPECT_THAT(meshOf(text).normals, Each(Vec3f(0, 0, 0)));
}

TEST(ObjReader, NamesTheLineAndTheCauseOfAnError) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"f 1 2 5", "the index “5” is out of range"},
        {"f 1 2 -5", "the index “-5” is out of range"},
        {"f 1 2 18446744073709551617", "the index “18446744073709551617” is out of range"},
        {"f 1/1 2/1 3/1", "the index “1” is out of range, as the number of “vt” lines is 0"},
        {"f 0 1 2", "the index “0” is not allowed"},
        {"f 1 2 3.5", "“3.5” is not a vertex index"},
        {"f 1 2", "the face “f 1 2” has fewer than three vertices"},
        {"l 1", "the polyline “l 1” has fewer than two vertices"},
        {"v 1 2", "a number is missing"},
        {"v 1 nan 1", "the coordinate “nan” is not finite"},
        {"v 1 1e13 1", "the coordinate “1e13” is beyond the limit"},
        {"v 1,5 0 0", "“1,5” has a decimal comma"},
        {"3 4", "“3” stands where a keyword should be"},
        {"PK\x03\x04", "there is binary data"},
        {"g \x01\x02", "there is binary data"},
    };
    for (const auto& [line, cause] : cases) {
        EXPECT_THAT(errorOf(square + line), StartsWith("line 5: " + cause));
    }
}

TEST(ObjReader, SaysWhatAFileWithoutFacesHas) {
    EXPECT_THAT(errorOf(square), HasSubstr("only points (4 in all)"));
    EXPECT_THAT(errorOf(square + "cstype bmatrix\nsurf 0 1 0 1 1 2 3 4"), HasSubstr("“bmatrix”"));
    EXPECT_THAT(errorOf("<html>"), HasSubstr("“<html>”"));
    EXPECT_EQ(errorOf(""), "there are no vertices, faces or lines");
}

TEST(ObjReader, CountsBackAcrossALongFile) {
    EXPECT_NEAR(volumeOf(meshOf(rowOfCubes(5000))), 5000, 1e-6);
}

TEST(ObjReader, ReadsIndicesOfSixDigits) {
    std::string text;
    for (int index = 1; index <= 123'456; ++index) {
        text += "v " + std::to_string(index) + " 0 0\n";
    }
    EXPECT_THAT(meshOf(text + "f 123456 98765 4321 # x").positions,
                ElementsAre(Vec3f(123'456, 0, 0), Vec3f(98'765, 0, 0), Vec3f(4321, 0, 0)));
}

TEST(ObjReader, ReportsTheFirstOfTwoDistantErrors) {
    const std::string cubes = rowOfCubes(3000);
    EXPECT_THAT(errorOf(cubes + "f 1 2 999999\n" + cubes + "v x\n"),
                StartsWith("line " + std::to_string(3000 * 14 + 1) + ": the index"));
}

TEST(ObjReader, KeepsToTheTriangleBudget) {
    Context context({}, {}, 11);
    EXPECT_THROW(readObj(cube(0, 0, true), context), LimitExceeded);
}

TEST(ObjReader, StopsOnRequest) {
    const std::stop_source stop;
    Context context(stop.get_token(), [&](double) { stop.request_stop(); });
    EXPECT_THROW(readObj(cube(0, 0, true), context), Cancelled);
}

TEST(ObjReader, IsNotMistakenForOtherText) {
    for (const char* text :
         {"", "# note\n", "solid a\nvertex 0 0 0\n", "1\n3 3\n", "v is a letter"}) {
        EXPECT_FALSE(looksLikeObj(text)) << text;
    }
}

}  // namespace
}  // namespace formwright
