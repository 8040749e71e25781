#include "geometry/motion/blend.h"

namespace formwright::mml {

namespace {

using enum lanes::Operation;

bool isFlag(std::string_view name) {
    return name == "die" || name == "solid";
}

bool addsUp(std::string_view name) {
    return name == "force" || name == "least_mass";
}

}  // namespace

Blend::Blend(KernelBuilder& kernel) : kernel_(kernel), start_(kernel.variables) {}

void Blend::add(const Value& weight) {
    lanes::Lowering& lowering = kernel_.lowering;
    const Value zero = kernel_.literal(0);
    for (const auto& [name, before] : start_) {
        const KernelBuilder::Variable& after = kernel_.variables.at(name);
        if (after.value == before.value && !after.isSet) {
            continue;
        }
        Tally& tally = tallies_.try_emplace(name, Tally{zero, zero, zero}).first->second;
        const auto gather = [&](Value& sum, const Value& share, const Value& value) {
            sum = lowering.combine(Add, sum, lowering.combine(Multiply, share, value));
        };
        if (isFlag(name)) {
            tally.changes = lowering.combine(Most, tally.changes, after.value);
            continue;
        }
        const Value isSet = addsUp(name) ? zero : after.isSet.value_or(zero);
        const Value setting = lowering.combine(Multiply, weight, isSet);
        tally.weights = lowering.combine(Add, tally.weights, setting);
        gather(tally.values, setting, after.value);
        gather(tally.changes, lowering.combine(Subtract, weight, setting),
               lowering.combine(Subtract, after.value, before.value));
    }
}

KernelBuilder::Variables Blend::result() {
    lanes::Lowering& lowering = kernel_.lowering;
    const Value one = kernel_.literal(1);
    KernelBuilder::Variables all = start_;
    for (const auto& [name, tally] : tallies_) {
        Value& value = all.at(name).value;
        const Value lacking =
            lowering.combine(Subtract, one, lowering.combine(Least, tally.weights, one));
        const Value sum =
            lowering.combine(Add, tally.values, lowering.combine(Multiply, lacking, value));
        const Value mean =
            lowering.combine(Divide, sum, lowering.combine(Most, tally.weights, one));
        value = lowering.combine(Add, mean, tally.changes);
    }
    return all;
}

}  // namespace formwright::mml
