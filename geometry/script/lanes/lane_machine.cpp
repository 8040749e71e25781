#include "geometry/script/lanes/lane_machine.h"

#include <bit>

#include "geometry/core/instruction_sets.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/script/builtins.h"
#include "geometry/script/operators.h"
#include "geometry/terrain/noise_batch.h"

namespace formwright::lanes {

namespace {

/// Returns false for a check that fails.
FOR_EACH_INSTRUCTION_SET
bool compute(Operation operation, const float* a, const float* b, const float* c,
             float* __restrict results, std::size_t count) {
    const auto each = [=](auto function) {
        for (std::size_t lane = 0; lane < count; ++lane) {
            results[lane] = function(a[lane], b[lane]);
        }
        return true;
    };
    switch (operation) {
    case Operation::Least:
        return each([](float x, float y) { return std::min(x, y); });
    case Operation::Most:
        return each([](float x, float y) { return std::max(x, y); });
    case Operation::Root:
        return each([](float x, float /*y*/) { return std::sqrt(x); });
    case Operation::Select:
        for (std::size_t lane = 0; lane < count; ++lane) {
            const float ifTrue = b[lane];
            const float ifFalse = c[lane];
            results[lane] = a[lane] != 0 ? ifTrue : ifFalse;
        }
        return true;
    case Operation::Check: {
        int faults = 0;
        for (std::size_t lane = 0; lane < count; ++lane) {
            faults |= static_cast<int>(a[lane] * 0 != 0) & static_cast<int>(b[lane] != 0);
        }
        return faults == 0;
    }
    default:
        return withOperator<float>(static_cast<Opcode>(operation), each);
    }
}

void takeNoise(const std::array<const float*, 3>& axes, std::uint32_t seed, float* results,
               std::size_t count) {
    NoiseBatch points;
    for (std::size_t first = 0; first < count; first += NoiseBatch::size) {
        const std::size_t size = std::min(NoiseBatch::size, count - first);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            std::copy_n(axes[axis] + first, size, points.axes[axis].begin());
        }
        std::copy_n(points.noise(1, seed).data(), size, results + first);
    }
}

}  // namespace

Machine::Machine(const Code& code, const Surroundings& surroundings)
    : code_(code), surroundings_(surroundings), registers_(code.instructions.size() * width) {
    constexpr std::array<std::uint32_t, 1> oneLane{};
    for (Register target = 0; target < code.instructions.size(); ++target) {
        if (code.instructions[target].isUniform) {
            execute(target, 0, oneLane);
            std::fill_n(&registers_[target * width + 1], width - 1, registers_[target * width]);
        }
    }
}

void Machine::run(std::size_t first, std::span<const std::uint32_t> keys) {
    for (Register target = 0; target < code_.instructions.size(); ++target) {
        if (!code_.instructions[target].isUniform) {
            execute(target, first, keys);
        }
    }
}

void Machine::execute(Register target, std::size_t first, std::span<const std::uint32_t> keys) {
    const Instruction& instruction = code_.instructions[target];
    const auto [a, b, c] = instruction.arguments;
    const Machine& values = *this;
    float* results = &registers_[target * width];
    switch (instruction.operation) {
    case Operation::Literal:
        *results = std::bit_cast<float>(instruction.operand);
        break;
    case Operation::Input:
        std::copy_n(surroundings_.inputs[instruction.operand] + first, keys.size(), results);
        break;
    case Operation::Draw:
    case Operation::Builtin:
        call(instruction, keys, results);
        break;
    case Operation::Noise:
        takeNoise({values[a], values[b], values[c]},
                  static_cast<std::uint32_t>(Random(surroundings_.lasting).bits()), results,
                  keys.size());
        break;
    default:
        if (!compute(instruction.operation, values[a], values[b], values[c], results,
                     keys.size())) {
            const TextSpan blamed = code_.checked[instruction.operand];
            surroundings_.source.fail(blamed,
                                      message("“%1” gives no finite number")
                                          .with(excerpt(surroundings_.source.typed(blamed))));
        }
    }
}

void Machine::call(const Instruction& instruction, std::span<const std::uint32_t> keys,
                   float* results) const {
    const Builtin& builtin = builtins()[instruction.operand];
    const Random stream =
        (instruction.chance == Chance::Once ? surroundings_.lasting : surroundings_.momentary)
            .branch(instruction.salt);
    for (std::size_t lane = 0; lane < keys.size(); ++lane) {
        std::array<double, 3> arguments{};
        for (int at = 0; at < instruction.arity; ++at) {
            arguments[at] = (*this)[instruction.arguments[at]][lane];
        }
        if (builtin.draw) {
            Random random = stream.branch(keys[lane]);
            results[lane] = static_cast<float>(builtin.draw(arguments.data(), random));
        } else {
            results[lane] = static_cast<float>(builtin.compute(arguments.data()));
        }
    }
}

}  // namespace formwright::lanes
