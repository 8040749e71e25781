#pragma once

#include <string_view>
#include <vector>

#include "geometry/core/message.h"

namespace formwright {

enum class Dialect { Standard, Houdini, Fractint };

/// What a module makes the turtle do.
enum class Command : std::uint8_t {
    None,
    Draw,
    DrawWithoutCorner,
    DrawHalf,
    DrawAside,
    Move,
    MoveWithoutCorner,
    MoveHalf,
    MoveAside,
    TurnLeft,
    TurnRight,
    PitchDown,
    PitchUp,
    RollLeft,
    RollRight,
    TurnRound,
    RollOver,
    RollLevel,
    TurnAtRandom,
    TurnAsideLeft,
    TurnAsideRight,
    SwapTurns,
    Bend,
    SetTropism,
    Push,
    Pop,
    Thinner,
    Thicker,
    ScaleWidth,
    DivideWidth,
    ScaleStep,
    DivideStep,
    ScaleAngle,
    DivideAngle,
    NextColour,
    AdvanceColour,
    PreviousColour,
    OpenPolygon,
    ClosePolygon,
    Corner,
    Organ,
    FirstOrgan,
    SecondOrgan,
    ThirdOrgan,
    Ball,
};

constexpr bool draws(Command command) {
    return command >= Command::Draw && command <= Command::DrawAside;
}

constexpr bool isTurn(Command command) {
    return command >= Command::TurnLeft && command <= Command::SetTropism;
}

constexpr bool placesOrgan(Command command) {
    return command >= Command::Organ;
}

struct TurtleSymbol {
    std::string_view name;
    Command command;
    Message help{};
};

/// Of two with one name, the first counts.
const std::vector<TurtleSymbol>& turtleSymbols(Dialect dialect);

}  // namespace formwright
