#include "geometry/motion/kernel_run.h"

#include "geometry/core/parallel.h"

namespace formwright::mml {

namespace {

using Of = Source::Of;

constexpr std::size_t lanesInTask = 32 * lanes::width;

}  // namespace

void KernelRun::Batch::store(Population& population) const {
    for (const auto& [column, value] : kernel.stores) {
        std::copy_n(machine[value], count, &population.columns[column][first]);
    }
}

KernelRun::KernelRun(const Stage& stage, const State& state, const Kernel& kernel,
                     const Group& group)
    : stage_(stage),
      state_(state),
      kernel_(kernel),
      group_(group),
      surroundings_{stage.system.script->program.source,
                    {},
                    Random(stage.world.seed),
                    Random(stage.world.seed).branch(kernel.salt).branch(state.step)} {
    for (const Source& source : kernel.sources) {
        surroundings_.inputs.push_back(group.count > 0 ? inputFrom(source) : nullptr);
    }
}

const float* KernelRun::inputFrom(const Source& source) {
    if (source.of >= Of::Time) {
        return gathered_.emplace_back(1, uniform(source)).data();
    }
    if (source.of == Of::Own) {
        return &state_.populations[*group_.type].columns[source.index][group_.first];
    }
    const bool isOfParent = source.of == Of::Parent || source.of == Of::HasParent;
    return gathered_.emplace_back(isOfParent ? ofParents(source) : ofChildren(source)).data();
}

float KernelRun::uniform(const Source& source) const {
    const World& world = stage_.world;
    switch (source.of) {
    case Of::Time:
        return static_cast<float>(state_.step / world.rate);
    case Of::Step:
        return world.stepLength();
    case Of::Ground:
        return static_cast<float>(world.ground);
    case Of::HasPlant:
        return world.plant ? 1 : 0;
    default:
        return static_cast<float>(state_.populations[source.index].size());
    }
}

/// One without a parent reads its own value, or 0.
std::vector<float> KernelRun::ofParents(const Source& source) const {
    const Population& own = state_.populations[*group_.type];
    std::vector<float> values(group_.count);
    for (std::size_t lane = 0; lane < group_.count; ++lane) {
        const Link parent = own.parents[group_.first + lane];
        if (source.of == Of::HasParent) {
            values[lane] = parent ? 1 : 0;
        } else if (parent) {
            values[lane] = state_.populations[parent.type].columns[source.index][parent.index];
        } else if (!own.columns[source.index].empty()) {
            values[lane] = own.columns[source.index][group_.first + lane];
        }
    }
    return values;
}

/// Likewise one without children.
std::vector<float> KernelRun::ofChildren(const Source& source) const {
    std::vector<float> counts(group_.count);
    std::vector<double> sums(group_.count);
    for (const Population& children : state_.populations) {
        for (std::size_t child = 0; child < children.size(); ++child) {
            const Link parent = children.parents[child];
            if (const std::size_t lane = parent.index - group_.first;
                parent.type == *group_.type && lane < group_.count) {
                counts[lane] += 1;
                sums[lane] += children.columns[source.index][child];
            }
        }
    }
    const std::vector<float>& own = state_.populations[*group_.type].columns[source.index];
    for (std::size_t lane = 0; lane < group_.count && source.of == Of::Children; ++lane) {
        const float alone = own.empty() ? 0 : own[group_.first + lane];
        counts[lane] = counts[lane] > 0 ? static_cast<float>(sums[lane] / counts[lane]) : alone;
    }
    return counts;
}

void KernelRun::run(const std::function<void(const Batch&)>& use) const {
    static constexpr std::uint32_t sceneId = UINT32_MAX;
    const std::uint32_t* ids =
        group_.type ? state_.populations[*group_.type].ids.data() + group_.first : &sceneId;
    parallelFor((group_.count + lanesInTask - 1) / lanesInTask, [&](std::size_t task) {
        stage_.context.checkStop();
        lanes::Machine machine(kernel_.code, surroundings_);
        const std::size_t end = std::min(group_.count, (task + 1) * lanesInTask);
        for (std::size_t lane = task * lanesInTask; lane < end; lane += lanes::width) {
            const std::size_t count = std::min(lanes::width, end - lane);
            machine.run(lane, {ids + lane, count});
            use({group_.first + lane, count, kernel_, machine});
        }
    });
}

}  // namespace formwright::mml
