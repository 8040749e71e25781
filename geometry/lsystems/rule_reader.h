#pragma once

#include "geometry/lsystems/alphabet.h"
#include "geometry/script/compiler.h"

namespace formwright {

/// Reads words and rules. Throws ScriptError.
class RuleReader {
public:
    RuleReader(const Program& program, Alphabet& alphabet, Compiler& compiler)
        : source_(program.source), alphabet_(alphabet), compiler_(compiler), program_(program) {}

    /// Declares the name that a rule is for, if it has several letters. Call it for every rule
    /// first.
    void preview(TextSpan rule);

    /// `left < symbol > right : condition -> successor : weight`.
    Rule readRule(TextSpan span);
    Successor readWord(TextSpan span, const LocalNames& names = {});

private:
    struct Parts {
        TextSpan left, symbol, right, condition, arrow, successor, weight;
    };

    Parts partsOf(TextSpan rule) const;
    std::vector<Symbol> readPattern(TextSpan span, LocalNames& names);
    std::optional<Expression> readValue(TextSpan span, const LocalNames& names);
    TextSpan takeName(Scanner& scanner);

    const SourceText& source_;
    Alphabet& alphabet_;
    Compiler& compiler_;
    const Program& program_;
};

}  // namespace formwright
