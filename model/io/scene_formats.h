#pragma once

#include "geometry/formats/placed_parts.h"
#include "model/io/export.h"
#include "model/io/import.h"

namespace formwright {

// glTF and USD, which keep objects and instances apart.

/// One for each name among the parts of an object, so that fragments that touch stay apart.
std::vector<PlacedParts> placedPartsOf(std::span<const ExportedObject> objects);

/// The whole scene becomes one mesh, with a rig if the file has animations.
Scene importGltf(const SourceFile& file, Context& context);

void exportGlb(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context);
void exportUsda(const ExportedFrames& frames, const QString& path, Context& context);

}  // namespace formwright
