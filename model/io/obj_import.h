#pragma once

#include "model/io/import.h"

namespace formwright {

/// One mesh object for the polygons, a patches object for the surfaces of each `o` and a curve
/// object for each curve, with the materials of the libraries beside the file. A library or a
/// texture that is missing is a warning.
Scene importObj(const SourceFile& file, Context& context);

}  // namespace formwright
