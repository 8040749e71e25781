#pragma once

#include <cmath>
#include <functional>

#include "geometry/script/program.h"

namespace formwright {

/// Calls `use` with the function of an operator from Opcode::Add to Opcode::Unequal, so that a
/// loop over many numbers chooses only once.
template <typename Number, typename Use>
inline auto withOperator(Opcode opcode, Use use) {
    const auto asNumber = [](auto compare) {
        return [compare](Number x, Number y) { return compare(x, y) ? Number{1} : Number{0}; };
    };
    switch (opcode) {
    case Opcode::Add:
        return use(std::plus());
    case Opcode::Subtract:
        return use(std::minus());
    case Opcode::Multiply:
        return use(std::multiplies());
    case Opcode::Divide:
        return use(std::divides());
    case Opcode::Remainder:
        return use([](Number x, Number y) { return std::fmod(x, y); });
    case Opcode::Power:
        return use([](Number x, Number y) { return std::pow(x, y); });
    case Opcode::Less:
        return use(asNumber(std::less()));
    case Opcode::LessOrEqual:
        return use(asNumber(std::less_equal()));
    case Opcode::Greater:
        return use(asNumber(std::greater()));
    case Opcode::GreaterOrEqual:
        return use(asNumber(std::greater_equal()));
    case Opcode::Equal:
        return use(asNumber(std::equal_to()));
    default:
        return use(asNumber(std::not_equal_to()));
    }
}

}  // namespace formwright
