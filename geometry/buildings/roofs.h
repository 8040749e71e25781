#pragma once

#include <optional>

#include "geometry/buildings/polyhedron.h"

namespace formwright::cga {

inline constexpr std::size_t maxPlanCorners = 256;

struct RoofOptions {
    enum class Form { Hip, Gable, Shed };

    Form form = Form::Hip;
    double angle = 30;
    std::optional<double> height{};     ///< In place of the angle.
    double overhang = 0;                ///< At the eaves, measured on the slope.
    double gableOverhang = 0;           ///< Along the ridge.
    std::optional<std::size_t> edge{};  ///< An eave of a convex gable, or the hinge of a shed.
};

/// A roof on each face, with that face as its base. Each sloping face starts with its eave. It is
/// closed unless it overhangs. Throws InvalidInput.
Polyhedron roofed(const Polyhedron& faces, const RoofOptions& options);

}  // namespace formwright::cga
