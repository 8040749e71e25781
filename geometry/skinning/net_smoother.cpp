#include "geometry/skinning/net_smoother.h"

#include <bit>

#include "geometry/core/huge_pages.h"

namespace formwright::skinning {
namespace {

/// The mean of `valueAt` over the half-edges along a vertex's boundary.
template <typename ValueAt>
Float4 meanAlongLine(const SurfaceNet& net, const Restraint& restraint, const ValueAt& valueAt) {
    Float4 sum{};
    float count = 0;
    for (unsigned slots = restraint.lineSlots; slots != 0; slots &= slots - 1) {
        sum += valueAt(net.vertices[restraint.vertex].edges[std::countr_zero(slots)]);
        ++count;
    }
    return sum / count;
}

/// How much of its step a vertex on a boundary takes. Smoothing a staircase leaves its neighbours
/// over half a voxel from their middle, and only a loop that is closing up brings them nearer.
float paceOnLine(float squaredSpread) {
    constexpr float stopped = 0.2F;
    constexpr float free = 0.5F;
    return 0.7F * std::clamp((squaredSpread - stopped) / (free - stopped), 0.0F, 1.0F);
}

}  // namespace

NetSmoother::NetSmoother(const SurfaceNet& net, std::span<const Restraint> restraints)
    : net_(net),
      restraints_(restraints),
      stencils_(largeVector<Stencil>(net.vertices.size())),
      pulls_(net.zeroAtEachVertex()) {
    for (std::size_t index = 0; index < net.vertices.size(); ++index) {
        const NetVertex& vertex = net.vertices[index];
        Stencil& stencil = stencils_[index];
        stencil.neighbours.fill(net.vertices.size());
        stencil.weight = 1 / static_cast<float>(std::max<int>(vertex.degree, 1));
        Float4 toCentres{};
        for (int slot = 0; slot < vertex.degree; ++slot) {
            stencil.neighbours[slot] = net.endOf(vertex.edges[slot]);
            toCentres -= net.cornerInQuad(vertex.edges[slot]);
        }
        // Each quad's centre is halfway along two edges, and each edge has two quads.
        pulls_[index] = stencil.weight * toCentres;
    }
    restraintStarts_.reserve(net.layerStarts.size());
    for (const std::uint32_t start : net.layerStarts) {
        restraintStarts_.push_back(
            std::ranges::lower_bound(restraints, start, {}, &Restraint::vertex) -
            restraints.begin());
    }
}

inline Float4 NetSmoother::meanAround(std::uint32_t vertex, const Float4* values) const {
    const auto& [at, weight] = stencils_[vertex];
    return weight * (((values[at[0]] + values[at[1]]) + (values[at[2]] + values[at[3]])) +
                     ((values[at[4]] + values[at[5]]) + values[at[6]]));
}

// Each step follows one layer behind the step before it, so that all of them share the cache.
template <typename Step, typename Restrain>
std::vector<Float4> NetSmoother::swept(std::vector<Float4> values, int steps, const Step& step,
                                       const Restrain& restrain) const {
    std::array buffers{std::move(values), net_.zeroAtEachVertex()};
    for (std::vector<Float4>& buffer : buffers) {
        buffer.emplace_back();
    }
    const int layers = std::ssize(net_.layerStarts) - 1;
    for (int front = 0; front < layers + steps; ++front) {
        for (int done = std::max(front - layers + 1, 0); done < std::min(steps, front + 1);
             ++done) {
            const int layer = front - done;
            const Float4* from = buffers[done % 2].data();
            Float4* to = buffers[1 - done % 2].data();
            const std::uint32_t end = net_.layerStarts[layer + 1];
            for (std::uint32_t vertex = net_.layerStarts[layer]; vertex < end; ++vertex) {
                to[vertex] = step(vertex, from);
            }
            for (auto index = restraintStarts_[layer]; index < restraintStarts_[layer + 1];
                 ++index) {
                const Restraint& restraint = restraints_[index];
                to[restraint.vertex] = restrain(restraint, from, to[restraint.vertex]);
            }
        }
    }
    buffers[steps % 2].pop_back();
    return std::move(buffers[steps % 2]);
}

std::vector<Float4> NetSmoother::relaxed(const std::vector<Float4>& offsets, int steps,
                                         bool keepsLoops) const {
    const auto step = [this](std::uint32_t vertex, const Float4* from) {
        return meanAround(vertex, from) + pulls_[vertex];
    };
    const auto restrain = [&](const Restraint& restraint, const Float4* from, Float4 goal) {
        const Float4 here = from[restraint.vertex];
        if (restraint.tautness > 0) {
            const auto endOf = [&](HalfEdge edge) {
                return net_.stepOf(edge) + from[net_.endOf(edge)];
            };
            Float4 middle = meanAlongLine(net_, restraint, endOf);
            if (keepsLoops) {
                const Float4 spread = meanAlongLine(net_, restraint, [&](HalfEdge edge) {
                    const Float4 away = endOf(edge) - middle;
                    return away * away;
                });
                middle = mixed(here, middle, paceOnLine(dot(spread, Float4{1, 1, 1})));
            }
            goal = mixed(goal, middle, restraint.tautness);
        }
        const Float4 start = offsets[restraint.vertex];
        const Float4 moved = mixed(here, goal, restraint.mobility) - start;
        const float distance = lengthOf(moved);
        return start + (distance > restraint.leash ? restraint.leash / distance : 1) * moved;
    };
    std::vector<Float4> moving;
    reserveLarge(moving, offsets.size() + 1);
    moving.assign(offsets.begin(), offsets.end());
    return swept(std::move(moving), steps, step, restrain);
}

std::vector<Float4> NetSmoother::blurred(std::vector<Float4> values, int steps) const {
    // A whole step would never even out a chequerboard.
    constexpr float pace = 0.75F;
    const auto step = [this](std::uint32_t vertex, const Float4* from) {
        return mixed(from[vertex], meanAround(vertex, from), pace);
    };
    const auto restrain = [this](const Restraint& restraint, const Float4* from, Float4 goal) {
        if (restraint.tautness == 0) {
            return goal;
        }
        const Float4 mean =
            meanAlongLine(net_, restraint, [&](HalfEdge edge) { return from[net_.endOf(edge)]; });
        return mixed(goal, mixed(from[restraint.vertex], mean, pace), restraint.tautness);
    };
    return swept(std::move(values), steps, step, restrain);
}

}  // namespace formwright::skinning
