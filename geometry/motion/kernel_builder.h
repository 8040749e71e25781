#pragma once

#include "geometry/motion/system.h"

namespace formwright::mml {

/// The columns of the attributes that a script declares. A name has the same ones in every type.
using OwnColumns = std::map<std::string_view, std::pair<std::uint32_t, bool>>;

/// Turns statements into one kernel. A name stands for the value that was last given to it, and
/// under an `if` that is a choice between two. Throws ScriptError.
class KernelBuilder {
public:
    using Value = lanes::Value;

    struct Variable {
        Value value;
        bool canBeSet = true;
        std::optional<std::uint32_t> column{};

        /// 1 in the lanes and the parts that a plain `=` has reached.
        std::optional<Value> isSet{};
    };

    using Variables = std::map<std::string_view, Variable>;

    /// Without a type it sees only what is the same for all primitives.
    KernelBuilder(const System& system, const OwnColumns& columns, std::optional<TypeId> type,
                  std::size_t& steps);

    Value literal(float number) { return Value::number(code.literal(number)); }
    Value zeroVector() { return {literal(0).parts, true}; }
    Value input(Source source, bool isVector = false);

    /// As they stand now.
    Value valueOf(Expression expression);
    Value numberOf(const std::optional<Expression>& expression, float otherwise);
    Value named(std::string_view name) { return *find(name); }

    void check(const Value& value, Register where, TextSpan blamed);

    /// In the lanes where `where` is true.
    void run(const Block& block, Register where);

    /// It stores the attributes whose variables have changed.
    Kernel finish(const std::vector<Value>& results, std::uint64_t salt);

    lanes::Builder code;
    lanes::Lowering lowering;
    Variables variables;
    std::vector<std::pair<std::string_view, Value>>* reports = nullptr;  ///< Set if allowed.

private:
    std::optional<Value> find(std::string_view name);
    std::optional<Value> everywhere(std::string_view name);
    std::optional<Value> attribute(Source::Of of, const std::vector<TypeId>& types,
                                   std::string_view name);
    std::optional<Value> derived(Source::Of of, const std::vector<TypeId>& types,
                                 std::string_view name);
    Value lengthOf(const Value& vector);
    void assign(const Statement& statement, Register where);
    void choose(const Statement& statement, Register where);
    [[noreturn]] void fail(TextSpan span, const Message& cause) const;

    const System& system_;
    const Script& script_;
    const OwnColumns& columns_;
    std::optional<TypeId> type_;
    std::vector<Source> sources_;
};

}  // namespace formwright::mml
