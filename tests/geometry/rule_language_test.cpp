#include "tests/geometry/rule_fixture.h"

namespace formwright::cga {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

using RuleLanguage = RuleTest;

struct SplitExample {
    double length;
    std::string pattern;
    std::vector<double> pieces;
};

TEST_F(RuleLanguage, SplitsGiveThePiecesOfEsrisExamples) {
    const double wide = 20.0 / 9;
    const std::vector<SplitExample> examples{
        {10, "{ '0.5: A | '0.1: A | '0.2: A }", {5, 1, 2}},
        {10, "{ ~0.5: A | ~0.1: A | ~0.2: A }", {6.25, 1.25, 2.5}},
        {10, "{ 3.3: A | ~3: A | 5: A }", {3.3, 1.7, 5}},
        {10, "{ '0.5: A | '0.6: A | 3: A }", {5, 5}},
        {5, "{ 1.5: A | -2: A | 1.5: A | 1.5: A | 0: A | 1.5: A }", {1.5, 1.5, 1.5, 0.5}},
        {10, "{ 2: A | 1: A }*", {2, 1, 2, 1, 2, 1, 1}},
        {10, "{ '0.1: A | '0.1: A }*", std::vector(10, 1.0)},
        {10, "{ ~2.1: A }*", std::vector(5, 2.0)},
        {10, "{ ~2: A | ~1: A }*", {wide, wide / 2, wide, wide / 2, wide, wide / 2}},
        {10,
         "{ 1: A | { ~1: A | 0.2: A | ~1: A }* | 1: A }",
         {1, 0.9, 0.2, 0.9, 0.9, 0.2, 0.9, 0.9, 0.2, 0.9, 0.9, 0.2, 0.9, 1}},
        {10, "{ { 1: A | ~2.7: A }* | 1: A }", {1, 2, 1, 2, 1, 2, 1}},
        // And some of our own.
        {10, "{ 6: A | ~1: A | 6: A }", {6, 4}},
        {10, "{ ~1: A | { 3: A }* | ~1: A }", {0.5, 3, 3, 3, 0.5}},
        {10, "{ 1: A | { 3: A }* | 1: A }", {1, 3, 3, 2, 1}},
        {10, "{ { ~2: A }* | 2: A | { ~2: A }* }", {2, 2, 2, 2, 2}}};
    for (const auto& [length, pattern, pieces] : examples) {
        std::vector<double> sizes;
        for (const Leaf& leaf :
             model("Lot --> s(" + std::to_string(length) + ", 0, 1) split(x) " + pattern)
                 .whole.leaves) {
            sizes.push_back(leaf.scope.size.x());
        }
        EXPECT_THAT(sizes, testing::Pointwise(testing::DoubleNear(1e-9), pieces)) << pattern;
    }
}

TEST_F(RuleLanguage, PiecesAreCountedOverTheWholeSplit) {
    EXPECT_THAT(printed("Lot --> split(x) { { 3: A | 1: NIL }* }\nA --> print(split.index + \"/\" "
                        "+ split.total)"),
                ElementsAre("0/5", "2/5", "4/5"));
}

TEST_F(RuleLanguage, NamesCanBeUsedBeforeTheirLineAndNothingEndsARule) {
    EXPECT_NEAR(volume("version \"2019.1\" Lot --> Mass(twice(h)) twice(x) = 2 * x Mass(y) --> "
                       "extrude(y) attr h = g const g = 2"),
                240, 1e-3);
    EXPECT_NEAR(volume("Other --> NIL # one\n/* two */ @StartRule // three\nLot → extrude(1)"), 60,
                1e-3);
}

TEST_F(RuleLanguage, ANameWithoutARuleIsALeafAndLaterItemsCarryOn) {
    EXPECT_NEAR(
        volume(
            "Lot --> extrude(1) A t(0, 2, 0) B. [ s('1, 3, '1) C ] D report(\"a\", 1)\nB --> NIL"),
        60 * 6, 1e-3);
    EXPECT_NEAR(volume("Lot --> extrude(1) NIL A"), 0, 1e-3);
}

TEST_F(RuleLanguage, CasesNestInRulesAndInFunctions) {
    const std::string text =
        "f(x) = case x < 2: case x == 0: \"a\" else: \"b\" case x % 2 == 0: \"c\" else: \"d\"\n"
        "Lot --> A(0) A(1) A(2) A(3)\n"
        "A(x) --> case x < 2: case x == 0: print(f(x)) else: print(f(x) + 1) else: print(f(x) + 2)";
    EXPECT_THAT(printed(text), ElementsAre("a", "b1", "c2", "d2"));
}

TEST_F(RuleLanguage, PercentagesHaveTheirShares) {
    const Notes notes = model(
                            "attr share = 30\nf = 10%: \"a\" (share)%: \"b\" else: \"c\"\n"
                            "Lot --> split(x) { 0.001: A report(\"f\", f) }*\n"
                            "A --> 20%: report(\"r\", 1) share%: report(\"s\", 1) else: NIL")
                            .notes;
    for (const auto& [key, share] : std::map<std::string, double>{
             {"f.a", 0.1}, {"f.b", 0.3}, {"f.c", 0.6}, {"r", 0.2}, {"s", 0.3}}) {
        EXPECT_NEAR(notes.reports.at(key) / 10'000, share, 0.02) << key;
    }
}

TEST_F(RuleLanguage, AnAttributeIsDrawnOnceAndAFunctionEachTime) {
    const auto lines =
        printed("attr a = rand(9) f = rand(9)\nLot --> print(a) print(a) print(f) print(f)");
    EXPECT_EQ(lines[0], lines[1]);
    EXPECT_NE(lines[2], lines[3]);
    EXPECT_EQ(printed("attr b = rand() attr a = rand(9)\nLot --> print(b) print(a)")[1], lines[0]);
}

TEST_F(RuleLanguage, AnAttributeReadsTheLotAndARuleItsOwnShape) {
    EXPECT_THAT(printed("attr a = geometry.area\nLot --> extrude(2) t(1, 0, 0) r(0, 30, 0) "
                        "print(a) print(geometry.area()) "
                        "print(geometry.volume) print(scope.tx) print(scope.ry) "
                        "print(geometry.nVertices) print(density)"),
                ElementsAre("60", "184", "120", "1", "30", "8", "0.5"));
}

TEST_F(RuleLanguage, ImportsHaveTheirOwnNamesAndTakeTheImportersAttributes) {
    files["a.cga"] = "attr h = 1 attr k = 2 const c = 3\nShow --> print(h + \",\" + k + \",\" + c)";
    const std::string own =
        "attr h = 7 attr k = 8 const c = 9\nLot --> a.Show print(a.c)\nimport a : \"a.cga\"";
    EXPECT_THAT(printed(own), ElementsAre("7,8,3", "3"));
    EXPECT_EQ(printed(own + "()")[0], "1,2,3");
    EXPECT_EQ(printed(own + "(h, k = h + c)")[0], "1,16,3");
    EXPECT_THAT(examineRules(own).errors, testing::IsEmpty());
}

TEST_F(RuleLanguage, FaultsNameTheirPlaceAndTheirCause) {
    files = {{"bad.cga", "\nA --> extrude(1 / 0)"}, {"loop.cga", "import a : \"loop.cga\""}};
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Lot -->\n  extrude(3) split(y) { 1: A }}", "line 2, column 31: “}” does not belong"},
        {"Lot -->\n scatter(surface, 3, uniform) { A }",
         "line 2, column 2: “scatter” is not in the subset"},
        {"Lot --> print(comp.sel)", "“comp.sel” is not in the subset"},
        {"Lot --> cleanupGeometry", "“cleanupGeometry” is not in the subset"},
        {"Lot --> comp(e) { all: A }", "“comp(e)” is not in the subset"},
        {"Lot --> extrud(3)", "there is no operation or rule “extrud”"},
        {"Lot --> t(1, 2)", "for “t” must be 3, not 2"},
        {"Lot --> A(1)\nA --> B", "for “A” must be 0, not 1"},
        {"Lot --> extrude(\"a\")", "in the rule “Lot”, “a” has text where a number"},
        {"Lot --> 60%: A 50%: B else: C", "add up to 110"},
        {"Lot --> case 1: A", "“else” is missing"},
        {"Lot --> extrude(top)", "“top” selects faces"},
        {"Lot --> color(\"red\")", "“red” is not a colour"},
        {"Lot --> roofHip(90)", "from 0 up to 90"},
        {"Lot --> i(\"none.obj\")", "there is no file “none.obj”"},
        {"attr a = 1\nLot --> set(a, 2)", "“a” cannot be set"},
        {"attr a = b attr b = a\nLot --> extrude(a)", "nests calls more than 200"},
        {"A --> B\nA --> C", "line 2, column 1: “A” is defined twice"},
        {"A(x) --> B", "“A” cannot start"},
        {"// nothing", "a rule such as"},
        {"import b : \"bad.cga\"\nLot --> b.A",
         "line 2 of bad.cga, column 15: “1 / 0” divides by zero"},
        {"import b : \"bad.cga\"\nLot --> b.Z", "there is no operation or rule “b.Z”"},
        {"import a : \"loop.cga\"\nLot --> A", "imports itself"},
        {"Lot --> Annex\nAnnex --> Annex Annex",
         "in the rule “Annex”, rules and blocks are nested"},
        {"Lot --> split(x) { 1e-9: A }*", "in the rule “Lot”, the split would make"},
        {"Lot --> A(40)\nA(n) --> case n > 0: A(n - 1) A(n - 1) else: NIL",
         "in the rule “A”, one lot would have more than 3000000"}};
    for (const auto& [text, words] : cases) {
        EXPECT_THAT(fault(text), HasSubstr(words)) << text;
    }
}

