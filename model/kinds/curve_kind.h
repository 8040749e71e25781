#pragma once

#include "geometry/curves/curve.h"
#include "model/scene/object.h"

namespace formwright {

/// An object of that kind, for importers and the pen.
Object curveObject(const Spline& spline);
Object curveObject(const Curve& curve);

/// The curve as it is stored, if the object is one.
std::optional<Curve> curveIn(const Object& object);

}  // namespace formwright
