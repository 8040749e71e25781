#include "geometry/motion/state.h"

#include "geometry/core/parallel.h"

namespace formwright::mml {

namespace {

/// Fewer are not worth a second thread.
constexpr std::size_t crowd = 10'000;

template <typename Element>
void closeGaps(std::vector<Element>& elements, const std::vector<std::uint32_t>& gaps) {
    if (elements.empty()) {
        return;
    }
    Element* next = &elements[gaps.front()];
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        const std::size_t end = gap + 1 < gaps.size() ? gaps[gap + 1] : elements.size();
        next = std::copy(elements.data() + gaps[gap] + 1, elements.data() + end, next);
    }
    elements.resize(elements.size() - gaps.size());
}

void relink(Population& population, const Selection& dead) {
    // Siblings lie side by side, so most look-ups are the same as the last.
    Link before;
    Link after;
    for (Link& parent : population.parents) {
        if (!parent || dead[parent.type].empty()) {
            continue;
        }
        if (parent.type != before.type || parent.index != before.index) {
            const std::vector<std::uint32_t>& gaps = dead[parent.type];
            const auto gap = std::ranges::lower_bound(gaps, std::uint32_t{parent.index});
            before = after = parent;
            after.index -= static_cast<std::uint32_t>(gap - gaps.begin());
            after = gap != gaps.end() && *gap == parent.index ? Link() : after;
        }
        parent = after;
    }
}

}  // namespace

Orientation Population::turn(std::size_t index) const {
    if (columns[column::Turn].empty()) {
        return Orientation::Identity();
    }
    const Vec3f axis = vector(column::Turn, index);
    return {columns[column::Turn + 3][index], axis.x(), axis.y(), axis.z()};
}

void Population::setTurn(std::size_t index, const Orientation& turn) {
    set(column::Turn, index, turn.vec());
    columns[column::Turn + 3][index] = turn.w();
}

std::size_t State::count() const {
    std::size_t count = 0;
    for (const Population& population : populations) {
        count += population.size();
    }
    return count;
}

std::size_t bytesOf(const State& state) {
    constexpr std::size_t wordsOfAColumn = sizeof(std::vector<float>) / sizeof(float);
    std::size_t words = 0;
    for (const Population& population : state.populations) {
        words += 3 * population.size();
        for (const std::vector<float>& numbers : population.columns) {
            words += numbers.size() + wordsOfAColumn;
        }
    }
    return words * sizeof(float);
}

void remove(State& state, const Selection& dead) {
    if (std::ranges::all_of(dead, [](const auto& gaps) { return gaps.empty(); })) {
        return;
    }
    for (TypeId type = 0; type < dead.size(); ++type) {
        Population& population = state.populations[type];
        const std::vector<std::uint32_t>& gaps = dead[type];
        if (!gaps.empty()) {
            closeGaps(population.ids, gaps);
            closeGaps(population.births, gaps);
            closeGaps(population.parents, gaps);
            parallelEach(population.columns.size(),
                         population.size() < crowd ? population.columns.size() : 1,
                         [&](std::size_t index) { closeGaps(population.columns[index], gaps); });
        }
        relink(population, dead);
    }
}

}  // namespace formwright::mml