TEST_F(RuleLanguage, WhatHasNoEffectIsNamedWithItsLine) {
    const std::string text =
        "Lot -->\n set(material.shininess, 3)\n color(1, 0, 0, 0.5)\n projectUV(2)\n "
        "texture(\"none.png\")";
    EXPECT_THAT(readRules(text, library()).warnings.at(0).english(),
                AllOf(HasSubstr("line 2"), HasSubstr("material.shininess")));
    EXPECT_THAT(examineRules("Lot --> Extrude(3)").warnings.at(0).reason.english(),
                HasSubstr("“Extrude”"));
    std::vector<std::string> warnings;
    std::ranges::transform(model(text).notes.warnings, std::back_inserter(warnings),
                           &Message::english);
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("line 3"), HasSubstr("opacity")),
                                      AllOf(HasSubstr("line 4"), HasSubstr("UV set")),
                                      AllOf(HasSubstr("line 5"), HasSubstr("none.png"))));
}

TEST_F(RuleLanguage, EachFaultyDeclarationIsMarked) {
    EXPECT_EQ(examineRules("f = 1 +\nA --> t(1,\nB --> split(q) {\nC --> D").errors.size(), 3);
}

TEST_F(RuleLanguage, AnnotationsShapeTheControls) {
    const Outline outline = examineRules(
        "@Group(\"Size\") @Range(min=1, max=9) @Distance @Order(2) attr h = -2\n@Hidden attr x = "
        "1\n"
        "@Enum(\"a\", \"b\") @Order(1) @Description(\"Which\") attr e = \"b\"\nattr t = true attr "
        "c = \"#ff0000\" attr r = rand()\nA --> B");
    ASSERT_EQ(outline.constants.size(), 5);
    EXPECT_EQ(outline.constants[4].formula, "rand()");
    EXPECT_THAT(outline.constants[0].choices, ElementsAre("\"a\"", "\"b\""));
    EXPECT_EQ(outline.constants[0].description, "Which");
    EXPECT_EQ(std::get<double>(outline.constants[1].value), -2);
    EXPECT_EQ(outline.constants[1].range, std::pair(1.0, 9.0));
    EXPECT_TRUE(std::get<bool>(outline.constants[2].value));
    EXPECT_EQ(std::get<Vec3>(outline.constants[3].value), Vec3(1, 0, 0));
    EXPECT_THAT(outline.constants, Each(testing::Field(&Outline::Constant::group, "Size")));
}

