#pragma once

#include "model/io/export.h"

namespace formwright {

/// Writes the one sea or terrain tile among the objects as a PNG image, in its own space and with a
/// pixel for each vertex. Throws an Error if there is none, or more than one.
void exportImageMap(std::span<const ExportedObject> objects, const QString& path,
                    const ExportOptions& options, Context& context);

}  // namespace formwright
