#pragma once

#include "geometry/planar/polygon.h"

namespace formwright::plane {

/// Gives each clockwise loop, as a hole, to the smallest other one round it.
Areas areasOf(std::vector<Loop> loops);

/// One outline that reaches each hole through a slit. It starts with the same edge.
Loop slitOpen(const Area& area);

/// The pieces of an outline on the left of the line through a segment.
std::vector<Loop> piecesLeftOf(const Loop& loop, const Segment& line);

// These round to about a billionth of their inputs' size.

/// All that the loops wind round counter-clockwise.
Areas covered(const std::vector<Loop>& loops);
Areas common(const Areas& areas, const Areas& others);
Areas without(const Areas& areas, const Areas& others);

/// Larger by this much all round, with sharp corners.
Areas grown(const Area& area, double distance);

}  // namespace formwright::plane
