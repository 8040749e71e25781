#pragma once

#include "geometry/lsystems/lsystem.h"

namespace formwright {

/// The sizes of a system's words, from the counts of their symbols alone.
struct Forecast {
    enum class Certainty { Exact, Expected, AtLeast };

    std::vector<double> modules;  ///< In each generation from 0 on. It may be infinite.
    Certainty certainty = Certainty::Exact;
};

/// Empty if the system cuts or decomposes.
Forecast forecast(const Lsystem& system, int iterations);

}  // namespace formwright
