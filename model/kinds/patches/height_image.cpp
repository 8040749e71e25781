#include "model/kinds/patches/height_image.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>

#include "model/io/files.h"
#include "model/words.h"

namespace formwright {
namespace {

constexpr int largestSide = 8192;

QImage readImage(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        throw FileError(path, message("this height image is missing"));
    }
    QByteArray bytes = readFile(path);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, QFileInfo(path).suffix().toLower().toUtf8());
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide) {
        throw FileError(
            path, message("a height image may have at most %1 pixels a side").with(largestSide));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw FileError(
            path,
            message("it cannot be read as an image: %1").with(reader.errorString().toStdString()));
    }
    return image;
}

}  // namespace

Hash stampOfFile(const std::string& path) {
    const QFileInfo file(toQString(path));
    return file.isFile() ? hashOf(path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                                  file.metadataChangeTime().toMSecsSinceEpoch())
                         : hashOf(path);
}

HeightMap readHeightImage(const std::string& path) {
    const QImage image = readImage(toQString(path));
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
