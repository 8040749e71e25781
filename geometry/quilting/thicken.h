#pragma once

#include "geometry/quilting/sewing.h"

namespace formwright {

/// Makes a closed shell of the picked quilts: a copy that lies `thickness` behind them and faces
/// the other way, and a wall along each open side. Their own points stay where they are.
///
/// The copy is an offset of the control polygon (Tiller and Hanson, 1984), which mitres creases
/// and is exact for planes and for NURBS circles.
NetEdit thickenQuilts(const ControlNet& net, Picked picked, double thickness);

}  // namespace formwright
