#include "geometry/script/comments.h"

namespace formwright {

std::size_t endOfQuoted(std::string_view text, std::size_t open) {
    return std::min(text.find_first_of("\"\n", open + 1), text.size() - 1) + 1;
}

void blankComments(SourceText& source, TextSpan file, Outline& outline) {
    const std::string_view text = source.plain().substr(0, file.end);
    for (std::size_t at = file.start; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool isBlock = rest.starts_with("/*");
        if (!isBlock && !rest.starts_with("//") && rest.front() != '#') {
            at = rest.front() == '"' ? endOfQuoted(text, at) : at + 1;
            continue;
        }
        const std::size_t close = isBlock ? text.find("*/", at + 2) : text.find('\n', at);
        if (isBlock && close == std::string_view::npos) {
            source.fail({at, at + 2}, message("this “%1” is never closed").with("/*"));
        }
        const TextSpan comment{at, isBlock ? close + 2 : std::min(close, text.size())};
        outline.tokens.push_back({comment, Outline::Role::Comment});
        source.blankOut(comment);
        at = comment.end;
    }
}

}  // namespace formwright
