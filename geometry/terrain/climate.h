#pragma once

#include "geometry/core/vectors.h"

namespace formwright {

/// A planet's air and its star. It is a painter's model: Earth and Mars come out about right.
struct Climate {
    double distance = 1;       ///< From its star, where the Earth's is 1.
    double atmosphere = 0.05;  ///< Its thickness, as a share of the radius.

    // Each from 0 to 1.
    double oxygen = 0.7;          ///< With nitrogen. It is blue.
    double carbonDioxide = 0.05;  ///< It is pale yellow, and warms.
    double methane = 0;           ///< It is green, and warms.
    double dust = 0;              ///< It is red, and the haziest.

    /// The mean at sea level, in kelvins.
    double temperature() const;

    Vec3 airTint() const;

    /// The optical depth of the air, straight up from sea level.
    double haze() const;

    /// As the eye would judge it: 1 on Earth.
    double brightness() const;
};

}  // namespace formwright
