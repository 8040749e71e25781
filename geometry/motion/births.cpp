#include "geometry/motion/births.h"

#include <numeric>

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/joints.h"
#include "geometry/motion/plant.h"

namespace formwright::mml {

namespace {

using When = Rule::When;

/// A share of a step that rounding may take, and that must not delay a birth.
constexpr double slack = 1e-3;

constexpr std::array<std::pair<std::uint32_t, float>, 6> usualValues{{{column::Life, 1e9F},
                                                                      {column::Mass, 1},
                                                                      {column::Size, 0.05F},
                                                                      {column::Colour, 0.8F},
                                                                      {column::Colour + 1, 0.8F},
                                                                      {column::Colour + 2, 0.8F}}};

/// How many the rule makes for a source that is this many steps old. The rule's values may change,
/// so only this step's share of them counts.
double litterOf(When when, double age, double seconds, double count, double rate) {
    if (when == When::PerSecond) {
        return std::floor(count * age / rate + slack) -
               std::floor(count * (age - 1) / rate + slack);
    }
    const double whole = std::floor(count + slack);
    if (when == When::Every) {
        const double steps = std::max(seconds * rate, slack);
        return whole * (std::floor((age + slack) / steps) - std::floor((age - 1 + slack) / steps));
    }
    return when != When::At || age == std::max(std::ceil(seconds * rate - slack), 0.0) ? whole : 0;
}

class Nursery {
public:
    Nursery(const Stage& stage, State& state, const Selection& dying)
        : stage_(stage), script_(*stage.system.script), state_(state), dying_(dying) {}

    void run() {
        std::vector<Group> groups;
        groups.reserve(script_.types.size());
        for (TypeId type = 0; type < script_.types.size(); ++type) {
            groups.push_back({type, 0, state_.populations[type].size()});
        }
        for (int generation = 0;; ++generation) {
            const Rule* last = nullptr;
            for (std::size_t index = 0; index < script_.rules.size(); ++index) {
                const Rule& rule = script_.rules[index];
                const Group group = rule.source ? groups[*rule.source] : Group();
                if (mayApply(rule, generation) && group.count > 0 && apply(index, group)) {
                    last = &rule;
                }
            }
            if (!last) {
                return;
            }
            if (generation == maxGenerations) {
                fail(*last, message("“%1” makes more than %2 generations at once"), maxGenerations);
            }
            for (Group& group : groups) {
                group.first += group.count;
                group.count = state_.populations[*group.type].size() - group.first;
            }
        }
    }

private:
    /// Generation 0 is the scene, and all that was there before.
    bool mayApply(const Rule& rule, int generation) const {
        if (!rule.source) {
            return generation == 0 && (rule.when != When::Birth || state_.step == 0);
        }
        if (rule.when == When::Hit) {
            return generation == 0;
        }
        if (rule.when == When::Death) {
            return generation == 0 && !dying_[*rule.source].empty();
        }
        return rule.when != When::Birth || generation > 0;
    }

    [[noreturn]] void fail(const Rule& rule, const Message& cause, std::size_t limit) const {
        script_.program.source.fail(rule.span, cause.with(excerpt(script_.word(rule.span)), limit));
    }

    bool isDue(const Rule& rule, std::size_t source) const {
        if (rule.when == When::Hit) {
            return state_.populations[*rule.source].columns[column::Hit][source] != 0;
        }
        return rule.when != When::Death || std::ranges::binary_search(dying_[*rule.source], source);
    }

    /// For each of the group.
    std::vector<float> littersOf(std::size_t index, const Group& group) const {
        const Rule& rule = script_.rules[index];
        std::vector<float> litters(group.count);
        const KernelRun trigger(stage_, state_, stage_.system.births[index].trigger, group);
        trigger.run([&](const KernelRun::Batch& batch) {
            for (std::size_t lane = 0; lane < batch.count; ++lane) {
                const std::size_t source = batch.first + lane;
                const float count = batch.result(result::Count)[lane];
                if (count <= 0 || !isDue(rule, source)) {
                    continue;
                }
                if (rule.when == When::Every && batch.result(result::Seconds)[lane] <= 0) {
                    fail(rule, message("“%1” needs a time of more than %2"), 0);
                }
                const int born = rule.source ? state_.populations[*rule.source].births[source] : 0;
                const double litter =
                    litterOf(rule.when, state_.step - born, batch.result(result::Seconds)[lane],
                             count, stage_.world.rate);
                litters[source - group.first] = static_cast<float>(std::min(litter, 1e9));
            }
        });
        if (rule.isFromPlant) {
            const Skeleton* plant = stage_.world.plant.get();
            litters[0] *= plant ? static_cast<float>(plant->segments.size()) : 0;
        }
        return litters;
    }

