#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/quake/bsp_surfaces.h"
#include "tests/support/bsp_builder.h"

namespace formwright {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

using enum SurfaceRole;

Vec3 flat(int column, int row) {
    return {10.0 * column, 10.0 * row, 5};
}

BspSurfaces surfacesIn(const std::string& bytes, const ShaderLooks& looks = {}) {
    const Context context;
    return surfacesOf(readBsp(bytes, context), looks, 1, context);
}

void expectRefusal(const std::string& bytes, const std::string& cause) {
    EXPECT_THAT([&] { surfacesIn(bytes); }, ThrowsMessage<Error>(HasSubstr(cause)));
}

/// A square, and then a patch.
BspBuilder smallMap() {
    BspBuilder map;
    map.addSquare(map.addShader("textures/base/floor"), map.addLightmap(1, 2, 3), {0, 0, 0});
    map.addPatch(map.addShader("textures/base/Arch"), 0, 5, 3, flat);
    map.endModel();
    return map;
}

std::array<int, 3> texelAt(const Raster& image, const Vec2f& uv) {
    const int column = uv.x() * image.width;
    const int row = (1 - uv.y()) * image.height;
    const std::uint8_t* texel = &image.bytes[3 * (row * image.width + column)];
    return {texel[0], texel[1], texel[2]};
}

TEST(Bsp, FacesAndPatchesComeInWithYUpAndFaceTheirNormals) {
    const SurfaceSet set = surfacesIn(smallMap().bytes()).sets.at(Drawn);
    ASSERT_EQ(set.faces.triangles.size(), 2U);
    for (const Triangle& triangle : set.faces.triangles) {
        EXPECT_EQ(set.faces.faceVector(triangle), Vec3(0, 1, 0));
    }
    EXPECT_THAT(set.faces.normals, testing::AllOf(testing::SizeIs(4), Each(Vec3f(0, 1, 0))));
    EXPECT_EQ(set.faces.materials.at(0).name, "base/floor");

    const LooseQuilt& patch = set.patches.at(0);
    EXPECT_EQ(patch.patchesU, 2);
    EXPECT_EQ(patch.patchesV, 1);
    EXPECT_EQ(patch.at(4, 1), Vec3(40, 5, -10));
    EXPECT_EQ((patch.at(1, 0) - patch.at(0, 0)).cross(patch.at(0, 1) - patch.at(0, 0)),
              Vec3(0, 100, 0));
    EXPECT_EQ(patch.traits.uvs[1], Vec2(0.25, 1));
    EXPECT_EQ(patch.traits.shader, "base/Arch");
}

TEST(Bsp, LightIsTheProductOfTheAtlasAndTheVertexColours) {
    BspBuilder map;
    const int shader = map.addShader("wall");
    map.addLightmap(9, 9, 9);
    map.addSquare(shader, map.addLightmap(10, 20, 40), {0, 0, 0});
    map.addSquare(shader, map.addLightmap(100, 50, 0), {2, 0, 0});
    map.addSquare(shader, BspBuilder::byVertex, {4, 0, 0});
    map.overwrite(BspBuilder::vertices, 8 * 44 + 20, NAN);
    const BspSurfaces surfaces = surfacesIn(map.bytes());
    const Mesh& mesh = surfaces.sets.at(Drawn).faces;
    const auto lightAt = [&](int vertex) {
        return texelAt(*surfaces.lightmap, mesh.lightmapUvs[vertex]);
    };
    EXPECT_THAT(lightAt(0), ElementsAre(40, 80, 160));
    EXPECT_THAT(lightAt(1), ElementsAre(0, 0, 0));
    EXPECT_THAT(lightAt(4), ElementsAre(255, 127, 0));
    EXPECT_THAT(lightAt(8), ElementsAre(255, 255, 255));
    EXPECT_EQ(mesh.colours[0], Vec3f(1, 1, 1));
    EXPECT_TRUE(mesh.colours[8].isApprox(Vec3f(40, 80, 120) / 255));
}

TEST(Bsp, ALightmapThatIsNotThereLeavesTheVertexColours) {
    BspBuilder map;
    map.addSquare(map.addShader("wall"), 7, {0, 0, 0});
    const BspSurfaces surfaces = surfacesIn(map.bytes());
    EXPECT_TRUE(surfaces.isLit);
    EXPECT_FALSE(surfaces.lightmap);
    EXPECT_THAT(surfaces.sets.at(Drawn).faces.lightmapUvs, IsEmpty());
}

TEST(Bsp, WhatWouldHideTheMapIsSetApartAndNoPatchIsDropped) {
    BspBuilder map;
    const int hidden = map.addShader("textures/common/clip", BspBuilder::noDraw);
    map.addPatch(hidden, -1, 3, 3, flat);
    map.addPatch(hidden, -1, 3, 3, [](int, int) { return Vec3(1, 1, 1); });
    map.addSquare(map.addShader("textures/skies/blue", BspBuilder::sky), -1, {0, 0, 0});
    map.addSquare(map.addShader("textures/sfx/Flame"), -1, {0, 0, 0});
    ShaderLooks looks;
    readShaderScript("textures/sfx/flame\n{\n{\nmap a.tga\nblendFunc GL_ONE GL_ONE\n}\n}", looks);
    const BspSurfaces surfaces = surfacesIn(map.bytes(), looks);
    EXPECT_FALSE(surfaces.sets.contains(Drawn));
    EXPECT_EQ(surfaces.sets.at(NoDraw).patches.size(), 2U);
    EXPECT_EQ(surfaces.sets.at(Sky).faces.triangles.size(), 2U);
    EXPECT_THAT(surfaces.sets.at(Effect).faces.colours,
                ElementsAre(Vec3f::Ones(), Vec3f::Ones(), Vec3f::Ones(), Vec3f::Ones()));
}

TEST(Bsp, AModelWithAnOriginIsMovedThere) {
    BspBuilder map = smallMap();
    map.addPatch(1, -1, 3, 3, flat);
    map.endModel("100 200 300");
    const std::vector<LooseQuilt> patches = surfacesIn(map.bytes()).sets.at(Drawn).patches;
    EXPECT_EQ(patches.at(0).points[0], Vec3(0, 5, 0));
    EXPECT_EQ(patches.at(1).points[0], Vec3(100, 305, -200));
}

TEST(Bsp, OtherDialectsAreRefusedByName) {
    const std::string rest = smallMap().bytes().substr(8);
    using namespace std::string_literals;
    expectRefusal("RBSP\1\0\0\0"s + rest, "RBSP 1");
    expectRefusal("IBSP\x26\0\0\0"s + rest, "IBSP 38 (Quake 2)");
    expectRefusal("IBSP\x3B\0\0\0"s + rest, "IBSP 59");
    expectRefusal("\x1E\0\0\0\0\0\0\0"s + rest, "Half-Life");
    expectRefusal("<html>  " + rest, "“<htm”");
    EXPECT_TRUE(looksLikeBsp("VBSP\x14\0\0\0"s));
    EXPECT_FALSE(looksLikeBsp("2015\n3 3\n"));
}

TEST(Bsp, AFileCutAnywhereIsRefused) {
    const std::string bytes = smallMap().bytes();
    for (std::size_t size = 0; size < bytes.size(); size += size < 200 ? 1 : 997) {
        expectRefusal(bytes.substr(0, size), "cut short");
    }
}

TEST(Bsp, ABadIndexNamesItsFace) {
    const auto damaged = [](int lump, int byte, auto value) {
        BspBuilder map = smallMap();
        map.overwrite(lump, byte, value);
        return map.bytes();
    };
    expectRefusal(damaged(BspBuilder::faces, 0, 2),
                  "face 0: it uses records 2 to 2 of the lump “shaders”");
    expectRefusal(damaged(BspBuilder::faces, 8, 9), "face 0: its type, 9,");
    expectRefusal(damaged(BspBuilder::faces, 12, -1), "“vertices”");
    expectRefusal(damaged(BspBuilder::faces, 16, INT32_MAX), "“vertices”");
    expectRefusal(damaged(BspBuilder::faces, 20, 3), "“meshverts”");
    expectRefusal(damaged(BspBuilder::faces, 24, 5), "5 corners");
    expectRefusal(damaged(BspBuilder::meshverts, 4, 4), "the index 4");
    expectRefusal(damaged(BspBuilder::faces, 104 + 96, 4), "face 1: a patch of 4 by 3");
    expectRefusal(damaged(BspBuilder::faces, 104 + 100, INT32_MAX), "face 1: a patch of 5 by");
    expectRefusal(damaged(BspBuilder::vertices, 0, INFINITY), "not finite");
}

TEST(ShaderScript, GivesTheBestLikenessFirstAndSurvivesFaults) {
    ShaderLooks looks;
    readShaderScript(R"(// A comment {
        textures/a/Metal
        {
            surfaceparm metalsteps
            { map textures/fx/shine.tga
              tcGen environment }
            { map textures/a/plate.jpg // the plate
              blendFunc blend }
            { map $lightmap }
        }
        } stray
        textures/a/metal { qer_editorimage second.tga }
        textures/a/lava { qer_editorImage textures/a/hot.tga
            { animMap 2 one.tga two.tga )",
                     looks);
    EXPECT_THAT(looks["a/metal"].images,
                ElementsAre("textures/a/plate.jpg", "textures/fx/shine.tga"));
    EXPECT_FALSE(looks["a/metal"].isFullBright);
    EXPECT_THAT(looks["a/lava"].images, ElementsAre("textures/a/hot.tga", "one.tga"));
    EXPECT_TRUE(looks["a/lava"].isFullBright);
}

}  // namespace
}  // namespace formwright
