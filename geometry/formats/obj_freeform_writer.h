#pragma once

#include <string>

#include "geometry/formats/obj_fields.h"
#include "geometry/patches/quilt.h"
#include "geometry/splines/spline.h"

namespace formwright {

// Each gives the statements of one element, from its vertices to its `end`, with numbers that
// read back exactly. `written` counts the vertices of the file so far, and is brought up to date.
std::string objSurfaceText(const LooseQuilt& quilt, ObjCounts& written);
std::string objCurveText(const Spline& spline, ObjCounts& written);

}  // namespace formwright
