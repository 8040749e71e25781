#pragma once

#include <optional>

#include "geometry/script/source_text.h"

namespace formwright {

constexpr bool isLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

enum class Syntax {
    Loose,    ///< As in books on L-systems: `=`, `&`, `|` and words are operators too.
    Cga,      ///< Names may have dots, and values may be chosen by `case` or by percentages.
    Vectors,  ///< Loose, but names may have dots, and `(x, y, z)` is a value.
};

/// Reads a part of a script from the left. Blanks before a word or a sign are passed over.
class Scanner {
public:
    Scanner(const SourceText& source, TextSpan part, Syntax syntax = Syntax::Loose);

    bool isCga() const { return syntax_ == Syntax::Cga; }
    Syntax syntax() const { return syntax_; }
    const SourceText& source() const { return source_; }
    bool atEnd() const { return rest_.empty(); }

    /// What is left, from its first character that is no blank.
    TextSpan rest() const { return rest_; }
    std::string_view text() const { return source_.plain(rest_); }

    /// 0 at the end.
    char peek() const { return atEnd() ? '\0' : text().front(); }

    /// From there to the end of what was taken last.
    TextSpan since(std::size_t start) const { return {start, std::max(start, taken_)}; }

    TextSpan skip(std::size_t length);
    bool take(std::string_view sign);

    /// A name that is no longer than this word.
    bool takeWord(std::string_view word);

    /// Empty if no name comes next.
    TextSpan takeName();
    std::optional<double> takeNumber();

    /// With its quotation marks. Throws ScriptError.
    TextSpan takeQuoted();

    /// Whether a percentage and its colon come next, as in `30% :`.
    bool isAtShare() const;

    /// Whether just `% :` does.
    bool isAtShareEnd() const;

    /// These throw ScriptError.
    void expect(std::string_view sign);
    TextSpan expectName();
    void expectEnd() const;
    [[noreturn]] void failExpecting(const Message& wanted) const;

private:
    std::size_t nameLength() const;

    /// The next name, or else the next character.
    TextSpan next() const;

    const SourceText& source_;
    TextSpan rest_;
    std::size_t taken_;
    Syntax syntax_;
};

}  // namespace formwright
