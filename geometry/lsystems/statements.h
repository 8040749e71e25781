#pragma once

#include "geometry/script/outline.h"

namespace formwright {

/// One setting or one rule of an L-system's text, which may span lines or share one.
struct Statement {
    enum class Type {
        Rule,
        Axiom,
        Angle,
        Ignore,
        Consider,
        Draw,
        Colours,
        Dialect,
        Iterations,
        Step,
        Seed,
        StepFactor,
        Definition,
        Productions,
        Decomposition,
        Interpretation,
        Remark,
        Unknown,
    };

    Type type;
    TextSpan key;  ///< Its keyword or its label, or empty.
    TextSpan body;
};

/// Blanks out the comments, and parts what is left.
std::vector<Statement> splitStatements(SourceText& source, Outline& outline);

/// The first arrow of any style. Empty if there is none.
TextSpan findArrow(const SourceText& source, TextSpan part);

/// The first or the last of these signs that is outside round brackets.
std::optional<std::size_t> findOutside(const SourceText& source, TextSpan part,
                                       std::string_view signs, bool last = false);

}  // namespace formwright
