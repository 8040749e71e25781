#include "geometry/formats/patch_list.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

const std::string bilinear = "1 1\n0 0 0\n1 0 0\n0 1 0\n1 1 5\n";
const std::string indices = "1,2,3,4, 5, 6, 7, 8 9 10 11 12,13,14,15,16\n";

/// The points (u, v, uv) for u and v from 0 to 3.
std::string saddle(int pointsPerLine) {
    std::string text;
    for (int index = 0; index < 16; ++index) {
        const int u = index % 4;
        const int v = index / 4;
        text += std::to_string(u) + " " + std::to_string(v) + " " + std::to_string(u * v);
        text += (index + 1) % pointsPerLine == 0 ? "\n" : "  ";
    }
    return text;
}

ControlNet read(const std::string& text) {
    Context context;
    return readPatchList(text, context);
}

std::string errorOf(const std::string& text) {
    try {
        read(text);
    } catch (const InvalidInput& error) {
        return error.what();
    }
    return "no error";
}

TEST(PatchList, ReadsAllThreeLayoutsWithUFastestAndYUp) {
    for (const std::string& text :
         {"1\n3 3\n" + saddle(1), "1\n" + saddle(4), "1\n" + indices + "16\n" + saddle(1)}) {
        EXPECT_TRUE(looksLikePatchList(text));
        const ControlNet net = read(text);
        ASSERT_EQ(net.patchCount(), 1U);
        EXPECT_EQ(net.points()[net.quilts()[0].at(3, 2)], Vec3(3, 6, -2));
    }
}

TEST(PatchList, MixesDegreesAndWeldsSharedSides) {
    const ControlNet net = read("# two\r\n2\r\n\r\n" + bilinear +
                                "2 1 # next\n1 0 0\n2 0 0\n3 0 0\n1 1 5\n2 1 0\n3 1 0");
    EXPECT_EQ(net.quilts()[1].degreeU, 2);
    EXPECT_EQ(net.quilts()[1].degreeV, 1);
    EXPECT_EQ(net.points().size(), 4U + 6 - 2);
}

TEST(PatchList, RefusesACountThatIsTooHigh) {
    EXPECT_THAT(errorOf("2000000000\n" + bilinear),
                AllOf(StartsWith("line 6: the file ends"), HasSubstr("patch 2 of 2000000000")));
    EXPECT_THAT(errorOf("2\n" + indices + "16\n" + saddle(1)), StartsWith("line 3: “16” stands"));
    EXPECT_THAT(errorOf("1\n" + indices + "17\n" + saddle(1)), HasSubstr("point 17 of 17"));
}

TEST(PatchList, RefusesACountThatIsTooLow) {
    EXPECT_THAT(errorOf("1\n" + bilinear + bilinear), StartsWith("line 7: there are more patches"));
    EXPECT_THAT(errorOf("1\n" + indices + "16\n" + saddle(1) + "1 2 3"),
                StartsWith("line 20: “1 2 3” is left over"));
}

TEST(PatchList, NamesTheLineOfABadIndex) {
    EXPECT_THAT(errorOf("1\n" + indices + "15\nrubbish"), StartsWith("line 2: the index “16”"));
    EXPECT_THAT(errorOf("1\n0" + indices.substr(1)), StartsWith("line 2: the index “0”"));
}

TEST(PatchList, RefusesBadDegreesAndCoordinates) {
    EXPECT_THAT(errorOf("1\n3 65\n"), StartsWith("line 2: the degree “65”"));
    EXPECT_THAT(errorOf("1\n0 3\n"), StartsWith("line 2: the degree “0”"));
    EXPECT_EQ(errorOf("1\n1 1\n0 nan 0\n"), "line 3: the coordinate “nan” is not finite");
    EXPECT_THAT(errorOf("1\n1 1\n0 1,5 0\n"), StartsWith("line 3: “1,5” has a decimal comma"));
    EXPECT_THAT(errorOf(""), StartsWith("line 1: the file ends"));
}

TEST(PatchList, IsNotMistakenForOtherText) {
    for (const char* text :
         {"", "v 0 0 0\n", "OFF\n8 6 0\n", "3\n0 0 0\n", "2\nwater molecule\n"}) {
        EXPECT_FALSE(looksLikePatchList(text)) << text;
    }
}

}  // namespace
}  // namespace formwright
