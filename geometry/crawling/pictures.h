#pragma once

#include "geometry/crawling/goal_field.h"
#include "geometry/crawling/plan.h"

namespace formwright {

// What explains a plan in the viewport. Each lies `height` above the body.

/// From warm at the goals to cool far away, and grey where none can be reached.
Mesh fieldColours(const GoalField& field, const Body& body, float height);

/// Lines at even steps of the field.
Polylines fieldContours(const GoalField& field, const Body& body, float height);

/// The part of the surface that is within a region.
Mesh regionCover(const RegionDepths& region, const Body& body, float height);

}  // namespace formwright
