#include "geometry/lsystems/turtle_commands.h"

#include <algorithm>

namespace formwright {

namespace {

using enum Command;

std::vector<TurtleSymbol> standardAfter(std::vector<TurtleSymbol> own) {
    const std::vector<TurtleSymbol> standard{
        {"F", Draw, message("Draw a step")},
        {"G", DrawWithoutCorner, message("Draw a step that adds no corner to a polygon")},
        {"f", Move, message("Step without drawing")},
        {"g", MoveWithoutCorner},
        {"+", TurnLeft, message("Turn left")},
        {"-", TurnRight, message("Turn right")},
        {"&", PitchDown, message("Pitch down")},
        {"^", PitchUp, message("Pitch up")},
        {"\\", RollLeft, message("Roll left")},
        {"/", RollRight, message("Roll right")},
        {"|", TurnRound, message("Turn round")},
        {"$", RollLevel, message("Roll until level")},
        {"@v", RollLevel, message("Roll until level")},
        {"[", Push, message("Start a branch")},
        {"]", Pop, message("End a branch")},
        {"!", Thinner, message("Get thinner, or take this width")},
        {"#", Thicker},
        {">", ScaleStep},
        {"<", DivideStep},
        {"\"", ScaleStep, message("Multiply the step")},
        {"'", NextColour, message("Take the next colour, or this one")},
        {";", NextColour},
        {",", PreviousColour},
        {"{", OpenPolygon, message("Start a polygon")},
        {"}", ClosePolygon, message("Fill the polygon")},
        {".", Corner, message("Add a corner to the polygon")},
        {"~", Organ, message("Place an object: its number, and its size")},
        {"@O", Ball, message("Place a ball of this diameter")},
        {"@T", SetTropism, message("Take this tropism")},
        {"%", None, message("Cut off the rest of the branch")}};
    own.insert(own.end(), standard.begin(), standard.end());
    return own;
}

}  // namespace

const std::vector<TurtleSymbol>& turtleSymbols(Dialect dialect) {
    static const std::vector<TurtleSymbol> standard = standardAfter({});
    static const std::vector<TurtleSymbol> houdini = standardAfter({{"+", TurnRight},
                                                                    {"-", TurnLeft},
                                                                    {"H", DrawHalf},
                                                                    {"h", MoveHalf},
                                                                    {"*", RollOver},
                                                                    {"~", TurnAtRandom},
                                                                    {"T", Bend},
                                                                    {"!", ScaleWidth},
                                                                    {"?", DivideWidth},
                                                                    {"_", DivideStep},
                                                                    {";", ScaleAngle},
                                                                    {"@", DivideAngle},
                                                                    {"J", FirstOrgan},
                                                                    {"K", SecondOrgan},
                                                                    {"M", ThirdOrgan},
                                                                    {"g", None}});
    static const std::vector<TurtleSymbol> fractint{
        {"F", Draw},          {"G", Move},           {"D", DrawAside},
        {"M", MoveAside},     {"+", TurnLeft},       {"-", TurnRight},
        {"|", TurnRound},     {"\\", TurnAsideLeft}, {"/", TurnAsideRight},
        {"!", SwapTurns},     {"@", ScaleStep},      {"[", Push},
        {"]", Pop},           {"'", NextColour},     {";", AdvanceColour},
        {",", PreviousColour}};
    if (dialect == Dialect::Standard) {
        return standard;
    }
    return dialect == Dialect::Houdini ? houdini : fractint;
}

}  // namespace formwright