    /// Returns whether it made any.
    bool apply(std::size_t index, const Group& sources) {
        const Rule& rule = script_.rules[index];
        const std::vector<float> litters = littersOf(index, sources);
        const double count = std::accumulate(litters.begin(), litters.end(), 0.0);
        if (count == 0) {
            return false;
        }
        if (static_cast<double>(state_.count()) + count > maxPrimitives) {
            fail(rule, message("with “%1” there would be more than %2 primitives"), maxPrimitives);
        }
        Population& young = state_.populations[rule.made];
        const Group made{rule.made, young.size(), static_cast<std::size_t>(count)};
        makeRoom(made);
        for (std::size_t next = made.first, lane = 0; lane < litters.size(); ++lane) {
            const auto source = static_cast<std::uint32_t>(sources.first + lane);
            for (int number = 0; number < static_cast<int>(litters[lane]); ++number, ++next) {
                young.columns[column::Index][next] = static_cast<float>(number);
                young.columns[column::Siblings][next] = litters[lane];
                if (rule.source) {
                    adopt(young, next, {*rule.source, source});
                }
            }
        }
        if (rule.isFromPlant) {
            state_.firstOfPlant = young.ids[made.first];
            takeShapeOf(*stage_.world.plant, rule.made, young);
        }
        const Kernel& setup = stage_.system.births[index].setup;
        KernelRun(stage_, state_, setup, made).run([&young](const KernelRun::Batch& batch) {
            batch.store(young);
        });
        if (script_.types[rule.made].isJointed) {
            joinUp(rule, setup, made);
        } else {
            release(rule, setup, made);
        }
        return true;
    }

    void makeRoom(const Group& made) {
        Population& young = state_.populations[*made.type];
        const std::size_t size = made.first + made.count;
        while (young.ids.size() < size) {
            young.ids.push_back(state_.nextId++);
        }
        young.births.resize(size, state_.step);
        young.parents.resize(size);
        for (const auto& [column, value] : usualValues) {
            young.columns[column].resize(size, value);
        }
        const std::vector<bool>& hasColumn = stage_.system.species[*made.type].hasColumn;
        for (std::size_t column = 0; column < hasColumn.size(); ++column) {
            young.columns[column].resize(hasColumn[column] ? size : 0);
        }
    }

    /// It starts where its parent is.
    void adopt(Population& young, std::size_t index, Link parent) const {
        const Population& parents = state_.populations[parent.type];
        const Vec3f place = parents.vector(column::Position, parent.index);
        young.parents[index] = parent;
        young.columns[column::Generation][index] =
            parents.columns[column::Generation][parent.index] + 1;
        young.set(column::Position, index, place);
        if (!young.columns[column::Base].empty()) {
            young.set(column::Base, index, place);
        }
    }

    /// A joint that is given no tip goes on as its parent does, or else a metre up.
    Vec3f armOf(Link parent) const {
        if (!parent || !script_.types[parent.type].isJointed) {
            return Vec3f::UnitY();
        }
        const Population& parents = state_.populations[parent.type];
        return parents.vector(column::Position, parent.index) -
               parents.vector(column::Base, parent.index);
    }

    void joinUp(const Rule& rule, const Kernel& setup, const Group& made) {
        Population& young = state_.populations[rule.made];
        const bool hasFlex = rule.isFromPlant || setup.changes(column::Flex);
        const bool hasTip = rule.isFromPlant || setup.changes(column::Position) ||
                            setup.changes(column::Position + 1) ||
                            setup.changes(column::Position + 2);
        for (std::size_t index = made.first; index < young.size(); ++index) {
            if (!hasTip) {
                young.set(column::Position, index,
                          young.vector(column::Base, index) + armOf(young.parents[index]));
            }
            attach(state_, rule.made, index);
            if (!hasFlex) {
                young.columns[column::Flex][index] =
                    1 / (young.vector(column::Arm, index).norm() + 1e-6F);
            }
        }
    }

    /// A stream's primitives are spread over the step, or they would fly in layers.
    void release(const Rule& rule, const Kernel& setup, const Group& made) {
        Population& young = state_.populations[rule.made];
        for (std::uint32_t axis = 0; axis < 3; ++axis) {
            float* places = young.columns[column::Position + axis].data();
            if (!setup.changes(column::Home + axis)) {
                std::copy_n(places + made.first, made.count,
                            &young.columns[column::Home + axis][made.first]);
            }
            for (std::size_t at = made.first; rule.when == When::PerSecond && at < young.size();
                 ++at) {
                const float head =
                    young.columns[column::Index][at] / young.columns[column::Siblings][at];
                places[at] +=
                    head * stage_.world.stepLength() * young.columns[column::Velocity + axis][at];
            }
        }
    }

    const Stage& stage_;
    const Script& script_;
    State& state_;
    const Selection& dying_;
};

}  // namespace

void giveBirths(const Stage& stage, State& state, const Selection& dying) {
    Nursery(stage, state, dying).run();
}

}  // namespace formwright::mml
