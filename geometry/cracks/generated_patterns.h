#pragma once

#include "geometry/core/random.h"
#include "geometry/cracks/pattern.h"
#include "geometry/solids/surface.h"

namespace formwright {

enum class CrackStyle { Branching, Impact, Mud };

/// A pattern round the origin, which is node 0, that reaches about `radius` from it.
CrackPattern generatedPattern(CrackStyle style, double radius, Random random);

/// A radius that suits a surface.
double patternRadiusFor(const Surface& surface);

/// Moved to where a pattern is well seen: what a viewer in front and a little above sees near the
/// middle.
CrackAnchor inShowpiecePlace(CrackAnchor anchor, const Surface& surface);

/// Adds a pattern, or its mirror image, at a random place, turn and size. `variation`, from 0 to 1,
/// is how far its size may differ.
void scatterCopy(CrackPattern& all, const CrackPattern& copy, const Surface& surface,
                 double variation, Random random);

}  // namespace formwright
