#pragma once

#include "model/document/selection.h"
#include "model/scene/address.h"

namespace formwright {

/// The selected control points of unlocked objects.
std::vector<Address> selectedPointValues(const Scene& scene, const Selection& selection);

/// What a new keyframe should hold: the selected points, or else the selected objects' transforms.
std::vector<Address> valuesToKey(const Scene& scene, const Selection& selection);

/// Every value of the selected, unlocked objects that has keyframes.
std::vector<Address> animatedSelection(const Scene& scene, const Selection& selection);

}  // namespace formwright
