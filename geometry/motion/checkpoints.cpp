#include "geometry/motion/checkpoints.h"

#include "geometry/motion/stepping.h"

namespace formwright::mml {

namespace {

constexpr std::size_t mostStates = 512;

}  // namespace

std::shared_ptr<const State> Checkpoints::reach(const Stage& stage, std::int32_t step) {
    if (states_.empty()) {
        keep(firstState(stage));
    }
    std::shared_ptr<const State> nearest = std::prev(states_.upper_bound(step))->second;
    if (latest_ && latest_->step <= step && latest_->step > nearest->step) {
        nearest = latest_;
    }
    if (nearest->step == step) {
        return nearest;
    }
    State state = *nearest;
    while (state.step < step) {
        stage.context.report(static_cast<double>(state.step - nearest->step) /
                             (step - nearest->step));
        takeStep(stage, state);
        ++stepsTaken_;
        if (state.step % spacing_ == 0) {
            keep(state);
        }
    }
    return latest_ = std::make_shared<const State>(std::move(state));
}

void Checkpoints::keep(const State& state) {
    if (states_.emplace(state.step, std::make_shared<const State>(state)).second) {
        bytes_ += bytesOf(state);
    }
    while ((bytes_ > capacity_ && states_.size() > 2) || states_.size() > mostStates) {
        spacing_ *= 2;
        std::erase_if(states_, [this](const auto& entry) {
            const bool goes = entry.first % spacing_ != 0;
            bytes_ -= goes ? bytesOf(*entry.second) : 0;
            return goes;
        });
    }
}

std::size_t bytesOf(const Checkpoints& checkpoints) {
    return checkpoints.bytes_ + (checkpoints.latest_ ? bytesOf(*checkpoints.latest_) : 0);
}

}  // namespace formwright::mml
