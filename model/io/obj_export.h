#pragma once

#include "model/io/export.h"

namespace formwright {

/// Writes the OBJ file, its material library and copies of the textures, all in one folder.
/// No old file is replaced until every new one is complete.
void exportObj(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);

}  // namespace formwright
