#include "geometry/formats/text_encoding.h"

#include <gmock/gmock.h>

namespace formwright {
namespace {

std::string decoded(std::string_view bytes) {
    return std::string(DecodedText(bytes).view());
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

TEST(DecodedText, DropsByteOrderMarksAndNoBreakSpaces) {
    EXPECT_EQ(decoded("\uFEFFv 1"), "v 1");
    EXPECT_EQ(decoded("\uFEFFv 1\n\uFEFFv\u00A02"), "v 1\nv 2");
}

TEST(DecodedText, ReadsUtf16InEitherOrderWithOrWithoutAMark) {
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(decoded(utf16(u"\uFEFFo Würfel €𝄞\r", bigEndian)), "o Würfel €𝄞\n");
        EXPECT_EQ(decoded(utf16(u"o Würfel €𝄞\n", bigEndian)), "o Würfel €𝄞\n");
    }
}

TEST(DecodedText, EndsALineAtALoneCarriageReturn) {
    EXPECT_EQ(decoded("a\r\rb\r\nc\r"), "a\n\nb\r\nc\n");
}

TEST(DecodedText, DoesNotCopyPlainText) {
    const std::string_view bytes = "a\r\nb\n";
    EXPECT_EQ(DecodedText(bytes).view().begin(), bytes.begin());
}

TEST(ToUtf8, TakesWhatIsNotUtf8ForLatin1) {
    EXPECT_EQ(toUtf8("grün"), "grün");
    EXPECT_EQ(toUtf8("gr\xFCn"), "grün");
    EXPECT_EQ(toUtf8("\xC0\xAF"), "À¯");
    EXPECT_EQ(toUtf8("\xED\xA1\xA1"), "í¡¡");
}

TEST(Excerpt, IsClippedBetweenCharacters) {
    const std::string start(31, 'a');
    EXPECT_EQ(excerpt(start + "üü"), start + "…");
    EXPECT_EQ(excerpt("a\x1B"), "a?");
}

}  // namespace
}  // namespace formwright
