#include "tests/bench/blender.h"

#include <array>
#include <cstdio>
#include <memory>

namespace formwright {

void timeInBlender(benchmark::State& state, const std::string& script,
                   const std::vector<std::string>& arguments) {
    std::string command =
        "blender -b --factory-startup --python '" BENCH_FOLDER "/" + script + "' --";
    for (const std::string& argument : arguments) {
        command += " '" + argument + "'";
    }
    command += " " + std::to_string(state.max_iterations) + " 2>&1";
    // NOLINTNEXTLINE(bugprone-command-processor): the shell finds Blender on the path.
    const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
    constexpr std::string_view label = "seconds ";
    std::vector<double> seconds;
    std::array<char, 1024> line{};
    while (output && std::fgets(line.data(), line.size(), output.get())) {
        if (std::string_view(line.data()).starts_with(label)) {
            seconds.push_back(std::stod(line.data() + label.size()));
        }
    }
    if (std::ssize(seconds) != state.max_iterations) {
        return state.SkipWithError("skipped: Blender 3.2 or later is not installed, or failed");
    }
    auto next = seconds.begin();
    for ([[maybe_unused]] const auto iteration : state) {
        state.SetIterationTime(*next++);
    }
}

}  // namespace formwright
