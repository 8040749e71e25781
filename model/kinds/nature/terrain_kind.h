#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// The name of a part that lies over the ground, and on which nothing stands.
inline constexpr const char* waterPartName = "water";

bool isTerrainTile(const Output& output);
bool isPlanet(const Output& output);

}  // namespace formwright
