#pragma once

#include <QString>

#include "geometry/cracks/pattern.h"

namespace formwright {

inline constexpr const char* patternSuffix = "cracks";

/// The nodes and the edges of a crack pattern, without its anchors. Both throw FileError.
void savePattern(const CrackPattern& pattern, const QString& path);
CrackPattern loadPattern(const QString& path);

}  // namespace formwright
