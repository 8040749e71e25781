#pragma once

#include <functional>

#include "geometry/script/compiler.h"
#include "geometry/script/lanes/lane_code.h"

namespace formwright::lanes {

/// The most instructions of a script, with each call written out in full.
inline constexpr std::size_t maxLoweredSteps = 100'000;

/// A number, which is in all three registers, or a vector.
struct Value {
    std::array<Register, 3> parts;
    bool isVector;

    static Value number(Register only) { return {{only, only, only}, false}; }

    bool operator==(const Value&) const = default;
};

/// A function, or without parameters a constant.
struct Definition {
    std::optional<LocalNames> parameters;
    Expression body;
};

using Definitions = std::map<std::string_view, Definition>;

/// What a name stands for, if anything.
using Scope = std::function<std::optional<Value>(std::string_view name)>;

/// The axis of a name that ends in `.x`, `.y` or `.z`.
std::optional<int> axisOf(std::string_view name);

/// Turns the bytecode of a compiler that admitted every name into code for lanes. Operators and
/// builtins work on each part of a vector, and a colour is a vector. Throws ScriptError.
class Lowering {
public:
    /// Definitions see `everywhere`, and expressions their own scope before it. `steps` counts
    /// against the limit.
    Lowering(const Program& program, const Definitions& definitions, Builder& builder,
             Scope everywhere, std::size_t& steps);

    Value lower(Expression expression, const Scope& scope);

    /// Refuses a vector.
    Register number(Expression expression, const Scope& scope);

    Value combine(Operation operation, const Value& left, const Value& right);
    Value select(Register condition, const Value& ifTrue, const Value& ifFalse);

    /// The span itself, or if it is in included text what the script's own text called there.
    TextSpan blamed(TextSpan span) const;
    void enterFrom(TextSpan caller) { caller_ = blamed(caller); }

    /// For a value of the wrong sort.
    [[noreturn]] void failSort(TextSpan span, bool wantsVector) const;

private:
    using Stack = std::vector<Value>;

    Value step(std::uint32_t at, Stack& stack, const Scope& scope);
    Value literal(std::uint32_t at);
    Value operate(std::uint32_t at, const Value& left, const Value& right);
    Value builtin(std::uint32_t index, const Stack& arguments);
    Value call(TextSpan span, const Stack& arguments);
    Value variable(TextSpan span, const Scope& scope);
    std::optional<Value> find(std::string_view name, const Scope& scope);
    Register asNumber(const Value& value, TextSpan span) const;

    const Program& program_;
    const Definitions& definitions_;
    Builder& builder_;
    Scope everywhere_;
    std::size_t& steps_;
    std::map<std::string_view, Value> constants_;
    TextSpan caller_;
    int depth_ = 0;
};

}  // namespace formwright::lanes
