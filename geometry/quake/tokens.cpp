#include "geometry/quake/tokens.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/vectors.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

std::string_view Tokens::peek() const {
    const std::string_view rest = text_.substr(at_);
    if (rest.starts_with('"')) {
        const std::size_t end = rest.find_first_of("\"\n", 1);
        return rest.substr(0, end < rest.size() && rest[end] == '"' ? end + 1 : end);
    }
    std::size_t length = 0;
    while (length < rest.size() && !isBlank(rest[length]) &&
           !rest.substr(length).starts_with("//")) {
        ++length;
    }
    return rest.substr(0, length);
}

std::string_view Tokens::take() {
    const std::string_view word = peek();
    pass(word.size());
    return word;
}

bool Tokens::accept(char bracket) {
    if (atEnd() || text_[at_] != bracket) {
        return false;
    }
    pass(1);
    return true;
}

bool Tokens::passBlock() {
    for (std::size_t depth = 1; !atEnd();) {
        const std::string_view word = take();
        depth += word == "{";
        depth -= word == "}";
        if (depth == 0) {
            return true;
        }
    }
    return false;
}

void Tokens::expect(char bracket) {
    if (!accept(bracket)) {
        failToFind(message("“%1”").with(std::string_view(&bracket, 1)));
    }
}

double Tokens::takeNumber() {
    std::size_t end = at_;
    while (end < text_.size() && !isBlank(text_[end]) && text_[end] != ')' && text_[end] != '(') {
        ++end;
    }
    const std::string_view word = text_.substr(at_, end - at_);
    if (word.empty() || isBinary(word)) {
        failToFind(message("a number"));
    }
    const std::optional<double> number = parseNumber(word);
    if (!number || !isUsablePosition(Vec3::Constant(*number))) {
        throw InvalidInput(
            atLine(line_, number ? unusableCoordinate(*number, word) : notANumber(word)));
    }
    pass(word.size());
    return *number;
}

void Tokens::failToFind(const Message& expected) const {
    if (atEnd()) {
        throw InvalidInput(
            atLine(line_, message("the file is cut short where %1 should be").with(expected)));
    }
    const Message wrong = message("“%1” stands where %2 should be").with(excerpt(peek()), expected);
    throw InvalidInput(atLine(line_, isBinary(peek()) ? binaryData() : wrong));
}

void Tokens::pass(std::size_t length) {
    at_ += length;
    for (std::size_t gap = gapAt(at_); gap > 0; gap = gapAt(at_)) {
        line_ += std::ranges::count(text_.substr(at_, gap), '\n');
        at_ += gap;
    }
}

std::size_t Tokens::gapAt(std::size_t at) const {
    const std::string_view rest = text_.substr(at);
    if (rest.starts_with("//")) {
        return std::min(rest.find('\n'), rest.size());
    }
    if (rest.starts_with("/*")) {
        return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    }
    return !rest.empty() && isBlank(rest.front()) ? 1 : 0;
}

std::string_view unquoted(std::string_view word) {
    if (word.starts_with('"')) {
        word.remove_prefix(1);
        word.remove_suffix(word.ends_with('"') ? 1 : 0);
    }
    return word;
}

}  // namespace formwright
