#include <gmock/gmock.h>

#include "geometry/lsystems/derivation.h"
#include "geometry/lsystems/fractint.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Derivation derived(const std::string& text, int iterations = 1, std::uint64_t seed = 1) {
    return derive(readLsystem(text), {iterations, seed}, Context());
}

std::string wordOf(const std::string& text, int iterations = 1) {
    return derived(text, iterations).generations.back().start;
}

void expectError(const std::string& text, const std::string& reason, int iterations = 1) {
    EXPECT_THAT([&] { derived(text, iterations); }, ThrowsMessage<Error>(HasSubstr(reason)))
        << text;
}

TEST(LsystemText, ReadsAlikeHoweverItWasPasted) {
    for (const char* text :
         {"axiom: X\nangle: 25\nX -> F[+X]-X\nF -> FF",
          "variables : X F\nconstants: + − [ ]\nstart  : X\nrules  : (X → F[ +X]−\n   X), (F → "
          "FF)\nangle  : 25°",
          "n=2, δ=25◦\nX\nX→F[+X]–X\nF −→ FF",
          "// my plant\n#define N 2\nderivation length: N\nseed: 3\nangle: 25\nstart: X {the first "
          "string}\n"
          "Replacement rules:\nX -> F[+X]-X // grow the stem\nF -> FF",
          "ω : X\np₁: X : * → F[+X]−X\np₂: * < F > *\n   → FF\nδ = 25",
          "/* cpfg */\n#define TURN 25\nLsystem: 1\nAngle: TURN\nAxiom: X\nX --> F[+X]-X\nF --> "
          "FF\nendlsystem",
          "Premise X\r\nAngle 25 # degrees\r\nRule 1: X=F[+X]-X\r\nRule 2: F=FF\r\n",
          "```\nstart = X\nangle = 25\nrules: {X => F[+X]-X; F ::= FF}\n```",
          "# A remark.\naxiom: X\nrules:\n  X -> F[+X]\n  -X, F -> FF,\nangle: 25"}) {
        EXPECT_EQ(wordOf(text, 2), "FF[+F[+X]-X]-F[+X]-X") << text;
        EXPECT_EQ(derived(text).angle, 25) << text;
    }
}

TEST(LsystemText, TellsArrowsFromSigns) {
    EXPECT_EQ(wordOf("axiom: +-\n+ -> -\n- -> +"), "-+");
    EXPECT_EQ(wordOf("axiom: -\n-->+"), "+");
    EXPECT_EQ(wordOf("axiom: A(1)A(2)A(3)\nA(x):x<=1=B\nA(x):x==2=C(x>=2)"), "BC(1)A(3)");
    EXPECT_EQ(wordOf("axiom: A\nA -> ∧’//F"), "^'//F");
    EXPECT_EQ(wordOf("axiom: ABC\nA ->\nB -> ε"), "C");
}

TEST(LsystemText, ARuleCanBeForALongName) {
    EXPECT_EQ(wordOf("axiom: Apex(1)\nApex(x) -> FlApex(2*x)\nFl -> FlFl", 2), "FlFlFlApex(4)");
    EXPECT_EQ(derived("axiom: Apex(1)\nApex(x) -> Apex(x)").generations.back().modules, 1);
}

TEST(LsystemText, ARuleOfLongNamesRunsOverLines) {
    EXPECT_EQ(wordOf("axiom: plant\nplant -> F\n[ - leaf ] plant\nleaf -> F"), "F[-leaf]plant");
}

TEST(LsystemText, WarnsOfLikelySlips) {
    const auto warningOf = [](const char* text) {
        return readLsystem(text).warnings.at(0).english();
    };
    EXPECT_THAT(warningOf("axiom: X\nX -> F[+X]\nF - FF"),
                HasSubstr("line 3, column 1: this line has no arrow"));
    EXPECT_THAT(warningOf("axiom: A(1)\nA(x, y) -> F(x)"),
                HasSubstr("nothing makes a “A” with 2 parameters"));
    EXPECT_THAT(warningOf("axiom: A\nA -> F[+A"), HasSubstr("do not pair up"));
}

