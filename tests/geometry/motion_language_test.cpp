#include "geometry/motion/drawing.h"
#include "geometry/motion/marks.h"
#include "geometry/script/compiler.h"
#include "geometry/script/machine.h"
#include "tests/geometry/motion_fixture.h"

namespace formwright::mml {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class MotionLanguage : public MotionFixture {
protected:
    Vec3 vectorOf(const std::string& expression) {
        loadBall("position = " + expression, "");
        return place(0);
    }
};

TEST_F(MotionLanguage, NumbersComeOutAsOnTheMachineThatTheOtherLanguagesUse) {
    for (const std::string expression :
         {"1 + 2 * 3 ^ 2 - -4 / 8", "-7 % 3", "2 > 1 and not 3 <= 2 ? 5 : 6", "0 or 0 or 2",
          "(1 != 2) + (2 == 2) + (3 >= 4)", "clamp(7, 1, 3) + mix(2, 4, 0.25) + abs(-2)",
          "atan2(1, -1) + sqrt(2) * sin(30) + floor(-0.5) + min(1, 2) - max(3, 4)"}) {
        Program program{SourceText(expression)};
        Outline outline;
        Scanner scanner(program.source, program.source.whole());
        const Expression code = Compiler(program, outline).compile(scanner);
        EXPECT_NEAR(vectorOf("(" + expression + ", 0, 0)").x(),
                    Machine(program, {}, Random(1), context).number(code), 1e-4)
            << expression;
    }
}

TEST_F(MotionLanguage, VectorsAndColoursHaveTheUsualAlgebra) {
    EXPECT_EQ(vectorOf("2 * (1, 2, 3) - (1, 1, 1) / 2"), Vec3(1.5, 3.5, 5.5));
    EXPECT_EQ(vectorOf("cross((1, 0, 0), (0, 2, 0)) * length((3, 4, 0))"), Vec3(0, 0, 10));
    EXPECT_EQ(vectorOf("normalize((0, 0, 0))"), Vec3::Zero());
    EXPECT_THAT(vectorOf("mix(\"#ff0000\", hue(240), 0.25)"), IsWithin(1e-4, Vec3(0.75, 0, 0.25)));
    EXPECT_THAT(vectorOf("rotate((1, 0, 0), (0, 5, 0), 90)"), IsWithin(1e-6, Vec3(0, 0, -1)));
    EXPECT_NEAR(vectorOf("tilt((0, 0, 3), 60, 123)").z(), 0.5, 1e-6);
}

TEST_F(MotionLanguage, AConeIsFilledEvenly) {
    load("primitives p generate at start make 20000 p { position = cone((0, 2, 0), 60) }");
    const std::vector<float>& heights = all(0).columns[column::Position + 1];
    EXPECT_GE(std::ranges::min(heights), 0.4999);
    EXPECT_NEAR(std::ranges::count_if(heights, [](float y) { return y > 0.75; }), 10000, 300);
}

TEST_F(MotionLanguage, AConstantIsDrawnOnceForAllAndAFunctionAtEachCall) {
    load(R"(const ONCE = rand()  const draw() = rand()
            primitives p generate every 1 make 2 p { position = (ONCE, draw(), draw()) })");
    EXPECT_EQ(place(1, 0, 0).x(), place(1, 0, 3).x());
    EXPECT_NE(place(1, 0, 0).y(), place(1, 0, 1).y());
    EXPECT_NE(place(1, 0, 0).y(), place(1, 0, 0).z());
}

TEST_F(MotionLanguage, StatementsRunInOrderUnderTheirConditions) {
    load(R"(primitives p { heat: number = 10 * index; way: vector }
            generate at start make 3 p {
                let half = heat / 2
                if index == 0 { way.x = 1 } else if half < 7 { way.y = 1 / index } else { way.z = 1 }
                position = way  position *= 2 })");
    EXPECT_EQ(place(0, 0, 0), Vec3(2, 0, 0));
    EXPECT_EQ(place(0, 0, 1), Vec3(0, 2, 0));
    EXPECT_EQ(place(0, 0, 2), Vec3(0, 0, 2));
}

TEST_F(MotionLanguage, AnAttributeMayShareItsNameWithABuiltInVerbsParameter) {
    load(R"(primitives p { strength: vector = (1, 2, 3), way: number = 5 }
            generate at start make p
            motion p: gravity(strength = 2), wind(grip = 0))");
    EXPECT_THAT(place(1), IsWithin(1e-5, Vec3(0, -1, 0)));
    EXPECT_EQ(all(1).vector(column::FirstOwn, 0), Vec3f(1, 2, 3));
}

TEST_F(MotionLanguage, RulesMakeGenerationsAtTheStartAndOverTime) {
    load(R"(primitives node, tick, stream, late { life = 0.5 }, ghost
            generate at start make node
                     node at birth if generation < 4 make 3 node
                     every 0.3 make 2 tick
                     per second make 7 stream
                     tick at 1 if index == 0 make late
                     late at death make ghost)");
    EXPECT_EQ(all(0).size(), 1 + 3 + 9 + 27 + 81);
    EXPECT_EQ(all(3, 1).size(), 22);
    EXPECT_EQ(all(3 - 1 / 48.0, 2).size(), 21);
    EXPECT_EQ(all(1 - 1 / 48.0, 3).size(), 0);
    EXPECT_EQ(all(1, 3).size(), 1);
    EXPECT_EQ(all(1.5, 4).size(), 1);
}

TEST_F(MotionLanguage, AJointWithoutATipGoesOnAsItsParentDoes) {
    load("primitives b jointed generate at start make b  b at birth if generation < 2 make b");
    EXPECT_EQ(place(1, 0, 2), Vec3(0, 3, 0));
}

TEST_F(MotionLanguage, APrimitiveReadsItsParentAndItsChildrenWhileOthersDie) {
    load(R"(primitives hen { life = index == 0 ? 0.5 : 9, position.x = 10 * index }
                       chick { position.y = 2 * index }
            generate at start make 3 hen
                     hen at birth make 1 + index chick
            motion hen: { colour = (children.count, children.position.y, chick.count) }
                   chick: { colour = (has_parent, parent.position.x, parent.index) })");
    EXPECT_EQ(all(1).vector(column::Colour, 1), Vec3f(3, 2, 6));
    EXPECT_EQ(all(1, 1).vector(column::Colour, 0).x(), 0);
    EXPECT_EQ(all(1, 1).vector(column::Colour, 1), Vec3f(1, 10, 1));
    EXPECT_EQ(all(1, 1).vector(column::Colour, 5), Vec3f(1, 20, 2));
}

TEST_F(MotionLanguage, RenderingChangesWhatIsDrawnAndNotWhatMoves) {
    load(R"(primitives p
            generate at start make 4 p { position.x = index }
            render each frame { let lift = 2 * time  report twice = 2 * p.count }
                   p: lines { position.y += lift  base = 0  if index == 1 { hide } }
                   p: instances(ball) { size = 3 }
                   p: tubes { base = position - (0, 1, 0) })");
    const std::vector<Drawing> drawings = draw(stage(), at(1), {});
    ASSERT_EQ(drawings.size(), 3);
    EXPECT_EQ(std::get<Polylines>(drawings[0].geometry).points.at(3), Vec3f(2, 2, 0));
    EXPECT_EQ(std::get<Instances>(drawings[1].geometry).copies.at(3).position, Vec3f(3, 0, 0));
    EXPECT_NEAR(volumeOf(std::get<Mesh>(drawings[2].geometry)), 4 * 0.025 * 0.025 * 2.83, 3e-4);
    EXPECT_THAT(reportsOn(stage(), at(1)), ElementsAre(8));
}

TEST_F(MotionLanguage, ManyColoursAreMergedIntoAFewThatAreNearThem) {
    load("primitives p generate at start make 5000 p { colour = hue(rand(360)) } render p: points");
    const Marks marks = marksOf(stage(), at(0), 0);
    EXPECT_LE(marks.shades.size(), maxShades);
    for (const Mark& mark : marks.all) {
        ASSERT_LT((marks.shades[mark.shade] - mark.colour).norm(), 0.2);
    }
}

TEST_F(MotionLanguage, RangedParametersAndTimesBecomeControls) {
    const Outline outline = examineMotion(R"(primitives p
        motion verb puff(power = 2 [0, 8], unused = 1) { force.y = power }
               p: puff(unused = 3), wind(speed = 4) from 1 to 2 fade 0.5)");
    std::vector<std::string> names;
    names.reserve(outline.constants.size());
    for (const Outline::Constant& constant : outline.constants) {
        names.push_back(constant.group + "/" + constant.name);
    }
    EXPECT_THAT(names, ElementsAre("puff/power", "p: puff/unused", "p: wind/speed", "p: wind/from",
                                   "p: wind/to", "p: wind/fade"));
    EXPECT_EQ(outline.constants[0].range, std::pair(0.0, 8.0));
    EXPECT_EQ(outline.constants[2].range, std::pair(0.0, 20.0));
    EXPECT_EQ(outline.periods.at(0).to, 2);
}

TEST_F(MotionLanguage, EachFaultNamesItsLineAndItsCause) {
    const std::string start = "primitives p\ngenerate at start make p\n";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"motion p: gravty", "no verb “gravty”; did you mean “gravity”?"},
             {"motion p: vortex(center = (0, 0, 0))", "did you mean “centre”?"},
             {"motion p: gravity drag", "verbs have commas"},
             {"render p: points glowing", "as in “drop: glowing points”"},
             {"render p: points { colour = #ff0000 }", "needs quotation marks"},
             {"at start 10 p", "not “10”"},
             {"every 0 make p", "a time of more than 0"},
             {"motion q: gravity", "“q” is not among"},
             {"motion p: gravity(strenght = 1)", "no parameter “strenght”"},
             {"motion p: gravity(strength = (0, 1, 0))", "a vector where a number"},
             {"motion p: { force = 3 }", "a number where a vector"},
             {"motion p: { size = length(2) }", "“length” has a number where a vector"},
             {"motion p: { age = 0 }", "“age” cannot be set"},
             {"motion p: { sise = 0 }", "“sise” is no attribute"},
             {"motion p: { size = nothing }", "“nothing” is not defined"},
             {"motion p: { hide }", "does not belong"},
             {"motion p: { size = 1\nrender", "never closed"},
             {"motion p: { size = sqrt(1 - time) }", "“size = sqrt(1 - time)” gives no finite"},
             {"motion p: drag(amount = 0 / 0)", "“drag” gives no finite"},
             {"p at birth make 2 p", "more than 2000000 primitives"},
             {"p every 0.02 make 3 p", "more than 2000000 primitives"},
             {"p at birth make p", "1000 generations"},
             {"const f(x) = f(x) motion p: { size = f(1) }", "none may use itself"},
             {"const size = 3", "has a meaning already"},
             {"at start make p from plant", "jointed"}}) {
        EXPECT_THAT(faultOf(start + text), AllOf(HasSubstr("line 3,"), HasSubstr(cause))) << text;
    }
    EXPECT_THAT(faultOf(start + "{ mass = -1 } motion p: gravity"), HasSubstr("has no mass"));
}

TEST_F(MotionLanguage, AFaultLeavesTheRestOfTheScriptReadable) {
    const Outline outline =
        examineMotion("primitives\n  a { size = }\n  b\nconst X = 2\ngenerate\n  at make b\n");
    EXPECT_EQ(outline.errors.size(), 2);
    EXPECT_EQ(outline.constants.size(), 1);
}

}  // namespace
}  // namespace formwright::mml
