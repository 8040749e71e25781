#pragma once

#include "geometry/core/instances.h"
#include "geometry/motion/syntax.h"
#include "geometry/motion/vocabulary.h"

namespace formwright::mml {

inline constexpr std::size_t maxPrimitives = 2'000'000;

/// Names a living primitive.
struct Link {
    static constexpr std::uint32_t noType = 255;

    std::uint32_t type : 8 = noType;
    std::uint32_t index : 24 = 0;

    explicit operator bool() const { return type != noType; }
};

/// The primitives of one type, oldest first.
struct Population {
    std::vector<std::uint32_t> ids;    ///< In the order of all births.
    std::vector<std::int32_t> births;  ///< The step of each.
    std::vector<Link> parents;
    std::vector<std::vector<float>> columns;  ///< Those that the type lacks stay empty.

    std::size_t size() const { return ids.size(); }

    Vec3f vector(std::uint32_t first, std::size_t index) const {
        return {columns[first][index], columns[first + 1][index], columns[first + 2][index]};
    }

    void set(std::uint32_t first, std::size_t index, const Vec3f& value) {
        for (int axis = 0; axis < 3; ++axis) {
            columns[first + axis][index] = value[axis];
        }
    }

    /// How it has turned from its rest, with all that carries it. Only a joint does.
    Orientation turn(std::size_t index) const;
    void setTurn(std::size_t index, const Orientation& turn);
};

/// All that the next step depends on.
struct State {
    std::int32_t step = 0;
    std::uint32_t nextId = 0;
    std::vector<Population> populations{};  ///< By type.

    /// The primitives that stand for a plant's segments have the ids from this one on.
    std::optional<std::uint32_t> firstOfPlant{};

    std::size_t count() const;
};

std::size_t bytesOf(const State& state);

/// For each type, the indices of some primitives in rising order.
using Selection = std::vector<std::vector<std::uint32_t>>;

/// Their children are left without a parent.
void remove(State& state, const Selection& dead);

}  // namespace formwright::mml
