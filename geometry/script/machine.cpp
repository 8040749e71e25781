#include "geometry/script/machine.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/script/builtins.h"
#include "geometry/script/operators.h"

namespace formwright {

namespace {

/// Not finite if either side is text, whatever the operator.
inline double operate(Opcode opcode, double left, double right) {
    if (std::isunordered(left, right)) {
        return NAN;
    }
    return withOperator<double>(opcode, [=](auto function) { return function(left, right); });
}

}  // namespace

Machine::Machine(const Program& program, std::span<const double> inputs, Random random,
                 const Context& context)
    : program_(program),
      context_(context),
      texts_(program.texts),
      globals_(inputs.begin(), inputs.end()),
      stack_(program.stackHeight * (maxCallDepth + 1)),
      seed_(random),
      constants_(program.functions.size()) {
    while (globals_.size() < program.globals.size()) {
        startElement(~globals_.size());
        globals_.push_back(evaluate(*program.globals[globals_.size()].definition));
    }
    lastingTexts_ = texts_.count();
}

Scalar Machine::run(Expression expression, const Scalar* locals, Scalar* stack, int depth) {
    steps_ += expression.end - expression.first;
    if (steps_ > nextCheck_) {
        checkSteps(expression.end - 1);
    }
    Scalar* top = stack;  // One past the last value.
    for (std::uint32_t next = expression.first; next < expression.end;) {
        const std::uint32_t at = next++;
        const auto [opcode, operand] = program_.code[at];
        switch (opcode) {
        case Opcode::Literal:
            *top++ = program_.literals[operand];
            break;
        case Opcode::Local:
            *top++ = locals[operand];
            break;
        case Opcode::Global:
            *top++ = globals_[operand];
            break;
        case Opcode::Negate:
            top[-1] = -requireNumber(top[-1], at);
            break;
        case Opcode::Not:
            top[-1] = requireNumber(top[-1], at) == 0 ? 1 : 0;
            break;
        case Opcode::Jump:
            next = operand;
            break;
        case Opcode::JumpUnless:
            next = requireNumber(*--top, at) == 0 ? operand : next;
            break;
        case Opcode::Builtin:
            top -= builtins()[operand].arity;
            *top = callBuiltin(at, top);
            ++top;
            break;
        case Opcode::JumpPastShare:
            --top;
            top[-1] -= requireNumber(*top, at);
            if (top[-1] < 0) {
                --top;
            } else {
                next = operand;
            }
            break;
        case Opcode::Call:
        case Opcode::Constant: {
            Scalar* arguments = top - program_.functions[operand].arity;
            *arguments = callFunction(at, arguments, top, depth);
            top = arguments + 1;
            break;
        }
        case Opcode::Query:
            *top++ = oracle_(operand, isInConstant_);
            break;
        default: {
            const Scalar right = *--top;
            const double result = operate(opcode, top[-1], right);
            top[-1] = std::isfinite(result) ? result : operateWithCare(at, top[-1], right);
        }
        }
    }
    return *stack;
}

Scalar Machine::callFunction(std::uint32_t at, const Scalar* arguments, Scalar* top, int depth) {
    if (depth == maxCallDepth) {
        fail(at, message("“%1” nests calls more than %2 deep"), maxCallDepth);
    }
    const auto [opcode, function] = program_.code[at];
    return opcode == Opcode::Constant
               ? constant(function, top, depth + 1)
               : run(program_.functions[function].body, arguments, top, depth + 1);
}

Scalar Machine::constant(std::uint32_t function, Scalar* stack, int depth) {
    if (!constants_[function]) {
        Random own = seed_.branch(*program_.functions[function].salt);
        Random* outer = std::exchange(borrowed_, &own);
        const bool wasInConstant = std::exchange(isInConstant_, true);
        constants_[function] = run(program_.functions[function].body, stack, stack, depth);
        isInConstant_ = wasInConstant;
        borrowed_ = outer;
    }
    return *constants_[function];
}

void Machine::restart(Random seed) {
    seed_ = seed;
    borrowed_ = nullptr;
    isInConstant_ = false;
    steps_ = nextCheck_ = 0;
    texts_.shrinkTo(lastingTexts_);
    std::ranges::fill(constants_, std::nullopt);
}

Scalar Machine::callBuiltin(std::uint32_t at, const Scalar* arguments) {
    const Builtin& builtin = builtins()[program_.code[at].operand];
    for (const Scalar argument : std::span(arguments, builtin.arity)) {
        requireNumber(argument, at);
    }
    steps_ += 10;
    const double result =
        builtin.draw ? builtin.draw(arguments, random()) : builtin.compute(arguments);
    if (!std::isfinite(result)) {
        fail(at, message("“%1” gives no finite number"));
    }
    return result;
}

Scalar Machine::operateWithCare(std::uint32_t at, Scalar left, Scalar right) {
    const Opcode opcode = program_.code[at].opcode;
    if (opcode == Opcode::Equal || opcode == Opcode::Unequal) {
        const bool isSame =
            std::bit_cast<std::uint64_t>(left) == std::bit_cast<std::uint64_t>(right);
        return isSame == (opcode == Opcode::Equal) ? 1 : 0;
    }
    if (opcode == Opcode::Add && (isText(left) || isText(right))) {
        const std::string joined = texts_.spelling(left) + texts_.spelling(right);
        steps_ += 100 + joined.size();
        if (const std::optional<Scalar> text = texts_.add(joined)) {
            return *text;
        }
        fail(at, message("“%1” makes more than %2 bytes of text"), Texts::maxBytes);
    }
    requireNumber(left, at);
    requireNumber(right, at);
    const bool divides = opcode == Opcode::Divide || opcode == Opcode::Remainder;
    fail(at, divides && right == 0 ? message("“%1” divides by zero")
                                   : message("“%1” gives no finite number"));
}

void Machine::checkSteps(std::uint32_t at) {
    context_.checkStop();
    if (steps_ > maxScriptSteps) {
        fail(at, message("at “%1”, the script has taken more than %2 steps"), maxScriptSteps);
    }
    nextCheck_ = steps_ + 100'000;
}

void Machine::fail(std::uint32_t at, const Message& cause, std::uint64_t limit) const {
    const TextSpan span = program_.spans[at];
    program_.source.fail(span, cause.with(excerpt(program_.source.typed(span)), limit));
}

}  // namespace formwright