const std::string facades =
    "Lot --> extrude(30) comp(f) { side: Wall }\nWall --> split(y) { 3: split(x) { 2: Window }* "
    "}*\n";

TEST_F(RuleLanguage, RepeatedPartsBecomeInstancesThatLieWhereTheirGeometryWould) {
    const std::string window = "Window --> split(x) { 0.5: A. | 1: extrude(0.2) B. | ~1: A. }";
    const Model made = model(facades + window);
    const ModelMeshes meshes = meshesOf(std::array{&made}, 8, context);
    ASSERT_EQ(meshes.instances->copies.size(), 160);
    const Mesh copies = meshOf(*meshes.instances, context);

    // Reading its place keeps it from being a part.
    const Mesh plain = mesh(facades + window + " print(scope.tx)");
    ASSERT_EQ(copies.positions.size(), plain.positions.size());
    for (std::size_t index = 0; index < plain.positions.size(); ++index) {
        ASSERT_LT((copies.positions[index] - plain.positions[index]).norm(), 1e-4);
    }
}

TEST_F(RuleLanguage, PartsThatReadTheirNumberOrChanceStillDiffer) {
    EXPECT_NEAR(area(facades + "Window --> case split.index == 0: split(x) { ~1: A. } else: NIL"),
                4 * 10 * 6, 1e-3);
    EXPECT_THAT(area(facades + "Window --> 50%: split(x) { ~1: A. } else: NIL"),
                AllOf(testing::Gt(360), testing::Lt(600)));
}

TEST_F(RuleLanguage, FromAfarAWallIsOneFaceOfItsMeanColour) {
    const Model made =
        model(facades + "Window --> split(x) { ~1: color(1, 0, 0) A. | ~1: color(0, 0, 1) A. }");
    const Mesh rough = roughMeshOf(std::array{&made}, context);
    EXPECT_EQ(rough.triangles.size(), 8);
    EXPECT_TRUE(rough.materials.at(0).colour.isApprox(Vec3f(0.5, 0, 0.5), 0.01F));
}

TEST_F(RuleLanguage, ATraceLeadsFromTheLotToTheFaceThatARayMeets) {
    const Library own = library();
    const RuleSet rules = readRules(facades, own);
    const Trace trace =
        Deriver(rules, Dependencies(rules), own, context).trace({oblong}, {{5, 4, 20}, {0, 0, -1}});
    ASSERT_EQ(trace.stops.size(), 3);
    EXPECT_EQ(rules.rules[trace.stops[2].rule].name, "Window");
    EXPECT_THAT(trace.stops[2].piece, ElementsAre(2, 5));
    EXPECT_TRUE(trace.face.at(0).isApprox(Vec3(4, 3, 6)));
}

}  // namespace
}  // namespace formwright::cga
