#pragma once

#include <cstddef>
#include <string_view>

#include "geometry/core/message.h"

namespace formwright {

/// Walks the text of a map, of a BSP file's entities or of a shader script: words between blanks,
/// text in quotes, and comments as in C++.
class Tokens {
public:
    explicit Tokens(std::string_view text) : text_(text) { pass(0); }

    bool atEnd() const { return at_ == text_.size(); }
    double shareRead() const { return atEnd() ? 1 : static_cast<double>(at_) / text_.size(); }

    /// That of the next word.
    std::size_t line() const { return line_; }

    /// The next word, with its quotes if it has any, or nothing at the end.
    std::string_view peek() const;
    std::string_view take();

    /// Passes this character if it comes next, whether a blank follows or not.
    bool accept(char bracket);

    /// Passes the rest of a block whose `{` is behind. A brace counts only as a word of its own,
    /// as some textures' names start with one. Returns false if the text ends first.
    bool passBlock();

    // These throw InvalidInput with the line and the cause.
    void expect(char bracket);
    double takeNumber();
    [[noreturn]] void failToFind(const Message& expected) const;

private:
    /// Moves on by so many characters, and then past blanks and comments.
    void pass(std::size_t length);
    std::size_t gapAt(std::size_t at) const;

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
};

std::string_view unquoted(std::string_view word);

}  // namespace formwright
