#include "geometry/script/lanes/lane_code.h"

#include <algorithm>
#include <bit>
#include <span>

#include "geometry/script/builtins.h"

namespace formwright::lanes {

namespace {

template <typename Arguments>
Instruction instructionFor(Operation operation, const Arguments& arguments) {
    Instruction instruction{operation, static_cast<std::uint8_t>(arguments.size())};
    std::ranges::copy(arguments, instruction.arguments.begin());
    instruction.isUniform = true;
    return instruction;
}

}  // namespace

Register Builder::add(Instruction instruction) {
    for (const Register argument : std::span(instruction.arguments).first(instruction.arity)) {
        instruction.isUniform = instruction.isUniform && code_.instructions[argument].isUniform;
    }
    const auto [found, isNew] = known_.try_emplace(instruction, code_.instructions.size());
    if (isNew) {
        code_.instructions.push_back(instruction);
    }
    return found->second;
}

bool Builder::is(Register value, float literal) const {
    const Instruction& instruction = code_.instructions[value];
    return instruction.operation == Operation::Literal &&
           std::bit_cast<float>(instruction.operand) == literal;
}

Register Builder::literal(float value) {
    return add({.operation = Operation::Literal,
                .operand = std::bit_cast<std::uint32_t>(value),
                .isUniform = true});
}

Register Builder::input(std::uint32_t index, bool isUniform) {
    return add({.operation = Operation::Input, .operand = index, .isUniform = isUniform});
}

/// What needs no instruction. A product with 0 is 0, whatever the other factor would have been.
std::optional<Register> Builder::shortCut(Operation operation, Register left, Register right) {
    using enum Operation;
    const auto either = [&](float value) { return is(left, value) || is(right, value); };
    const auto other = [&](float value) { return is(left, value) ? right : left; };
    const bool isZeroAndOne = either(0) && either(1);
    switch (operation) {
    case Add:
        return either(0) ? std::optional(other(0)) : std::nullopt;
    case Subtract:
        return left == right ? literal(0) : is(right, 0) ? std::optional(left) : std::nullopt;
    case Multiply:
        return either(0) ? literal(0) : either(1) ? std::optional(other(1)) : std::nullopt;
    case Divide:
        return is(right, 1) ? std::optional(left) : std::nullopt;
    case Less:
        return isZeroAndOne ? std::optional(right) : std::nullopt;
    case Greater:
        return isZeroAndOne ? std::optional(left) : std::nullopt;
    case Least:
    case Most:
        return left == right  ? left
               : isZeroAndOne ? std::optional(literal(operation == Most ? 1 : 0))
                              : std::nullopt;
    default:
        return std::nullopt;
    }
}

Register Builder::apply(Operation operation, std::initializer_list<Register> arguments) {
    const Register left = *arguments.begin();
    const Register right = *std::prev(arguments.end());
    if (const std::optional<Register> plain = shortCut(operation, left, right)) {
        return *plain;
    }
    if (operation == Operation::Power && is(right, 2)) {
        return apply(Operation::Multiply, {left, left});
    }
    return add(instructionFor(operation, arguments));
}

Register Builder::select(Register condition, Register ifTrue, Register ifFalse) {
    if (ifTrue == ifFalse || code_.instructions[condition].operation == Operation::Literal) {
        return is(condition, 0) ? ifFalse : ifTrue;
    }
    return apply(Operation::Select, {condition, ifTrue, ifFalse});
}

Register Builder::builtin(std::uint32_t index, const std::vector<Register>& arguments) {
    using enum Operation;
    const formwright::Builtin& function = builtins()[index];
    const std::vector<Register>& x = arguments;
    if (function.name == "min" || function.name == "max") {
        return apply(function.name == "min" ? Least : Most, {x[0], x[1]});
    }
    if (function.name == "clamp") {
        return apply(Least, {apply(Most, {x[0], x[1]}), x[2]});
    }
    if (function.name == "mix") {
        return apply(Add, {x[0], apply(Multiply, {apply(Subtract, {x[1], x[0]}), x[2]})});
    }
    if (function.name == "abs") {
        return apply(Most, {x[0], apply(Subtract, {literal(0), x[0]})});
    }
    if (function.name == "sqrt") {
        return apply(Root, {x[0]});
    }
    Instruction instruction = instructionFor(function.draw ? Draw : Builtin, arguments);
    instruction.operand = index;
    if (function.draw) {
        instruction.isUniform = draws.chance != Chance::EachLane;
        instruction.chance = draws.chance;
        instruction.salt = draws.nextSalt++;
    }
    return add(instruction);
}

void Builder::check(Register value, Register where, TextSpan blamed) {
    const Instruction& checked = code_.instructions[value];
    if (checked.operation == Operation::Input || is(value, 0)) {
        return;
    }
    Instruction instruction = instructionFor(Operation::Check, std::array{value, where});
    instruction.operand = code_.checked.size();
    code_.checked.push_back(blamed);
    add(instruction);
}

Code Builder::finish(const std::vector<Register*>& results) const {
    const std::vector<Instruction>& all = code_.instructions;
    std::vector<bool> isNeeded(all.size());
    for (const Register* result : results) {
        isNeeded[*result] = true;
    }
    for (std::size_t index = all.size(); index-- > 0;) {
        isNeeded[index] = isNeeded[index] || all[index].operation == Operation::Check;
        for (int at = 0; at < all[index].arity && isNeeded[index]; ++at) {
            isNeeded[all[index].arguments[at]] = true;
        }
    }
    Code code{{}, code_.checked};
    std::vector<Register> renumbered(all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (isNeeded[index]) {
            renumbered[index] = code.instructions.size();
            for (Register& argument : code.instructions.emplace_back(all[index]).arguments) {
                argument = renumbered[argument];
            }
        }
    }
    for (Register* result : results) {
        *result = renumbered[*result];
    }
    return code;
}

}  // namespace formwright::lanes
