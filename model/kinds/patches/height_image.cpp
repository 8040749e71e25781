#include "model/kinds/patches/height_image.h"

#include <QFileInfo>

#include "model/io/files.h"
#include "model/io/images.h"
#include "model/words.h"

namespace formwright {
namespace {

constexpr int largestSide = 8192;

QImage imageAt(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw FileError(path, message("this height image is missing"));
    }
    return readImage(path, viewOf(readFile(path)), largestSide);
}

}  // namespace

HeightMap readHeightImage(const std::string& path) {
    const QImage image = imageAt(toQString(path));
    std::vector<float> heights;
    heights.reserve(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        // Qt's own conversion to grey would apply a gamma, which heights do not have.
        const QImage row =
            image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_RGBA64);
        for (const QRgba64 pixel :
             std::span(reinterpret_cast<const QRgba64*>(row.constBits()), row.width())) {
            heights.push_back(static_cast<float>(pixel.red() + pixel.green() + pixel.blue()) /
                              (3 * 65535));
        }
    }
    return {image.width(), std::move(heights)};
}

}  // namespace formwright
