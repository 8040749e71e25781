#pragma once

#include <deque>

#include "geometry/motion/state.h"
#include "geometry/motion/system.h"
#include "geometry/motion/world.h"
#include "geometry/script/lanes/lane_machine.h"

namespace formwright::mml {

/// What a state is run in. All that it refers to must outlast it.
struct Stage {
    const System& system;
    const World& world;
    const Context& context;
};

/// Some primitives of a type that lie side by side. Without a type it is the scene, as one lane.
struct Group {
    std::optional<TypeId> type{};
    std::size_t first = 0;
    std::size_t count = 1;
};

/// One run of a kernel over a group. What it reads of parents and children is gathered when it is
/// made, so that runs which are all made first can then change the state in any order.
class KernelRun {
public:
    /// The results for the primitives from `first` on.
    struct Batch {
        std::size_t first;
        std::size_t count;
        const Kernel& kernel;
        const lanes::Machine& machine;

        const float* result(std::size_t index) const { return machine[kernel.results[index]]; }
        Vec3f vector(std::size_t index, std::size_t lane) const {
            return {result(index)[lane], result(index + 1)[lane], result(index + 2)[lane]};
        }

        /// Writes the attributes that the kernel has changed.
        void store(Population& population) const;
    };

    KernelRun(const Stage& stage, const State& state, const Kernel& kernel, const Group& group);
    KernelRun(const KernelRun&) = delete;
    KernelRun& operator=(const KernelRun&) = delete;

    /// `use` is called on any thread, once for each batch. Throws ScriptError or Cancelled.
    void run(const std::function<void(const Batch&)>& use) const;

private:
    const float* inputFrom(const Source& source);
    float uniform(const Source& source) const;
    std::vector<float> ofParents(const Source& source) const;
    std::vector<float> ofChildren(const Source& source) const;

    const Stage& stage_;
    const State& state_;
    const Kernel& kernel_;
    Group group_;
    std::deque<std::vector<float>> gathered_;
    lanes::Surroundings surroundings_;
};

}  // namespace formwright::mml
