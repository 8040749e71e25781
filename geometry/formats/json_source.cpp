#include "geometry/formats/json_source.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

void requireShallow(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (quoted) {
            quoted = character != '"';
            i += character == '\\' ? 1 : 0;
        } else if (character == '"') {
            quoted = true;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if ((character == '[' || character == '{') && ++depth > maxJsonDepth) {
            throw InvalidInput(
                atLine(1 + std::ranges::count(text.substr(0, i), '\n'),
                       message("brackets are nested more than %1 deep").with(maxJsonDepth)));
        }
    }
}

std::string jsonTextOf(std::string_view bytes) {
    std::string text = toUtf8(DecodedText(bytes, DecodedText::Quoted::Keep).view());
    requireShallow(text);
    return text;
}

}  // namespace formwright
