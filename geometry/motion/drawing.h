#pragma once

#include <variant>

#include "geometry/motion/kernel_run.h"

namespace formwright::mml {

/// A piece of what the render section makes of a state.
struct Drawing {
    std::string name;  ///< Of the type.
    bool glows;
    std::variant<Mesh, Polylines, Instances> geometry;
    std::optional<Vec3f> lineColour{};
};

/// Like colours are merged, as each costs the viewport a draw call. `objects` are a metre in size.
/// Throws ScriptError or Cancelled.
std::vector<Drawing> draw(const Stage& stage, const State& state,
                          std::span<const std::shared_ptr<const Mesh>> objects);

/// In the order of the system's reports.
std::vector<float> reportsOn(const Stage& stage, const State& state);

}  // namespace formwright::mml
