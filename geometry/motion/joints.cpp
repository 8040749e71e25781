#include "geometry/motion/joints.h"

#include "geometry/core/turns.h"

namespace formwright::mml {

namespace {

struct Mount {
    Vec3f position = Vec3f::Zero();
    Orientation turn = Orientation::Identity();
};

Mount mountOf(const State& state, Link parent) {
    if (!parent) {
        return {};
    }
    const Population& parents = state.populations[parent.type];
    return {parents.vector(column::Position, parent.index), parents.turn(parent.index)};
}

void carry(State& state, Population& own, std::size_t index) {
    if (!own.parents[index] && own.columns[column::Generation][index] > 0) {
        return;  // Its parent has died, and it follows at the end of this step.
    }
    const Mount mount = mountOf(state, own.parents[index]);
    const Vec3f base = mount.position + mount.turn * own.vector(column::Root, index);
    const Vec3f arm = mount.turn * own.vector(column::Arm, index);
    Orientation bending = Orientation::Identity();
    if (const float length = arm.norm(); length > 1e-12F) {
        const Vec3f along = arm / length;
        const Vec3f push = own.columns[column::Flex][index] * own.vector(column::Bend, index);
        bending = turnBetween(along, (along + push - push.dot(along) * along).stableNormalized());
    }
    own.set(column::Base, index, base);
    own.set(column::Position, index, base + bending * arm);
    own.setTurn(index, (bending * mount.turn).normalized());
}

}  // namespace

void attach(State& state, TypeId type, std::size_t index) {
    Population& own = state.populations[type];
    const Mount mount = mountOf(state, own.parents[index]);
    const Vec3f base = own.vector(column::Base, index);
    own.set(column::Root, index, mount.turn.conjugate() * (base - mount.position));
    own.set(column::Arm, index,
            mount.turn.conjugate() * (own.vector(column::Position, index) - base));
    own.setTurn(index, mount.turn);
}

void carryJoints(State& state, const Script& script) {
    struct Cursor {
        Population* population;
        std::size_t next = 0;
    };
    std::vector<Cursor> cursors;
    for (TypeId type = 0; type < script.types.size(); ++type) {
        if (script.types[type].isJointed && state.populations[type].size() > 0) {
            cursors.push_back({&state.populations[type]});
        }
    }
    while (!cursors.empty()) {
        const auto oldest = std::ranges::min_element(
            cursors, {}, [](const Cursor& cursor) { return cursor.population->ids[cursor.next]; });
        carry(state, *oldest->population, oldest->next);
        if (++oldest->next == oldest->population->size()) {
            cursors.erase(oldest);
        }
    }
}

}  // namespace formwright::mml
