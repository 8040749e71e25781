#pragma once

#include "model/scene/scene.h"

namespace formwright {

/// The scene as it is at a time: each animated value is what its keyframes give, and each
/// follower is on its curve. Objects that do not move are shared with the original.
Scene posed(const Scene& scene, double time);

/// Gives the object's animated values what their keyframes have at a frame.
void applyTracks(Object& object, double frame);

/// What to store of a posed scene that may have been edited. An animated value that no longer
/// matches its keyframes gets one at the frame of the pose, so no edit is dropped.
Scene unposed(const Scene& scene);

}  // namespace formwright
