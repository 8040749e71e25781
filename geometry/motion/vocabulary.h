#pragma once

#include <span>

#include "geometry/script/outline.h"

namespace formwright::mml {

/// Where each number of a primitive is kept. A vector takes three, and a turn four.
namespace column {
enum : std::uint32_t {
    Position = 0,
    Velocity = 3,
    Acceleration = 6,
    Colour = 9,
    Age = 12,
    Life,
    Mass,
    Size,
    Index,
    Siblings,
    Generation,
    Hit,
    Home,  ///< Only free primitives have it, and only jointed ones the rest.
    Base = Home + 3,
    Bend = Base + 3,
    Flex = Bend + 3,
    Arm,             ///< From its base to its tip, at rest and in its parent's frame.
    Root = Arm + 3,  ///< From its parent's tip to its base, likewise.
    Turn = Root + 3,
    FirstOwn = Turn + 4,
};
}  // namespace column

/// An attribute that needs no declaring.
struct UsualAttribute {
    std::string_view name;
    std::uint32_t column;
    bool isVector;
    bool canBeSet;
    Message help;
};

std::span<const UsualAttribute> usualAttributes();

/// Whether a script may not give this name a meaning of its own, as a type, attribute or constant.
bool isReserved(std::string_view name);

/// The functions and verbs that every script has, in its own language.
std::string_view prelude();

std::vector<Outline::Completion> wordsOfMotion();

}  // namespace formwright::mml
