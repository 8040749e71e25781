#include "geometry/lsystems/turtle.h"

#include <gmock/gmock.h>

#include "geometry/lsystems/branches.h"
#include "geometry/lsystems/foliage.h"
#include "geometry/lsystems/tubes.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

using testing::ElementsAre;

Skeleton drawn(const std::string& text, const TurtleOptions& options = {}, int iterations = 0) {
    return walk(derive(readLsystem("axiom: " + text), {iterations}, Context()), options, Context());
}

void expectEnd(const std::string& text, const Vec3f& end, const TurtleOptions& options = {}) {
    const Vec3f found = drawn(text, options).segments.back().end;
    EXPECT_LT((found - end).norm(), 1e-5) << text << " ends at " << found.transpose();
}

Mesh tubeOf(const std::string& text, int sides = 64) {
    return tubesOf(proportioned(drawn(text), {}), {sides}, Context()).at(0);
}

TEST(Turtle, TurnsAsTheBookSays) {
    expectEnd("F", {0, 1, 0});
    expectEnd("+F", {-1, 0, 0});
    expectEnd("+F", {1, 0, 0}, {.turnsRight = true});
    expectEnd("-(30)F(2)", {1, std::numbers::sqrt3_v<float>, 0});
    expectEnd("^F", {0, 0, 1});
    expectEnd("&F", {0, 0, -1});
    expectEnd("\\+F", {0, 0, 1});
    expectEnd("/+F", {0, 0, -1});
    expectEnd("|F+F", {1, -1, 0});
    expectEnd("f[+F]]\"(3)F", {0, 4, 0});
    expectEnd("+/(37)$^F", {0, 1, 0});
}

TEST(Turtle, DialectsChangeWhatSymbolsMean) {
    expectEnd("+H;(2)+F\ndialect: houdini", {-0.5, 0, 0});
    expectEnd("G!+@(2)F\\(90)D\ndialect: fractint", {4, 1, 0});
    expectEnd(">F<<F\nlength factor = 2", {0, 2.5, 0});
    expectEnd("AFB\ndraw: A, B", {0, 2, 0});
}

TEST(Turtle, TropismTurnsByItsShareOfTheCrossProduct) {
    expectEnd("-FF", {1 + std::cos(0.5F), -std::sin(0.5F), 0}, {.tropism = 0.5});
    expectEnd("@T(0.5)FF", {0, 2, 0});
}

TEST(Turtle, KeepsTheHierarchyOfBranches) {
    const Skeleton plant = drawn("F[+F[-F]~]fF");
    std::vector<std::pair<std::uint32_t, int>> links;
    links.reserve(plant.segments.size());
    for (const Skeleton::Segment& segment : plant.segments) {
        links.emplace_back(segment.parent, segment.order);
    }
    EXPECT_THAT(links, ElementsAre(std::pair(Skeleton::root, 0), std::pair(0, 1), std::pair(1, 2),
                                   std::pair(0, 0)));
    EXPECT_EQ(plant.organs.at(0).parent, 1);
    EXPECT_THAT(linesOf(plant).ends, ElementsAre(4, 6));
}

TEST(Turtle, FillsConcaveAndNestedPolygonsInTheirColours) {
    const Mesh mesh = polygonsOf(drawn("{f(2)-f-f+f-f['(\"#ff0000\"){.g.-g.}]-f(2)}"), Context());
    EXPECT_NEAR(areaOf(mesh), 3.5, 1e-6);
    EXPECT_EQ(mesh.materials.at(mesh.faceMaterials.front()).colour, Vec3f(1, 0, 0));
    EXPECT_EQ(mesh.materials.size(), 2);
}

TEST(Turtle, PlacesObjectsAlongItsHeading) {
    Context context;
    const Instances leaves = organsOf(drawn("F-~(0,2)~(0)'~(0)@O(0)"), {}, context);
    ASSERT_EQ(leaves.copies.size(), 3);
    EXPECT_EQ(leaves.shapes.size(), 2);
    const Instance& leaf = leaves.copies[0];
    EXPECT_LT(
        (leaf.position + leaf.scale * (leaf.orientation * Vec3f::UnitY()) - Vec3f(2, 1, 0)).norm(),
        1e-6);
}

TEST(Tubes, HoldTheVolumeOfACylinderAndOfACone) {
    EXPECT_NEAR(volumeOf(tubeOf("!(0.02)FFF")) / (std::numbers::pi * 1e-4 * 3), 1, 0.005);
    EXPECT_NEAR(volumeOf(tubeOf("!(0.02)F(3)!(0)F")) / (std::numbers::pi * 1e-4), 1, 0.005);
}

TEST(Tubes, AreClosedAndFaceOutwardRoundAnyBend) {
    for (const char* word : {"F+F&F-(20)F", "F[+(40)F][-(40)F]'F", "FF(0)+(110)F", "F(1e-9)F"}) {
        const Mesh mesh = tubeOf(std::string("!(0.2)") + word, 8);
        EXPECT_NO_THROW(validate(mesh)) << word;
        EXPECT_EQ(openEdgeCount(mesh), 0) << word;
        EXPECT_GT(leastNormalAgreement(mesh), 0) << word;
    }
    EXPECT_NO_THROW(validate(tubeOf("F|F")));
}

TEST(Skeleton, BranchesOfAForkShareItsArea) {
    const Skeleton plant = proportioned(drawn("F[+F][-F][&F]F"), {.size = 4, .width = 0.2});
    EXPECT_FLOAT_EQ(plant.segments[0].width, 0.2F);
    EXPECT_FLOAT_EQ(plant.segments[1].width, 0.1F);
    EXPECT_EQ(plant.segments.back().end, Vec3f(0, 4, 0));
}

TEST(Skeleton, WidthsFromTheRulesAreScaledTogetherIfAskedOrIfTheyDwarfThePlant) {
    const auto widths = [](const std::string& word, double width) {
        const Skeleton plant = proportioned(drawn(word), {.width = width});
        return std::pair(plant.segments[0].width, plant.segments[1].width);
    };
    EXPECT_EQ(widths("!(0.5)F[+!(0.25)F]F", 0), std::pair(0.5F, 0.25F));
    EXPECT_EQ(widths("!(0.5)F[+!(0.25)F]F", 2), std::pair(2.0F, 1.0F));
    EXPECT_LT(widths("!(10)F[+!(5)F]F", 0).first, 0.1);
}

TEST(Skeleton, GrowsFromTheRootAlongEveryBranch) {
    const Skeleton young = grownTo(drawn("F[+FF]FFF"), 0.375);
    ASSERT_EQ(young.segments.size(), 3);
    EXPECT_EQ(young.segments[1].end, Vec3f(-0.5, 1, 0));
    EXPECT_EQ(young.segments[2].end, Vec3f(0, 1.5, 0));
    EXPECT_EQ(young.segments[2].parent, 0);
}

}  // namespace
}  // namespace formwright
