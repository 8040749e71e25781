#include "geometry/lsystems/remarks.h"

#include <algorithm>
#include <array>

#include "geometry/formats/text.h"

namespace formwright {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Of words after `//` or in braces that start the text, or 0. Both are symbols too.
std::size_t lengthOfAside(std::string_view rest) {
    constexpr std::size_t longest = 400;
    const std::string_view line =
        rest.substr(0, std::min(rest.substr(0, longest).find('\n'), longest));
    if (line.starts_with("// ")) {
        return isProse(line.substr(2)) ? line.size() : 0;
    }
    const std::size_t close = line.starts_with('{') ? line.find('}') : nowhere;
    const bool hasWordsAlone =
        close != nowhere && line.find_first_of("-.=") > close && isProse(line.substr(1, close - 1));
    return hasWordsAlone && line.substr(0, close).find_first_not_of("{fg ") != nowhere ? close + 1
                                                                                       : 0;
}

/// A `#` is a symbol too, and starts `#define` and `"#ff8800"`.
bool startsComment(std::string_view text, std::size_t at, bool startsLine) {
    const std::string_view rest = text.substr(at + 1);
    if (!startsLine) {
        return isBlank(text[at - 1]) && (rest.empty() || isBlank(rest.front()));
    }
    return std::ranges::none_of(std::array{"define", "ignore", "consider"},
                                [rest](const char* word) { return rest.starts_with(word); });
}

}  // namespace

bool isProse(std::string_view text) {
    int words = 0;
    std::size_t letters = 0;
    for (const char character : text) {
        words += letters >= 2 && (character == ' ' || character == ':');
        letters = character >= 'a' && character <= 'z' ? letters + 1 : 0;
    }
    return words > 0 && text.find_first_of("[]+&^/\\{}(") == nowhere;
}

void blankRemarks(SourceText& source, Outline& outline) {
    const std::string_view text = source.plain();
    const std::size_t lastClose = text.rfind("*/");
    bool startsLine = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        std::size_t length = 0;
        if (rest.starts_with("/*") && lastClose != nowhere && lastClose >= at + 2) {
            length = rest.find("*/", 2) + 2;
        } else if ((rest[0] == '#' && startsComment(text, at, startsLine)) ||
                   rest.starts_with("```")) {
            length = std::min(rest.find('\n'), rest.size());
        } else if (rest[0] == '/' || rest[0] == '{') {
            length = lengthOfAside(rest);
        }
        if (length > 0) {
            outline.tokens.push_back({{at, at + length}, Outline::Role::Comment});
            source.blankOut({at, at + length});
        }
        startsLine = text[at] == '\n' || (startsLine && isBlank(text[at]));
    }
}

}  // namespace formwright
