#include "geometry/primitives/primitives.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/rule_fixture.h"

namespace formwright::cga {
namespace {

using testing::ElementsAre;

class RuleOperations : public RuleTest {
protected:
    void expectSolid(const std::string& items, double wanted,
                     const plane::Loop& lot = oblong) const {
        const Mesh made = mesh("Lot --> " + items, lot);
        EXPECT_NEAR(volumeOf(made), wanted, 1e-4 * wanted) << items;
        EXPECT_EQ(openEdgeCount(made), 0) << items;
    }

    void expectBox(const std::string& items, const Vec3& low, const Vec3& high,
                   const plane::Loop& lot = oblong) const {
        const Box box = formwright::boundsOf(mesh("Lot --> " + items, lot).positions);
        EXPECT_LT((box.min() - low).norm() + (box.max() - high).norm(), 1e-4)
            << items << " is from " << box.min().transpose() << " to " << box.max().transpose();
    }
};

TEST_F(RuleOperations, PrismsAndPyramidsFaceOutwardWhicheverWayTheyGo) {
    expectSolid("extrude(3)", 180);
    expectSolid("extrude(-3)", 180);
    expectSolid("extrude(3)", 180, {oblong.rbegin(), oblong.rend()});
    expectSolid("extrude(3) s('-1, '1, '1)", 180);
    expectSolid("extrude(2) comp(f) { front: extrude(0.5) }", 10);
    expectSolid("r(60, 0, 0) extrude(world.up, 2)", 60);
    expectSolid("taper(3)", 60);
    expectSolid("roofPyramid(45)", 60);
    EXPECT_THAT(printed("Lot --> extrude(-3) print(scope.sy)"), ElementsAre("-3"));
}

TEST_F(RuleOperations, TheScopeMovesTurnsAndCentres) {
    expectBox("extrude(4) s('0.5, 2, '1) center(xz) r(0, 90, 0) t(1, 2, 3)", {5.5, 2, -6},
              {11.5, 4, -1});
    expectBox("extrude(1) r(scopeCenter, 0, 90, 0)", {2, 0, -2}, {8, 1, 8});
    expectBox("extrude(1) r(90, 90, 0)", {0, -6, -10}, {1, 0, 0});
    expectBox("extrude(1) split(x) { 2: A }", {0, 0, 4}, {10, 1, 6},
              {oblong[1], oblong[2], oblong[3], oblong[0]});
    expectBox("extrude(3) comp(f) { right: split(y) { 1: split(x) { 2: A } } }", {10, 0, 4},
              {10, 1, 6});
}

TEST_F(RuleOperations, TurningTheScopeLeavesTheGeometry) {
    expectBox("extrude(1) rotateScope(0, 30, 10)", {0, 0, 0}, {10, 1, 6});
    const std::string sizes =
        " print(rint(scope.sx) + \" \" + rint(scope.sy) + \" \" + rint(scope.sz))";
    EXPECT_EQ(printed("Lot --> rotateScope(0, 90, 0)" + sizes)[0], "6 0 10");
    EXPECT_EQ(printed("Lot --> extrude(3) comp(f) { right: alignScopeToAxes()" + sizes + " }")[0],
              "0 3 6");
    EXPECT_EQ(printed("Lot --> extrude(3) comp(f) { top: alignScopeToAxes(y)" + sizes + " }")[0],
              "10 0 6");
    EXPECT_EQ(printed("Lot --> alignScopeToGeometry(zUp, any, 1)" + sizes)[0], "6 10 0");
    EXPECT_EQ(printed("Lot --> rotateScope(9, 20, 30) alignScopeToGeometry(yUp, largest, longest)" +
                      sizes)[0],
              "10 0 6");
}

TEST_F(RuleOperations, CutsOfConcaveSolidsAreTrueAndCapped) {
    expectSolid("extrude(1) split(x) { 5: A }", 44, ell);
    expectSolid("extrude(1) split(x) { 4: A }", 40, ell);
    expectSolid("extrude(1) split(x) { 4: NIL | ~1: A }", 24, ell);
    expectSolid("shapeU(2, 2, 2) { shape: extrude(1) split(z) { 3: A } }", 12);
    expectSolid("shapeO(1, 1, 1, 1) { shape: extrude(1) split(x) { 5: A } }", 14);
    expectSolid("shapeO(1, 1, 1, 1) { shape: roofHip(45) split(y) { 0.25: A } }", 28 * 0.1875);
    expectSolid("roofGable(45) split(y) { 1: A }", 50);
    EXPECT_THAT(printed("Lot --> split(x) { 5: NIL | 5: print(scope.sz) } split(x, noAdjust) { 5: "
                        "NIL | 5: print(scope.sz) }",
                        ell),
                ElementsAre("4", "10"));
}

TEST_F(RuleOperations, CutsAtAnyAngleKeepTheVolume) {
    for (int angle = 0; angle < 180; angle += 15) {
        expectSolid("extrude(2) rotateScope(" + std::to_string(angle / 2) + ", " +
                        std::to_string(angle) + ", 0) split(x) { ~1.3: split(z) { ~2: A }* }*",
                    128, ell);
    }
}

TEST_F(RuleOperations, SelectorsPickTheirFaces) {
    const auto picked = [this](const std::string& selector) {
        return area("Lot --> extrude(3) comp(f) { " + selector + ": A }");
    };
    for (const auto& [selector, wanted] :
         std::map<std::string, double>{{"front", 30},
                                       {"left", 18},
                                       {"side", 96},
                                       {"top", 60},
                                       {"horizontal", 120},
                                       {"world.north", 30},
                                       {"street.side", 36},
                                       {"all", 216},
                                       {"1", 60},
                                       {"front || left", 48},
                                       {"side && comp.index > 2", 66},
                                       {"front: NIL | side", 66}}) {
        EXPECT_NEAR(picked(selector), wanted, 1e-3) << selector;
    }
    EXPECT_NEAR(area("Lot --> roofGable(45) comp(f) { vertical: A }"), 18, 1e-3);
    EXPECT_NEAR(area("Lot --> roofGable(45) comp(f) { aslant: A }"), 60 * std::sqrt(2), 1e-3);
    const std::string count = " print(geometry.nFaces) }";
    EXPECT_THAT(printed("Lot --> extrude(3) comp(f) { side =" + count), ElementsAre("4"));
    EXPECT_THAT(printed("Lot --> extrude(3) comp(f) { horizontal =:" + count),
                ElementsAre("1", "1"));
}

TEST_F(RuleOperations, RoofsHaveTheVolumesThatGeometryGives) {
    const double rise = 3 * std::tan(radians(30));
    expectSolid("roofHip(30)", rise * 6 * (2 * 10 + 4) / 6);
    expectSolid("roofGable(30)", rise * 30);
    expectSolid("roofGable(byHeight, 2, 0, 0, false, 1)", 60);
    expectSolid("s(6, 0, 6) roofGable(45)", 54);
    expectSolid("s(6, 0, 6) roofHip(45)", 36);
    expectSolid("roofShed(45)", 180);
    expectSolid("roofShed(45, 1)", 300);
    expectSolid("roofHip(45)", 176.0 / 3, ell);
    expectSolid("roofGable(45)", 64, ell);
    expectSolid("roofShed(45)", 40 * 5 + 24 * 2, ell);
    expectBox("roofGable(45, sqrt(2), 0.5)", {-0.5, -1, -1}, {10.5, 3, 7});
    expectBox("roofGable(45, sqrt(2), 1)", {-1, -1, -1}, {11, 2, 11}, ell);
}

TEST_F(RuleOperations, MarginsShareOutTheArea) {
    const std::vector<std::pair<std::string, double>> cases{
        {"offset(-1, inside)", 32},
        {"offset(-1, border)", 28},
        {"offset(-1)", 60},
        {"offset(1)", 96},
        {"offset(-1) comp(f) { border: A }", 28},
        {"offset(-4, inside)", 0},
        {"setback(2) { front: A }", 20},
        {"setback(2) { remainder: A | front: NIL | left: NIL }", 32},
        {"setback(1) { all: A }", 28},
        {"extrude(3) comp(f) { top: setback(1) { front: NIL | remainder: A } }", 50},
        {"extrude(3) comp(f) { top: setback(1) { side: A } }", 28},
        {"setback(99) { left: A }", 60},
        {"shapeL(2, 3) { shape: A }", 32},
        {"shapeU(2, 1, 3) { remainder: A }", 24},
        {"shapeO(1, 2, 1, 2) { remainder: A }", 24}};
    for (const auto& [items, wanted] : cases) {
        EXPECT_NEAR(area("Lot --> " + items), wanted, 1e-3) << items;
    }
    expectBox("shapeL(2, 3) { remainder: A }", {3, 0, 0}, {10, 0, 4});
    expectSolid("offset(-1, border) extrude(2)", 56);
    EXPECT_NEAR(area("Lot --> offset(-1, inside)", ell), 28, 1e-3);
    EXPECT_NEAR(area("Lot --> setback(1) { all: NIL | remainder: A }", ell), 28, 1e-3);
    EXPECT_NEAR(area("Lot --> innerRectangle(scope) { shape: A }", ell), 40, 1e-3);
    EXPECT_NEAR(area("Lot --> setback(2) { front: NIL | remainder: A }",
                     {{0, 6}, {4, 6}, {10, 0}, {-6, 0}}) +
                    area("Lot --> setback(2) { front: A }", {{0, 6}, {4, 6}, {10, 0}, {-6, 0}}),
                60, 1e-3);
}

TEST_F(RuleOperations, InsertedMeshesFillTheScopeAndFreeSizesFollow) {
    files["a.obj"] = "";
    asset = makePrimitive(Primitive::Cube, {2}, context);
    expectBox("s(4, 6, 8) i(\"a.obj\")", {0, 0, 0}, {4, 6, 8});
    expectBox("i(\"a.obj\")", {0, 0, 0}, {10, 8, 6});
    expectBox("s(0, 3, 0) i(\"a.obj\")", {0, 0, 0}, {3, 3, 3});
    expectBox("s(0, 0, 0) i(\"a.obj\")", {-1, -1, -1}, {1, 1, 1});
    expectSolid("s(4, 6, 8) i(\"a.obj\") split(y) { 1: A }", 32);
    expectSolid("s('1, 2, '1) i(\"builtin:cube\")", 120);
    expectSolid("s(2, 3, 2) primitiveCylinder(4)", 6);
    expectSolid("s(2, 3, 2) primitiveCone(4)", 2);
    expectSolid("s(2, 2, 2) primitiveSphere(4, 2)", 4.0 / 3);
    EXPECT_NEAR(area("Lot --> primitiveQuad()", ell), 100, 1e-3);
    EXPECT_NEAR(area("Lot --> extrude(2) comp(f) { front: primitiveDisk(4) }"), 10, 1e-3);
}

TEST_F(RuleOperations, ColoursAndTexturesBecomeMaterials) {
    files["a.png"] = "";
    const Mesh made = mesh(
        "Lot --> color(\"#ff8000\") A color(2, 0, 0) set(material.color.g, 1) set(material.name, "
        "\"tin\") B texture(\"a.png\") C");
    ASSERT_EQ(made.materials.size(), 3);
    EXPECT_EQ(made.materials[0].name, "colour-ff8000");
    EXPECT_EQ(made.materials[1], (Material{"tin", {1, 1, 0}}));
    EXPECT_EQ(made.materials[2].texture, "a.png");
}

TEST_F(RuleOperations, ProjectedUvsRunOnAcrossPiecesAndMoveWithThem) {
    const Mesh made = mesh(
        "Lot --> extrude(4) comp(f) { front: setupProjection(0, scope.xy, ~3, '0.5) "
        "split(x) { 4: NIL | ~1: projectUV(0) t(0, 9, 0) split(y) { ~1: A }* } }");
    ASSERT_EQ(made.positions.size(), 16);
    for (std::size_t index = 0; index < made.positions.size(); ++index) {
        EXPECT_NEAR(made.uvs[index].x(), made.positions[index].x() * 0.3, 1e-5);
        EXPECT_NEAR(made.uvs[index].y(), (made.positions[index].y() - 9) / 2, 1e-5);
    }
}

TEST_F(RuleOperations, EachLotMayMakeTextUpToTheLimit) {
    // Each lot makes over a quarter of the limit, and no two make the same.
    const Library own = library();
    const RuleSet rules = readRules(R"(
        doubled(text, times) = case times == 0: text else: doubled(text + text, times - 1)
        Lot --> print(doubled("lot" + density, 17) == "") print("lot" + density))",
                                    own);
    const Dependencies dependencies(rules);
    Deriver deriver(rules, dependencies, own, context);
    for (int lot = 1; lot <= 9; ++lot) {
        EXPECT_THAT(deriver.build({oblong, 0, 1, lot / 10.0, rules.start}).notes.printed,
                    testing::ElementsAre("0", "lot0." + std::to_string(lot)));
    }
}

TEST_F(RuleOperations, AnyFormOfTruthIsAConditionAndGetsATick) {
    EXPECT_NEAR(area("always = p(1)\nLot --> extrude(3) comp(f) { always: A }"), 216, 1e-4);
    const Outline outline = examineRules("attr isTall = density > 0.2 && p(0.5)\nLot --> A");
    ASSERT_EQ(outline.constants.size(), 1);
    EXPECT_TRUE(std::holds_alternative<bool>(outline.constants[0].value));
}

}  // namespace
}  // namespace formwright::cga
