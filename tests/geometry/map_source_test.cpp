#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/formats/bpt_writer.h"
#include "geometry/formats/patch_list.h"
#include "geometry/formats/placed_quilts.h"
#include "geometry/formats/stored_uvs.h"
#include "geometry/quake/map_reader.h"
#include "geometry/quake/map_writer.h"
#include "tests/geometry/quilt_reference.h"

namespace formwright {
namespace {

using reference::pointAt;
using testing::HasSubstr;
using testing::StartsWith;

/// Five columns along x, of three points along y.
const std::string grid = R"((
( ( 0 0 0 0 0 ) ( 0 8 0 0 0.5 ) ( 0 16 0 0 1 ) )
( ( 8 0 4 0.25 0 ) ( 8 8 4 0.25 0.5 ) ( 8 16 4 0.25 1 ) )
( ( 16 0 0 0.5 0 ) ( 16 8 0 0.5 0.5 ) ( 16 16 0 0.5 1 ) )
( ( 24 0 -4.5 0.75 0 ) ( 24 8 -4.5 0.75 0.5 ) ( 24 16 -4.5 0.75 1 ) )
( ( 32 0 0 1 0 ) ( 32 8 0 1 0.5 ) ( 32 16 0 1 1 ) )
)
)";

const std::string patchDef2 = "{\npatchDef2\n{\nhall/Wave\n( 5 3 0 0 0 )\n" + grid + "}\n}\n";

std::string world(const std::string& primitives) {
    return "{\n\"classname\" \"worldspawn\"\n" + primitives + "}\n";
}

std::vector<LooseQuilt> quiltsIn(const std::string& text) {
    Context context;
    return readMap(text, context);
}

std::vector<LooseQuilt> throughAMap(const LooseQuilt& quilt, const Affine& transform,
                                    double tolerance) {
    const Context context;
    const ControlNet net = withStoredUvs(ControlNet::weld({quilt}), {}, context);
    return quiltsIn(writeMap(placedQuilts(net, transform), tolerance, context));
}

std::string replaced(std::string text, const std::string& old, const std::string& by) {
    return text.replace(text.find(old), old.size(), by);
}

TEST(MapReader, TakesEachLineForAColumn) {
    const LooseQuilt quilt = quiltsIn(world(patchDef2)).at(0);
    EXPECT_EQ(std::pair(quilt.columns(), quilt.rows()), std::pair(5, 3));
    EXPECT_EQ(quilt.at(1, 2), Vec3(8, 4, -16));
    EXPECT_EQ(quilt.traits.uvs[2 * 5 + 1], Vec2(0.25, 0));
    EXPECT_EQ(quilt.traits.shader, "hall/Wave");
}

TEST(MapReader, ReadsDoom3PatchesAndCountsTheBrushes) {
    const std::string text =
        "Version 2\r\n// {\r\n" +
        world(
            "\"message\" \"} // {\"\n{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) {fence 0 0 0 1 1\n}\n"
            "{\nbrushDef3\n{\n( 0 0 1 -8 ) ( ( 1 0 0 ) ( 0 1 0 ) ) \"a\" 0 0 0\n}\n}\n") +
        world("/* a\ncomment */ {\npatchDef3\n{\n\"textures/hall/Wave\"\n(5 3 4 4 0 0 0)\n" + grid +
              "\"key\" \"value\"\n}\n}\n{\nterrainDef\n{\n}\n}\n");
    Context context;
    EXPECT_EQ(readMap(text, context), quiltsIn(world(patchDef2)));
    const std::vector<Message> warnings = context.takeWarnings();
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_THAT(warnings[0].english(), StartsWith("2 brushes were passed over"));
    EXPECT_THAT(warnings[1].english(), HasSubstr("“terrainDef”"));
    EXPECT_TRUE(looksLikeMap(text));
}

