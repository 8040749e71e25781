#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace formwright {

/// One parser of ours.
struct FuzzTarget {
    std::string name;

    /// Throws an Error if it refuses the input. Anything else that goes wrong is a fault.
    std::function<void(std::string_view bytes)> read;

    /// Small inputs that it accepts, and that use as much of the format as they can.
    std::function<std::vector<std::string>()> seeds;
};

const std::vector<FuzzTarget>& fuzzTargets();

}  // namespace formwright
