#pragma once

#include "model/io/export.h"
#include "model/io/import.h"

namespace formwright {

Scene importVox(const SourceFile& file, Context& context);

/// Writes the objects' voxels on the grid of the first, and warns of each object that has none.
/// Throws FileError if no object has any.
void exportVox(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);

}  // namespace formwright
