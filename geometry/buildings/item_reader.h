#pragma once

#include "geometry/buildings/rules.h"
#include "geometry/script/compiler.h"

namespace formwright::cga {

inline constexpr int maxBlockDepth = 64;

/// What reading one rule needs of the rest.
struct RuleSetting {
    Compiler& compiler;
    const Program& program;
    const LocalNames& locals;

    /// The index of the rule that is called so.
    std::function<std::uint32_t(TextSpan name, std::size_t arity)> ruleFor;

    /// Whether a rule of that name is defined, or may be.
    std::function<bool(std::string_view name)> isRule;

    std::function<void(TextSpan span, const Message& cause)> warn;
};

/// Reads all that follows the arrow. Throws ScriptError.
void readItems(Scanner& scanner, const RuleSetting& setting, Rule& rule);

}  // namespace formwright::cga
