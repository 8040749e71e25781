#pragma once

#include <set>
#include <span>

#include "model/scene/address.h"

namespace formwright {

// Edits of keyframes. An address names a whole value or one control point. Each function leaves
// a posed object showing its new keyframes.

/// Stores the present values at a frame. Throws InvalidEdit for one that cannot be animated.
Scene withKeyframes(const Scene& scene, std::span<const Address> addresses, int frame);

/// A value that loses its last keyframe stays as it is now.
Scene withoutKeyframes(const Scene& scene, std::span<const Address> addresses,
                       const std::set<int>& frames);

/// A moved keyframe replaces one that it lands on.
Scene withKeyframesMoved(const Scene& scene, std::span<const Address> addresses,
                         const std::set<int>& frames, int offset);

Scene withEasing(const Scene& scene, std::span<const Address> addresses,
                 const std::set<int>& frames, Easing easing);

/// Every animated value of the object.
std::vector<Address> animatedValues(const Object& object);

/// The frames at which any of the values has a keyframe.
std::set<int> keyedFrames(const Scene& scene, std::span<const Address> addresses);

/// What a track at this address would hold. Throws InvalidEdit if it cannot have one.
Parameter describeAnimated(const Object& object, const Address& address);

/// Adds the track in its place, or replaces the one for the same value.
void setTrack(Object& object, Track track);

}  // namespace formwright
