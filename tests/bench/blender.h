#pragma once

#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace formwright {

/// Runs a script of this folder, and gives each iteration one of the times that it prints as
/// "seconds S". The number of iterations is its last argument.
void timeInBlender(benchmark::State& state, const std::string& script,
                   const std::vector<std::string>& arguments);

}  // namespace formwright
