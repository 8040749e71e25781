#pragma once

#include "geometry/motion/syntax.h"

namespace formwright::mml {

/// Reads the words, expressions and statements that all sections share. Throws ScriptError.
class BlockReader {
public:
    BlockReader(Script& target, Outline& outline);

    bool takeKeyword(std::string_view word) { return compiler.takeKeyword(*scanner, word); }
    void expectKeyword(std::string_view word);

    /// A name that the script gives a meaning.
    TextSpan newName(Outline::Role role);

    /// The next name, which is left where it is.
    std::string_view nextWord() const;

    Expression expression() { return compiler.compile(*scanner); }

    /// Nothing unless the keyword comes next.
    std::optional<Expression> expressionAfter(std::string_view keyword);

    Statement statement();

    /// In braces. Empty if none comes next.
    Block optionalBlock();
    Block block();

    /// Calls `readItem` until the closing brace. Items may have commas or semicolons between them.
    void inBraces(const std::function<void()>& readItem);

    [[noreturn]] void failTwice(TextSpan name) const;

    Script& script;
    Compiler compiler;
    std::optional<Scanner> scanner;

private:
    Statement choice(std::size_t start);
    Statement assignment(std::size_t start);

    int depth_ = 0;
};

}  // namespace formwright::mml
