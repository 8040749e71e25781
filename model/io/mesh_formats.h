#pragma once

#include "model/io/export.h"
#include "model/io/import.h"

namespace formwright {

Scene importStl(const SourceFile& file, Context& context);
Scene importPly(const SourceFile& file, Context& context);
Scene importOff(const SourceFile& file, Context& context);

void exportStl(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);
void exportPly(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);

}  // namespace formwright
