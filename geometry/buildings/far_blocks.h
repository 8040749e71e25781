#pragma once

#include "geometry/buildings/model.h"

namespace formwright::cga {

/// For the farthest view: one box for each model, in the mean colours of its walls and its roofs.
/// Lawns, trees and other small things are left out.
Mesh blockMeshOf(Models models, const Context& context);

}  // namespace formwright::cga
