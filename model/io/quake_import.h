#pragma once

#include "model/io/import.h"

namespace formwright {

/// An object for the patches and one for the other faces, and hidden ones for what the game does
/// not draw or what would hide the map. Textures come from the game's files beside it.
Scene importBsp(const SourceFile& file, Context& context);

/// The same for the map of a pk3 that the options name, or for its only one.
Scene importPk3(const SourceFile& file, Context& context);

/// The patches of a map's source, as one object.
Scene importMapSource(const SourceFile& file, Context& context);

/// The paths of a pk3's compiled maps, sorted. Throws InvalidInput.
std::vector<std::string> mapsInPk3(const QString& path);

bool looksLikePk3(std::string_view start);

}  // namespace formwright
