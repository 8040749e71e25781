#pragma once

#include <span>

#include "geometry/core/random.h"
#include "geometry/script/lanes/lane_code.h"

namespace formwright::lanes {

/// The most lanes that are run at once.
inline constexpr std::size_t width = 128;

struct Surroundings {
    const SourceText& source;
    std::vector<const float*> inputs;  ///< Each an array with a number for every lane, or for all.
    Random lasting;                    ///< For what is drawn once.
    Random momentary;
};

/// Runs code on one thread. Any member may throw ScriptError, for a value that is not finite.
class Machine {
public:
    /// Works out what is uniform.
    Machine(const Code& code, const Surroundings& surroundings);

    /// Lanes from `first` on, at most `width` of them. Their keys seed their draws.
    void run(std::size_t first, std::span<const std::uint32_t> keys);

    /// In the lanes of the last run.
    const float* operator[](Register value) const { return &registers_[value * width]; }

private:
    void execute(Register target, std::size_t first, std::span<const std::uint32_t> keys);
    void call(const Instruction& instruction, std::span<const std::uint32_t> keys,
              float* results) const;

    const Code& code_;
    const Surroundings& surroundings_;
    std::vector<float> registers_;
};

}  // namespace formwright::lanes
