#include "geometry/formats/mtl.h"

#include <gmock/gmock.h>

namespace formwright {
namespace {

using testing::ElementsAre;

std::string textureOf(const std::string& arguments) {
    Context context;
    return readMtl("newmtl a\nmap_Kd " + arguments, context).at(0).texture;
}

TEST(Mtl, ReadsNamesAndColoursAndPassesOverTheRest) {
    Context context;
    EXPECT_THAT(
        readMtl("newmtl red paint\r\n\tKd 1 0 0.5 # r\r\nNs 9\r\nNEWMTL b\r\nkd .25", context),
        ElementsAre(Material{"red paint", {1, 0, 0.5F}, ""},
                    Material{"b", Vec3f::Constant(0.25F), ""}));
    EXPECT_TRUE(context.takeWarnings().empty());
}

TEST(Mtl, FindsTheTextureAfterItsOptions) {
    EXPECT_EQ(textureOf("-s 2 2 1 -o -0.5 -bm 1 -clamp on old wood.png"), "old wood.png");
    EXPECT_EQ(textureOf("-mm 0 1 2 tone.png"), "2 tone.png");
    EXPECT_EQ(textureOf("-dash.png"), "-dash.png");
}

TEST(Mtl, TurnsWindowsPathsIntoPlainOnes) {
    EXPECT_EQ(textureOf(R"("..\my maps\a.png")"), "../my maps/a.png");
}

TEST(Mtl, WarnsOfABadLineAndReadsOn) {
    Context context;
    EXPECT_THAT(readMtl("newmtl a\nKd 1 nan 0\nmap_Kd a.png\n", context),
                ElementsAre(Material{"a", Vec3f::Ones(), "a.png"}));
    EXPECT_EQ(context.takeWarnings().at(0).english(), "line 2: the colour “1 nan 0” is not finite");
}

TEST(Mtl, ReadsBackExactlyWhatItWrote) {
    const std::vector<Material> materials = {{"a b", {0.1F, 1.0F / 3, 1e-9F}, "maps/a b.png"},
                                             {"c", Vec3f::Zero(), ""}};
    Context context;
    EXPECT_EQ(readMtl(writeMtl(materials), context), materials);
}

}  // namespace
}  // namespace formwright
