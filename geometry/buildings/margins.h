#pragma once

#include <functional>
#include <optional>

#include "geometry/buildings/polyhedron.h"

namespace formwright::cga {

enum class OffsetPart { All, Inside, Border };

/// Moves the outline of each face outward. The rim between the two outlines has a face for each
/// edge, unless an edge vanishes.
Polyhedron offsetFaces(const Polyhedron& faces, double distance, OffsetPart part);

/// How far an edge is set back, and which group gets the strip.
struct Setback {
    std::size_t group;
    double depth;
};

struct Margins {
    std::vector<Polyhedron> groups;
    Polyhedron remainder;
};

/// Cuts strips off the edges that `choose` accepts, given their outward normal and their index.
/// Earlier groups get the corners. A strip starts with its edge, unless its group `isJoined`.
Margins setBack(const Polyhedron& faces, const std::vector<bool>& isJoined,
                const std::function<std::optional<Setback>(const Vec3&, std::size_t)>& choose);

/// Its one group has a large rectangle inside each face, with a side along the first edge.
Margins innerRectangles(const Polyhedron& faces);

}  // namespace formwright::cga
