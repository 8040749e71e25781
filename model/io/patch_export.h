#pragma once

#include "geometry/tessellation/uv_chart.h"
#include "model/io/export.h"

namespace formwright {

// Both write the objects' control nets, and warn of each object that has none. They throw
// FileError if no object has one.
void exportMap(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);
void exportBpt(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);

/// How the object lays textures on its nets.
UvOptions uvOptionsOf(const ExportedObject& object);

/// Warns of what shapes the object's triangles but is not in its control points.
void warnOfLostDetail(const ExportedObject& object, Context& context);

}  // namespace formwright
