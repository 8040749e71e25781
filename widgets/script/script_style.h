#pragma once

#include <QColor>
#include <QFont>

#include "geometry/script/outline.h"

namespace formwright {

QFont scriptFont();

/// In the present theme.
QColor colourOf(Outline::Role role);

}  // namespace formwright
