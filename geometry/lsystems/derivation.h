#pragma once

#include "geometry/core/context.h"
#include "geometry/lsystems/lsystem.h"

namespace formwright {

/// In one word. It holds for the arguments too.
inline constexpr std::uint64_t maxModules = 50'000'000;

/// Modules read and rules tried, over all generations.
inline constexpr std::uint64_t maxTrials = 1'000'000'000;

inline constexpr std::size_t modulesSpelledOut = 256;

struct DerivationOptions {
    int iterations = 4;
    std::uint64_t seed = 1;
    double step = 1;
    double time = 0;
};

struct Generation {
    std::size_t modules;
    std::string start;  ///< Up to modulesSpelledOut, as in `A(3)B(1,2)`.
};

/// All that the turtle needs.
struct Derivation {
    std::vector<SymbolInfo> symbols;
    Word word{};  ///< After the rules of interpretation.
    Texts texts{};
    double angle = 90;
    double stepFactor = 0.5;
    std::vector<Vec3> colours{};
    std::vector<Generation> generations{};
};

std::size_t bytesOf(const Derivation& derivation);

/// Throws ScriptError, or LimitExceeded before the memory is taken.
Derivation derive(const Lsystem& system, const DerivationOptions& options, const Context& context);

}  // namespace formwright
