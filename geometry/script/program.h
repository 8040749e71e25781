#pragma once

#include "geometry/script/scalar.h"
#include "geometry/script/source_text.h"

namespace formwright {

/// Of a machine that works on a stack.
enum class Opcode : std::uint32_t {
    Literal,
    Local,
    Global,
    Negate,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    Unequal,
    Jump,
    JumpUnless,
    JumpPastShare,  ///< Takes a share from the lot under it, and jumps unless that was in it.
    Builtin,
    Call,
    Constant,  ///< A call whose result is kept.
    Query,

    // A Machine does not run these. The span of the first two is a name.
    AdmittedName,
    AdmittedCall,  ///< The operand is the number of arguments.
    Vector,
};

constexpr bool isComparison(Opcode opcode) {
    return opcode >= Opcode::Less && opcode <= Opcode::Unequal;
}

struct Instruction {
    Opcode opcode;
    std::uint32_t operand;  ///< An index into whichever list the opcode reads.
};

/// A run of instructions that leaves one value. It jumps only forward.
struct Expression {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// All the expressions of one script.
struct Program {
    struct Function {
        std::size_t arity;
        Expression body{};

        /// Set if it is worked out only once. Its random numbers branch off by this.
        std::optional<std::uint64_t> salt{};
    };

    /// A constant, or without a definition an input that the script is given.
    struct Global {
        std::optional<Expression> definition{};
        bool isRead = false;
    };

    SourceText source;
    std::vector<Instruction> code{};
    std::vector<TextSpan> spans{};  ///< Of each instruction.
    std::vector<Scalar> literals{};
    Texts texts{};
    std::vector<Function> functions{};
    std::vector<Global> globals{};  ///< The inputs come first.
    std::size_t stackHeight = 0;    ///< The most that any one expression needs.

    /// The value of an expression that is no more than one.
    std::optional<Scalar> literalOf(Expression expression) const {
        const bool isLiteral = expression.end == expression.first + 1 &&
                               code[expression.first].opcode == Opcode::Literal;
        return isLiteral ? std::optional(literals[code[expression.first].operand]) : std::nullopt;
    }
};

}  // namespace formwright
