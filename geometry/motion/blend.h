#pragma once

#include "geometry/motion/kernel_builder.h"

namespace formwright::mml {

/// Joins what several verbs make of the same values. Forces and changes such as `+=` add up, and
/// values that are set with `=` give their mean, each by its verb's weight.
class Blend {
public:
    using Value = lanes::Value;

    /// The kernel's variables are those at the start of the step.
    explicit Blend(KernelBuilder& kernel);

    const KernelBuilder::Variables& start() const { return start_; }

    /// The kernel's variables are what one verb has made of those.
    void add(const Value& weight);

    KernelBuilder::Variables result();

private:
    struct Tally {
        Value weights;  ///< Of the verbs that set it.
        Value values;   ///< What they set, times their weights.
        Value changes;  ///< What the others add.
    };

    KernelBuilder& kernel_;
    KernelBuilder::Variables start_;
    std::map<std::string_view, Tally> tallies_;
};

}  // namespace formwright::mml