TEST(MapReader, NamesTheLineAndTheCauseOfAnError) {
    const std::string good = world(patchDef2);
    const std::vector<std::pair<std::string, std::string>> cases{
        {replaced(good, "( 5 3", "( 4 3"), "line 7: a patch's side must be an odd number"},
        {replaced(good, "( 5 3", "( 9999 3"), "line 14: “)” stands where column 6 of 9999"},
        {replaced(good, "( 5 3", "( 5 5"), "line 9: “)” stands where point 4 of 5"},
        {replaced(good, "-4.5", "-4,5"), "line 12: “-4,5” has a decimal comma"},
        {replaced(good, "-4.5", "nan"), "line 12: the coordinate “nan” is not finite"},
        {good.substr(0, good.find("( 16 8")), "line 11: the file is cut short"},
        {world("{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n}\n"), "it has no patches"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT([&text = text] { quiltsIn(text); },
                    testing::ThrowsMessage<InvalidInput>(StartsWith(cause)));
    }
}

TEST(MapWriter, WritesBackWhatWasRead) {
    EXPECT_THAT(writeMap(quiltsIn(world(patchDef2)), 0, Context()), HasSubstr(patchDef2));
}

TEST(MapWriter, KeepsAShaderNameThatIsNoPlainWord) {
    std::vector<LooseQuilt> quilts = quiltsIn(world(patchDef2));
    quilts[0].traits.shader = "my hall/wave (old)";
    EXPECT_EQ(quiltsIn(writeMap(quilts, 0, Context())), quilts);
}

TEST(MapWriter, SplitsToThirtyOnePointsASideAndMakesUvs) {
    LooseQuilt strip{2, 2, 31, 15};
    for (int index = 0; index < 63 * 31; ++index) {
        strip.points.emplace_back(index % 63, index % 2, std::floor(index / 63.0));
    }
    int column = 0;
    for (const LooseQuilt& block : throughAMap(strip, Affine::Identity(), 0)) {
        EXPECT_LE(block.columns(), 31);
        EXPECT_EQ(block.rows(), 31);
        EXPECT_EQ(block.at(0, 7), strip.at(column, 7));
        EXPECT_NEAR(block.traits.uvs[0].x(), column / 62.0, 1e-7);
        column += block.columns() - 1;
    }
    EXPECT_EQ(column, 62);
}

TEST(MapWriter, AMirroredNurbsTubeStaysRoundAndFacesOutward) {
    const Affine mirror(Eigen::Scaling(-64.0, 64.0, 64.0));
    const std::vector<LooseQuilt> quilts = throughAMap(reference::tube(), mirror, 0.01);
    ASSERT_FALSE(quilts.empty());
    for (const LooseQuilt& quilt : quilts) {
        for (int step = 0; step < 97; ++step) {
            const double u = step / 97.0;
            const Vec3 point = pointAt(quilt, u, 0);
            const Vec3 front =
                (pointAt(quilt, u + 1e-4, 0) - point).cross(pointAt(quilt, u, 1) - point);
            EXPECT_NEAR(point.norm(), 64, 0.01);
            EXPECT_GT(front.normalized().dot(point.normalized()), 0.99);
        }
    }
}

TEST(BptWriter, WritesEachSpanOfABSplineExactlyWithZUp) {
    LooseQuilt quilt{3, 1, 2, 1};
    quilt.traits.knotsU = uniformKnots(3, 5);
    for (int index = 0; index < 10; ++index) {
        quilt.points.emplace_back(index % 5, index * index % 7, index < 5 ? 0 : 1);
    }
    Context context;
    const std::string text = writeBpt({quilt}, 0, context);
    const ControlNet net = readPatchList(text, context);
    EXPECT_THAT(text, StartsWith("2\n3 1\n"));
    EXPECT_EQ(net.points().size(), 14U);
    EXPECT_LT((pointAt(net.loose(1), 0.4, 0.3) - pointAt(quilt, 0.7, 0.3)).norm(), 1e-12);
}

}  // namespace
}  // namespace formwright
