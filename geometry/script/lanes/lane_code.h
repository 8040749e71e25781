#pragma once

#include <array>
#include <map>
#include <optional>

#include "geometry/script/program.h"

/// Runs an expression for many elements side by side. The code has no jumps: both sides of a choice
/// are worked out, and each lane takes one. So every instruction is a short loop over numbers.
namespace formwright::lanes {

/// The index of the instruction that gives it its value.
using Register = std::uint32_t;

enum class Operation : std::uint8_t {
    Literal,
    Input,
    Draw,  ///< A builtin that draws on chance.
    Builtin,
    Noise,
    Add,  ///< From here to Unequal, each has the number of the Opcode of its name.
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
    Least,
    Most,
    Root,
    Select,
    Check,  ///< Fails where its first argument is not finite and its second is true.
};

static_assert(static_cast<Opcode>(Operation::Add) == Opcode::Add &&
              static_cast<Opcode>(Operation::Unequal) == Opcode::Unequal);

/// What a draw depends on, besides the seed and its place in the code.
enum class Chance : std::uint8_t { EachLane, EachMoment, Once };

struct Instruction {
    Operation operation;
    std::uint8_t arity = 0;
    std::array<Register, 3> arguments{};
    std::uint32_t operand = 0;  ///< The bits of a literal, or the index of what else it reads.
    bool isUniform = false;     ///< It is the same in every lane.
    Chance chance = Chance::EachLane;
    std::uint64_t salt = 0;

    auto operator<=>(const Instruction&) const = default;
};

struct Code {
    std::vector<Instruction> instructions;
    std::vector<TextSpan> checked;  ///< What each check blames.
};

/// Adds each distinct instruction once, and works out at once what plainly needs no running.
class Builder {
public:
    Register literal(float value);
    Register input(std::uint32_t index, bool isUniform);
    Register apply(Operation operation, std::initializer_list<Register> arguments);
    Register select(Register condition, Register ifTrue, Register ifFalse);
    Register builtin(std::uint32_t index, const std::vector<Register>& arguments);
    void check(Register value, Register where, TextSpan blamed);

    /// For the draws from now on.
    struct Draws {
        Chance chance = Chance::EachLane;
        std::uint64_t nextSalt = 0;
    } draws;

    /// Keeps only what the checks and these need, and renumbers them.
    Code finish(const std::vector<Register*>& results) const;

private:
    Register add(Instruction instruction);
    std::optional<Register> shortCut(Operation operation, Register left, Register right);
    bool is(Register value, float literal) const;

    Code code_;
    std::map<Instruction, Register> known_;
};

}  // namespace formwright::lanes
