#pragma once

#include "geometry/skinning/surface_net.h"

namespace formwright::skinning {

/// Puts each vertex where the tangent planes round it meet, so that edges and corners stay sharp.
/// After Ju et al., "Dual Contouring of Hermite Data", 2002. The rim of the net is left unshaped.
NetShape contouredShape(const SurfaceNet& net);

}  // namespace formwright::skinning
