#include "geometry/script/lanes/lowering.h"

#include "geometry/core/hash.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/script/builtins.h"

namespace formwright::lanes {

namespace {

constexpr int maxDepth = 200;

std::vector<Value> popped(std::vector<Value>& stack, std::size_t count) {
    std::vector<Value> top(stack.end() - static_cast<std::ptrdiff_t>(count), stack.end());
    stack.resize(stack.size() - count);
    return top;
}

/// `partAt` is asked once for a number, and for each axis of a vector in turn.
template <typename PartAt>
Value valueOf(bool isVector, const PartAt& partAt) {
    return isVector ? Value{{partAt(0), partAt(1), partAt(2)}, true} : Value::number(partAt(0));
}

}  // namespace

std::optional<int> axisOf(std::string_view name) {
    const bool hasOne = name.ends_with(".x") || name.ends_with(".y") || name.ends_with(".z");
    return hasOne ? std::optional(name.back() - 'x') : std::nullopt;
}

Lowering::Lowering(const Program& program, const Definitions& definitions, Builder& builder,
                   Scope everywhere, std::size_t& steps)
    : program_(program),
      definitions_(definitions),
      builder_(builder),
      everywhere_(std::move(everywhere)),
      steps_(steps) {}

Value Lowering::lower(Expression expression, const Scope& scope) {
    steps_ += expression.end - expression.first;
    const TextSpan whole = blamed(program_.spans[expression.end - 1]);
    if (++depth_ > maxDepth) {
        program_.source.fail(whole, message("definitions are nested more than %1 deep; none may "
                                            "use itself here")
                                        .with(maxDepth));
    }
    if (steps_ > maxLoweredSteps) {
        program_.source.fail(whole, message("with its calls written out, the script has more than "
                                            "%1 steps")
                                        .with(maxLoweredSteps));
    }
    Stack stack;
    for (std::uint32_t at = expression.first; at < expression.end;) {
        if (const auto [opcode, otherwise] = program_.code[at]; opcode == Opcode::JumpUnless) {
            // The first branch ends in a jump past the second.
            const std::uint32_t end = program_.code[otherwise - 1].operand;
            const Register condition = asNumber(stack.back(), program_.spans[at]);
            const Value ifTrue = lower({at + 1, otherwise - 1}, scope);
            stack.back() = select(condition, ifTrue, lower({otherwise, end}, scope));
            at = end;
        } else {
            const Value result = step(at++, stack, scope);
            stack.push_back(result);
        }
    }
    --depth_;
    return stack.back();
}

Register Lowering::number(Expression expression, const Scope& scope) {
    return asNumber(lower(expression, scope), program_.spans[expression.end - 1]);
}

Value Lowering::step(std::uint32_t at, Stack& stack, const Scope& scope) {
    const auto [opcode, operand] = program_.code[at];
    const TextSpan span = program_.spans[at];
    const Value zero = Value::number(builder_.literal(0));
    switch (opcode) {
    case Opcode::Literal:
        return literal(at);
    case Opcode::AdmittedName:
        return variable(span, scope);
    case Opcode::AdmittedCall:
        return call(span, popped(stack, operand));
    case Opcode::Builtin:
        return builtin(operand, popped(stack, builtins()[operand].arity));
    case Opcode::Negate:
        return combine(Operation::Subtract, zero, popped(stack, 1)[0]);
    case Opcode::Not:
        return combine(Operation::Equal, zero, Value::number(asNumber(popped(stack, 1)[0], span)));
    case Opcode::Vector: {
        const Stack parts = popped(stack, 3);
        return valueOf(true, [&](int axis) { return asNumber(parts[axis], span); });
    }
    default:
        const Stack sides = popped(stack, 2);
        return operate(at, sides[0], sides[1]);
    }
}

Value Lowering::literal(std::uint32_t at) {
    const Scalar value = program_.literals[program_.code[at].operand];
    if (!isText(value)) {
        return Value::number(builder_.literal(static_cast<float>(value)));
    }
    const std::optional<Vec3> colour = parseColour(program_.texts.spelling(value));
    if (!colour) {
        program_.source.fail(program_.spans[at], notAColour(program_.texts.spelling(value)));
    }
    return valueOf(true,
                   [&](int axis) { return builder_.literal(static_cast<float>((*colour)[axis])); });
}

Value Lowering::operate(std::uint32_t at, const Value& left, const Value& right) {
    const Opcode opcode = program_.code[at].opcode;
    if (isComparison(opcode) && (left.isVector || right.isVector)) {
        failSort(program_.spans[at], false);
    }
    return combine(static_cast<Operation>(opcode), left, right);
}

Value Lowering::combine(Operation operation, const Value& left, const Value& right) {
    return valueOf(left.isVector || right.isVector, [&](int axis) {
        return builder_.apply(operation, {left.parts[axis], right.parts[axis]});
    });
}

Value Lowering::select(Register condition, const Value& ifTrue, const Value& ifFalse) {
    return valueOf(ifTrue.isVector || ifFalse.isVector, [&](int axis) {
        return builder_.select(condition, ifTrue.parts[axis], ifFalse.parts[axis]);
    });
}

Value Lowering::builtin(std::uint32_t index, const Stack& arguments) {
    return valueOf(std::ranges::any_of(arguments, &Value::isVector), [&](int axis) {
        std::vector<Register> parts;
        parts.reserve(arguments.size());
        for (const Value& argument : arguments) {
            parts.push_back(argument.parts[axis]);
        }
        return builder_.builtin(index, parts);
    });
}

Value Lowering::call(TextSpan span, const Stack& arguments) {
    const std::string_view name = program_.source.plain(span);
    const auto own = definitions_.find(name);
    const auto usual = std::ranges::find(builtins(), name, &Builtin::name);
    const bool isOwn = own != definitions_.end() && own->second.parameters;
    if (!isOwn && name != "noise" && usual == builtins().end()) {
        program_.source.fail(span, message("there is no function “%1”").with(excerpt(name)));
    }
    const std::size_t arity = isOwn             ? own->second.parameters->size()
                              : name == "noise" ? 1
                                                : usual->arity;
    if (arguments.size() != arity) {
        program_.source.fail(span, message("the number of values for “%1” must be %2, not %3")
                                       .with(excerpt(name), arity, arguments.size()));
    }
    if (!isOwn) {
        const auto [x, y, z] = arguments[0].parts;
        return Value::number(builder_.apply(Operation::Noise, {x, y, z}));
    }
    const LocalNames& names = *own->second.parameters;
    const TextSpan outer = std::exchange(caller_, blamed(span));
    const Value result = lower(own->second.body, [&](std::string_view wanted) {
        const auto found = std::ranges::find(names, wanted);
        return found == names.end() ? std::nullopt
                                    : std::optional(arguments[found - names.begin()]);
    });
    caller_ = outer;
    return result;
}

Value Lowering::variable(TextSpan span, const Scope& scope) {
    const std::string_view name = program_.source.plain(span);
    if (const std::optional<Value> value = find(name, scope)) {
        return *value;
    }
    const std::optional<int> axis = axisOf(name);
    const auto whole = axis ? find(name.substr(0, name.size() - 2), scope) : std::nullopt;
    if (!whole) {
        program_.source.fail(blamed(span), message("“%1” is not defined").with(excerpt(name)));
    }
    if (!whole->isVector) {
        failSort(span, true);
    }
    return Value::number(whole->parts[*axis]);
}

std::optional<Value> Lowering::find(std::string_view name, const Scope& scope) {
    if (const std::optional<Value> value = scope ? scope(name) : std::nullopt) {
        return value;
    }
    const auto defined = definitions_.find(name);
    if (defined == definitions_.end() || defined->second.parameters) {
        return everywhere_(name);
    }
    if (!constants_.contains(name)) {
        const auto outer = std::exchange(builder_.draws, {Chance::Once, hashOf(name).low});
        const Value value = lower(defined->second.body, {});
        constants_.emplace(defined->first, value);
        builder_.draws = outer;
    }
    return constants_.at(name);
}

Register Lowering::asNumber(const Value& value, TextSpan span) const {
    if (value.isVector) {
        failSort(span, false);
    }
    return value.parts[0];
}

TextSpan Lowering::blamed(TextSpan span) const {
    return program_.source.inOwnText(span) == span ? span : caller_;
}

void Lowering::failSort(TextSpan span, bool wantsVector) const {
    const Message cause = wantsVector ? message("“%1” has a number where a vector is needed")
                                      : message("“%1” has a vector where a number is needed");
    program_.source.fail(blamed(span), cause.with(excerpt(program_.source.typed(blamed(span)))));
}

}  // namespace formwright::lanes
