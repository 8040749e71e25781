#pragma once

#include "geometry/crawling/ground.h"
#include "model/eval/evaluation.h"

namespace formwright {

/// Where a ground that was made from the source at rest is now. If the source has other faces now,
/// the ground rides on what the source was made from, and is then laid on the source.
std::shared_ptr<const GroundPose> poseOf(const std::shared_ptr<const Ground>& ground,
                                         const Hash& groundKey, const Input& source,
                                         Evaluation& evaluation);

}  // namespace formwright
