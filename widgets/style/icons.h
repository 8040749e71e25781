#pragma once

#include <QColor>
#include <QIcon>

#include "widgets/style/theme.h"

namespace formwright {

/// An icon of resources/icons, drawn from its vectors at whatever size and scale it is shown, in
/// a colour of the theme that is current then.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::text);

}  // namespace formwright
