#include "geometry/core/message.h"

#include <gmock/gmock.h>

namespace formwright {
namespace {

TEST(Message, FillsItsArgumentsInTheOrderOfTheTemplate) {
    EXPECT_EQ(message("%2 of %1, %3").with(3, "two", 0.5).english(), "two of 3, 0.5");
}

TEST(Message, DoesNotExpandPlaceholdersInsideAnArgument) {
    EXPECT_EQ(message("%1 and %2 at 100%").with("%2", "b").english(), "%2 and b at 100%");
}

TEST(Message, TranslatesNestedTemplatesButNotNames) {
    const Message nested = message("%1: %2").with("empty", message("empty"));
    const auto german = [](const std::string& text) { return text == "empty" ? "leer" : text; };
    EXPECT_EQ(nested.render(german), "empty: leer");
}

}  // namespace
}  // namespace formwright