TEST(LsystemText, ErrorsSayWhere) {
    expectError("axiom: +F(\"a\")", "line 1, column 9: “F” has text");
    expectError("axiom: A(1)\n\nA(x) → F(x*wdith)", "line 3, column 12: “wdith” is not defined");
    expectError("axiom: F\nF -> F★", "line 2, column 7: “★” cannot be a symbol");
    expectError("axiom: F\nF -> FF\nwhere F means draw",
                "line 3, column 1: “where F means draw” is neither");
    expectError("axiom: F\nangel: 20", "line 2, column 1: “angel: 20”");
    expectError("F -> FF", "there is no axiom");
    expectError("axiom: F\n-> F", "one symbol before its arrow");
    expectError("axiom: A(0)\nA(x) -> F(1/x)", "line 2, column 11: “1/x” divides by zero");
}

TEST(LsystemText, TheOutlineHasEveryErrorAndEachPlainConstant) {
    const std::string text =
        "const A = −2 [-5, 5]\nconst B = A * 2\n#define C \"#ff0000\"\naxiom: F(p)\nF -> F(q)";
    Outline outline;
    readLsystem(text, outline);
    EXPECT_EQ(outline.errors.size(), 2);
    ASSERT_EQ(outline.constants.size(), 2);
    const auto [start, end] = outline.constants[0].literal;
    EXPECT_EQ(text.substr(start, end - start), "−2");
    EXPECT_EQ(outline.constants[0].range, std::pair(-5.0, 5.0));
    EXPECT_EQ(std::get<Vec3>(outline.constants[1].value), Vec3(1, 0, 0));
}

TEST(LsystemText, WarnsOfARuleThatCanNeverApply) {
    const Lsystem system = readLsystem("axiom: A\nA -> B\nC < A -> D\nB -> A : 1\nB -> C : 1");
    ASSERT_EQ(system.warnings.size(), 1);
    EXPECT_THAT(system.warnings[0].english(),
                HasSubstr("line 3, column 1: this rule is never used"));
}

TEST(Rewriting, GenerationsGrowAsFibonacciNumbers) {
    std::vector<std::size_t> sizes;
    std::ranges::transform(derived("axiom: A\nA -> B\nB -> AB", 7).generations,
                           std::back_inserter(sizes), &Generation::modules);
    EXPECT_THAT(sizes, ElementsAre(1, 1, 2, 3, 5, 8, 13, 21));
}

TEST(Rewriting, AModuleMatchesOnItsLetterAndItsNumberOfParameters) {
    EXPECT_EQ(wordOf("axiom: A A(1) A(1,2) A(5)\nA(x) : x < 3 -> B(x+1, \"a\")"),
              "AB(2,\"a\")A(1,2)A(5)");
}

TEST(Rewriting, ContextsFollowTheBranches) {
    EXPECT_EQ(wordOf("axiom: S[A]+[[A]]A\nignore: +\nS < A -> X"), "S[X]+[[X]]X");
    EXPECT_EQ(wordOf("axiom: S[A]A\nA < A -> X"), "S[A]A");
    EXPECT_EQ(wordOf("axiom: A[A][B]B\nA > B -> X"), "X[A][B]B");
    EXPECT_EQ(wordOf("axiom: AB[CD[E]]F\nA > B[C]F -> X"), "XB[CD[E]]F");
    EXPECT_EQ(wordOf("axiom: AB[CD[E]]F\nA > B[C=]F -> X"), "XB[CD[E]]F");
    EXPECT_EQ(wordOf("axiom: AxyB\nconsider: AB\nA > B -> X"), "XxyB");
    EXPECT_EQ(wordOf("axiom: L(1)L(2)[Q(9)]M(3)R(4)\nL(a)L(b) < M(c) > R(d) -> M(a,b,c,d)"),
              "L(1)L(2)[Q(9)]M(1,2,3,4)R(4)");
    EXPECT_EQ(wordOf("axiom: BAAAA\nB < A -> B\nB -> A", 3), "AAABA");
}

