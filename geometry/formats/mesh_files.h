#pragma once

#include <span>
#include <string>
#include <string_view>

#include "geometry/core/context.h"
#include "geometry/formats/placed_parts.h"

namespace formwright {

// The readers take a file's bytes, text or binary. They throw InvalidInput with the line or the
// byte, and the cause.

Mesh readStl(std::string_view bytes, Context& context);
Mesh readPly(std::string_view bytes, Context& context);
Mesh readOff(std::string_view bytes, Context& context);

// Whether a file that starts with these bytes is of the format.

bool looksLikeStl(std::string_view bytes);
bool looksLikePly(std::string_view bytes);
bool looksLikeOff(std::string_view bytes);

// The meshes of one object are welded to each other.

/// Binary STL, which holds nothing but triangles.
std::string writeStl(std::span<const PlacedParts> objects, const Context& context);

/// Binary PLY, with one vertex for each point, and its colour if any mesh has those.
std::string writePly(std::span<const PlacedParts> objects, const Context& context);

/// Binary PLY with a vertex for each instance: its position, its up direction as the normal, its
/// orientation as a quaternion, its scale and its id.
std::string writePlyPoints(std::span<const PlacedParts> objects);

}  // namespace formwright
