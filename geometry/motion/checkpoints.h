#pragma once

#include "geometry/motion/kernel_run.h"

namespace formwright::mml {

/// The most steps from the start.
inline constexpr std::int32_t maxSteps = 1'000'000;

/// States of one run, from which any other is quick to reach. They grow sparser as they fill their
/// memory. A copy is cheap.
class Checkpoints {
public:
    static constexpr std::size_t usualCapacity = std::size_t{192} << 20;

    explicit Checkpoints(std::size_t capacity = usualCapacity) : capacity_(capacity) {}

    /// Every call must be for the same system and world. The state is the same whatever was asked
    /// for before. Throws ScriptError or Cancelled, and keeps what it has passed.
    std::shared_ptr<const State> reach(const Stage& stage, std::int32_t step);

    /// In all calls together.
    std::int64_t stepsTaken() const { return stepsTaken_; }

    friend std::size_t bytesOf(const Checkpoints& checkpoints);

private:
    void keep(const State& state);

    std::size_t capacity_;
    std::size_t bytes_ = 0;
    std::int32_t spacing_ = 16;
    std::map<std::int32_t, std::shared_ptr<const State>> states_;
    std::shared_ptr<const State> latest_;  ///< Playing goes on from it.
    std::int64_t stepsTaken_ = 0;
};

}  // namespace formwright::mml