TEST(Rewriting, TheCutTakesTheRestOfItsBranchInTheNextStep) {
    const std::string text = "axiom: P(1)[Q(2)CR(3)[S]]T(4)\nC -> %";
    EXPECT_EQ(wordOf(text, 1), "P(1)[Q(2)%R(3)[S]]T(4)");
    EXPECT_EQ(wordOf(text, 2), "P(1)[Q(2)]T(4)");
}

TEST(Rewriting, ChancesAreWeightsInAnyNotation) {
    for (const char* rules : {"A -> B : 0.25\nA -> : 0.75", "A (1) -> B\nA (3) ->",
                              "A .25-> B\nA 0.75 ->", "A ->(.2) B\nA ->(.6)"}) {
        const std::string text = "axiom: " + std::string(10'000, 'A') + "\n" + rules;
        const std::size_t count = derived(text).generations.back().modules;
        EXPECT_NEAR(count, 2500, 4 * std::sqrt(10'000 * 0.25 * 0.75)) << rules;
        EXPECT_EQ(derived(text).generations.back().modules, count);
        EXPECT_NE(derived(text, 1, 2).generations.back().modules, count);
    }
}

TEST(Rewriting, InterpretationLeavesTheWordAndDecompositionStaysInIt) {
    const Derivation result =
        derived("axiom: A\nA -> AB\ndecomposition:\nB -> CC\ninterpretation:\nC -> FFF", 2);
    EXPECT_EQ(result.generations.back().start, "ACCCC");
    EXPECT_EQ(result.word.symbols.size(), 13);
}

TEST(Rewriting, WhatWouldOutgrowTheLimitIsRefusedWithItsSize) {
    EXPECT_THAT([] { derived("axiom: F\nF -> FFFFFFFFFF", 12); },
                ThrowsMessage<LimitExceeded>(AllOf(HasSubstr("make 1000000000000 modules"),
                                                   HasSubstr("“iterations” to 7"))));
    expectError("axiom: F\nF -> FFF : 1\nF -> F : 1", "about 1073741824 modules", 30);
    expectError("axiom: F\nF -> FF", "at least 1e+300 modules", 1000);
    const std::string many(10'000, 'F');
    expectError("axiom: " + many + "\nF : 1 -> " + many, "make 100000000 modules");
}

TEST(Fractint, IsTranslatedSystemBySystem) {
    const std::string file =
        "comment { ; none\r\n}\r\nFirst { Angle 4\r\nAxiom F }\r\nSecond { ; a note\r\n "
        "angle=5;\r\n"
        " axiom x\r\n x=f@iq4\\10d\",\r\n X=c3|!g\r\n F=\r\n}\r\n";
    EXPECT_THAT(fractintNames(file), ElementsAre("First", "Second"));
    const std::string text = translateFractint(file, "SECOND");
    EXPECT_EQ(wordOf(text, 2), "@(0.5)\\(10)D'(3)|(144)!G");
    EXPECT_EQ(derived(text).angle, 72);
    EXPECT_THAT([&] { translateFractint(file, "Third"); },
                ThrowsMessage<InvalidInput>(HasSubstr("it has First, Second")));
    EXPECT_THAT([] { translateFractint("A {\nAxiom F\nwhat\n}"); },
                ThrowsMessage<InvalidInput>(HasSubstr("line 3")));
}

TEST(LsystemFaults, AFunctionWhoseHeadIsFaultyCannotBeCalled) {
    Outline outline;
    readLsystem("const f(a, b + 1\naxiom: F(f(1, 2))", outline);
    ASSERT_EQ(outline.errors.size(), 2);
    EXPECT_THAT(outline.errors[1].reason.english(), testing::HasSubstr("no function “f”"));
}

}  // namespace
}  // namespace formwright
