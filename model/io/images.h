#pragma once

#include <QImage>
#include <string_view>

namespace formwright {

/// Reads an image file from its bytes. `name` gives the likely format, and goes into errors.
/// Throws FileError, before the memory is taken if it has more than `largestSide` pixels a side.
QImage readImage(const QString& name, std::string_view bytes, int largestSide);

}  // namespace formwright
