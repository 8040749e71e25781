#pragma once

#include <span>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// A sine wave that travels through control points and swings them along one axis.
struct Wave {
    bool radial = false;  ///< It spreads in rings from the middle of the points.
    int travelAxis = 0;   ///< Of one that is not radial.
    int swingAxis = 1;
    double height = 0.2;  ///< From the middle to a crest.
    double length = 1;
    double period = 1;  ///< In seconds.

    /// Holds still the points that it starts from, or for rings the outermost, as a pole holds a
    /// flag and a basin its water.
    bool anchored = true;
};

std::vector<Vec3> waved(std::vector<Vec3> points, const Wave& wave, double time);

}  // namespace formwright
