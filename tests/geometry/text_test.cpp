#include "geometry/formats/text.h"

#include <cmath>

#include <gmock/gmock.h>

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

std::vector<std::pair<std::size_t, std::string>> linesOf(std::string_view text) {
    std::vector<std::pair<std::size_t, std::string>> found;
    for (LineReader lines(text); lines.next();) {
        found.emplace_back(lines.number(), lines.line());
    }
    return found;
}

TEST(Numbers, AreReadInEverySpelling) {
    for (const char* word : {"100", "+100", "100.", "1E2", "1.e+02", ".1e3", "1D2", "1000d-1"}) {
        EXPECT_EQ(parseNumber(word), 100) << word;
    }
}

TEST(Numbers, MustFillTheWord) {
    for (const char* word : {"", "+", "+-1", "1x", "1e", "1,5", "1.2.3", "0x10"}) {
        EXPECT_EQ(parseNumber(word), std::nullopt) << word;
    }
}

TEST(Numbers, MayBeNonFinite) {
    for (const char* word : {"nan", "-nan(ind)", "INF", "-1.#IND00", "1.#QNAN", "1e999"}) {
        EXPECT_FALSE(std::isfinite(Words(word).takeFloat())) << word;
    }
}

TEST(Numbers, WithADecimalCommaAreExplained) {
    EXPECT_THAT(notANumber("1,5").english(), HasSubstr("decimal comma"));
    EXPECT_EQ(notANumber("1,").english(), "“1,” is not a number");
}

TEST(Integers, DoNotOverflow) {
    EXPECT_EQ(parseInteger("+12"), 12);
    EXPECT_EQ(parseInteger("99999999999999999999"), std::nullopt);
}

TEST(LineReader, JoinsContinuedLinesAndKeepsCounting) {
    EXPECT_THAT(linesOf("a\\ \r\nb\r\n\nc\\"),
                ElementsAre(Pair(1, "a b"), Pair(3, ""), Pair(4, "c ")));
}

TEST(LineReader, DoesNotContinueAComment) {
    EXPECT_THAT(linesOf("# C:\\\nv"), ElementsAre(Pair(1, "# C:\\"), Pair(2, "v")));
}

TEST(Blocks, NeverPartAContinuedLine) {
    EXPECT_THAT(splitIntoBlocks("a\\\r\nb\\\nc\nde\nf", 1),
                ElementsAre("a\\\r\nb\\\nc\n", "de\n", "f"));
}

TEST(Words, EndAtAComment) {
    Words words(" \tone\t 2.5#three");
    EXPECT_EQ(words.take(), "one");
    EXPECT_EQ(words.takeFloat(), 2.5F);
    EXPECT_TRUE(words.empty());
}

TEST(Words, KeepSpacesAndHashesInAName) {
    EXPECT_EQ(Words("Material #25 # from Max").takeName(), "Material #25");
    EXPECT_EQ(Words("#ff0000").takeName(), "#ff0000");
    EXPECT_EQ(Words("# none").takeName(), "");
}

}  // namespace
}  // namespace formwright
