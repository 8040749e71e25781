#pragma once

#include <QImage>
#include <QString>
#include <string_view>

namespace formwright {

/// A larger image is scaled down to this for the viewport.
inline constexpr int largestImageSide = 4096;

/// The picture in a file's bytes, as RGBA8888. Throws a FileError about `name` if there is none.
QImage decodeImage(const QString& name, std::string_view bytes);

}  // namespace formwright
