#include "geometry/script/scanner.h"

#include <cmath>

#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

Scanner::Scanner(const SourceText& source, TextSpan part, Syntax syntax)
    : source_(source), rest_(source.trimmed(part)), taken_(part.start), syntax_(syntax) {}

TextSpan Scanner::skip(std::size_t length) {
    const TextSpan passed{rest_.start, rest_.start + length};
    taken_ = passed.end;
    rest_ = source_.trimmed({passed.end, rest_.end});
    return passed;
}

bool Scanner::take(std::string_view sign) {
    return text().starts_with(sign) && !skip(sign.size()).empty();
}

bool Scanner::takeWord(std::string_view word) {
    return text().starts_with(word) && nameLength() == word.size() && take(word);
}

std::size_t Scanner::nameLength() const {
    const std::string_view rest = text();
    std::size_t length = 0;
    const auto startsWord = [rest](std::size_t at) {
        return at < rest.size() && (isLetter(rest[at]) || rest[at] == '_');
    };
    const auto goesOn = [&](std::size_t at) {
        return isDigit(rest[at]) ||
               (syntax_ != Syntax::Loose && rest[at] == '.' && startsWord(at + 1));
    };
    while (startsWord(length) || (length > 0 && length < rest.size() && goesOn(length))) {
        ++length;
    }
    return length;
}

TextSpan Scanner::takeName() {
    return nameLength() > 0 ? skip(nameLength()) : TextSpan{rest_.start, rest_.start};
}

std::optional<double> Scanner::takeNumber() {
    const std::string_view rest = text();
    const auto endOfRun = [rest](std::string_view signs, std::size_t from) {
        return std::min(rest.find_first_not_of(signs, from), rest.size());
    };
    std::size_t length = endOfRun("0123456789.", 0);
    if (length == 0) {
        return std::nullopt;
    }
    if (length < rest.size() && (rest[length] == 'e' || rest[length] == 'E')) {
        const std::size_t digits = endOfRun("+-", length + 1);
        length = endOfRun("0123456789", digits) > digits ? endOfRun("0123456789", digits) : length;
    }
    const std::string_view word = rest.substr(0, length);
    const std::optional<double> number = parseNumber(word);
    const TextSpan span = skip(length);
    if (!number || !std::isfinite(*number)) {
        source_.fail(span, number ? message("the number %1 is not finite").with(excerpt(word))
                                  : notANumber(word));
    }
    return number;
}

TextSpan Scanner::takeQuoted() {
    if (peek() != '"') {
        failExpecting(message("text in quotation marks"));
    }
    const std::size_t close = text().find_first_of("\"\n", 1);
    if (close == std::string_view::npos || text()[close] != '"') {
        source_.fail(skip(1), message("this “%1” is never closed").with("\""));
    }
    return skip(close + 1);
}

bool Scanner::isAtShare() const {
    Scanner ahead = *this;
    if (!isCga() || ahead.takeWord("case") || ahead.takeWord("else")) {
        return false;
    }
    ahead.skip(nameLength() > 0 ? nameLength()
                                : std::min(text().find_first_not_of("0123456789."), text().size()));
    if (ahead.take("(")) {
        for (int depth = 1; depth > 0 && !ahead.atEnd(); ahead.skip(1)) {
            depth += ahead.peek() == '(' ? 1 : ahead.peek() == ')' ? -1 : 0;
        }
    }
    return ahead.isAtShareEnd();
}

bool Scanner::isAtShareEnd() const {
    Scanner ahead = *this;
    return isCga() && ahead.take("%") && ahead.take(":");
}

TextSpan Scanner::next() const {
    if (isDigit(peek())) {
        return {rest_.start,
                rest_.start + std::min(text().find_first_not_of("0123456789."), text().size())};
    }
    return nameLength() > 0 ? TextSpan{rest_.start, rest_.start + nameLength()}
                            : source_.characterAt(rest_.start);
}

void Scanner::expect(std::string_view sign) {
    if (!take(sign)) {
        failExpecting(message("“%1”").with(sign));
    }
}

TextSpan Scanner::expectName() {
    if (nameLength() == 0) {
        failExpecting(message("a name"));
    }
    return takeName();
}

void Scanner::expectEnd() const {
    if (!atEnd()) {
        source_.fail(next(),
                     message("“%1” does not belong here").with(excerpt(source_.typed(next()))));
    }
}

void Scanner::failExpecting(const Message& wanted) const {
    if (atEnd()) {
        source_.fail({taken_ - (taken_ > 0 ? 1 : 0), taken_},
                     message("%1 is missing at the end").with(wanted));
    }
    source_.fail(next(),
                 message("expected %1, not “%2”").with(wanted, excerpt(source_.typed(next()))));
}

}  // namespace formwright
