#include "geometry/formats/word_stream.h"

#include <optional>

#include "geometry/core/error.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

std::string_view WordStream::peek() {
    while (words_.empty() && !rest_.empty()) {
        const std::string_view next = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(next.size() + 1, rest_.size()));
        words_ = Words(next);
        ++line_;
    }
    return words_.empty() ? std::string_view() : words_.peek();
}

std::string_view WordStream::take() {
    if (peek().empty()) {
        throw InvalidInput(message("the file is cut short"));
    }
    return words_.take();
}

double WordStream::takeNumber() {
    const std::string_view word = take();
    if (const std::optional<double> number = parseNumber(word)) {
        return *number;
    }
    throw InvalidInput(notANumber(word));
}

Vec3 WordStream::takeVector() {
    const double x = takeNumber();
    const double y = takeNumber();
    return {x, y, takeNumber()};
}

std::int64_t WordStream::takeInteger() {
    const std::string_view word = take();
    if (const std::optional<std::int64_t> number = parseInteger(word)) {
        return *number;
    }
    throw InvalidInput(message("“%1” is not a whole number").with(excerpt(word)));
}

std::int64_t WordStream::takeCount() {
    const std::int64_t count = takeInteger();
    if (count < 0) {
        throw InvalidInput(message("a count cannot be %1").with(count));
    }
    return count;
}

}  // namespace formwright
