#include <gmock/gmock.h>

#include "geometry/script/compiler.h"
#include "geometry/script/machine.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Every line but the last is a definition. The input `x` is 3.
std::string valueOf(const std::string& text, std::uint64_t seed = 1,
                    const Context& context = Context()) {
    Program program{SourceText(text)};
    Outline outline;
    Compiler compiler(program, outline);
    compiler.addInput("x", {});
    std::size_t start = 0;
    for (std::size_t end = text.find('\n'); end != std::string::npos;
         end = text.find('\n', start)) {
        Scanner line(program.source, {std::exchange(start, end + 1), end});
        compiler.define(line);
    }
    Scanner last(program.source, {start, text.size()});
    const Expression expression = compiler.compile(last);
    last.expectEnd();
    Machine machine(program, std::array{3.0}, Random(seed), context);
    return machine.texts().spelling(machine.evaluate(expression));
}

void expectError(const std::string& text, const std::string& reason) {
    EXPECT_THAT([&] { valueOf(text); }, ThrowsMessage<ScriptError>(HasSubstr(reason))) << text;
}

TEST(Script, OperatorsBindAsInCpfg) {
    EXPECT_EQ(valueOf("1 + 2 * x - 8 / 4 / 2"), "6");
    EXPECT_EQ(valueOf("2^3^2"), "64");
    EXPECT_EQ(valueOf("-2^2"), "4");
    EXPECT_EQ(valueOf("2**-x + 7 % 4"), "3.125");
    EXPECT_EQ(valueOf("x > 2 & x <= 3 && !(x != 3) and not x = 4"), "1");
    EXPECT_EQ(valueOf("x < 1 ? 10 : x < 5 ? 20 : 30"), "20");
    EXPECT_EQ(valueOf("sin(90) + atan2(1, 1) + max(.5, 2e-1) + clamp(9, 0, x)"), "49.5");
    EXPECT_EQ(valueOf("2 × x − 1 ≥ 5"), "1");
}

TEST(Script, LogicStopsOnceItKnows) {
    EXPECT_EQ(valueOf("x == 3 || 1 / 0"), "1");
    EXPECT_EQ(valueOf("x == 4 && 1 / 0"), "0");
    EXPECT_EQ(valueOf("0 || x"), "1");
}

TEST(Script, TextsJoinAndCompare) {
    EXPECT_EQ(valueOf(R"("floor " + x / 2 + " – é")"), "floor 1.5 – é");
    EXPECT_EQ(valueOf(R"(("a" + "b" == "ab") + ("a" != "b") + ("3" == 3))"), "2");
    expectError(R"("a" * 2)", "has text where a number is needed");
    expectError(R"(max("a", 2))", "has text where a number is needed");
    expectError(R"("a" ? 1 : 2)", "has text where a number is needed");
}

TEST(Script, FunctionsSeeConstantsAndThemselves) {
    EXPECT_EQ(valueOf("ONE = 1\nf(n) = n < 2 ? ONE : n * f(n - 1)\n10 + f(x + 2)"), "130");
    EXPECT_EQ(valueOf("two() 2\ntwo() * two()"), "4");
}

TEST(Script, RandomNumbersFollowTheSeed) {
    EXPECT_EQ(valueOf("rand(2, 5)", 7), valueOf("rand(2, 5)", 7));
    EXPECT_NE(valueOf("rand(2, 5)", 7), valueOf("rand(2, 5)", 8));
    EXPECT_EQ(valueOf("rand() == rand()"), "0");
    EXPECT_EQ(valueOf("A = rand()\nB = rand()\n(A == A) + (A != B)"), "2");
}

TEST(Script, ErrorsGiveTheLineTheColumnAndTheName) {
    expectError("A = 1\nA − wdith", "line 2, column 5: “wdith” is not defined");
    expectError("sine(1)", "line 1, column 1: there is no function “sine”");
    expectError("min(1)", "for “min” must be 2, not 1");
    expectError("A = 1\nA = 2\nA", "line 2, column 1: “A” is defined twice");
    expectError("1 + 4 / (x - 3)", "column 5: “4 / (x - 3)” divides by zero");
    expectError("sqrt(-x)", "“sqrt(-x)” gives no finite number");
    expectError("(1 + 2", "“)” is missing");
    expectError("1 + §", "not “§”");
    expectError("\"open", "never closed");
    expectError("1e999", "not finite");
}

TEST(Script, IsBoundedInDepthAndText) {
    expectError(std::string(100'000, '('), "nested more than 64 deep");
    expectError(std::string(100'000, '-'), "nested more than 64 deep");
    expectError("f(n) = f(n + 1)\nf(0)", "nests calls more than 200 deep");
    expectError("f(s, n) = n ? f(s + s, n - 1) : s\nf(\"a\", 60)", "bytes of text");
}

TEST(Script, CanBeCancelled) {
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(
        valueOf("f(n) = n ? f(n - 1) + f(n - 1) : 1\nf(100)", 1, Context(stop.get_token())),
        Cancelled);
}

}  // namespace
}  // namespace formwright
