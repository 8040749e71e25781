#pragma once

#include "geometry/curves/curve.h"

namespace formwright {

/// If the curve has the knots of its open form and is closed, or the other way round, gives it
/// those of the right form with the same spacing. Any other knots are left as they are.
Curve withKnotsOfItsForm(Curve curve);

}  // namespace formwright
