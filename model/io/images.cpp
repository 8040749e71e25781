#include "model/io/images.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include "geometry/formats/raster.h"
#include "model/io/files.h"

namespace formwright {
namespace {

QImage decodeTga(std::string_view bytes) {
    const Raster raster = readTga(bytes);
    const auto format = raster.channels == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
    return QImage(raster.bytes.data(), raster.width, raster.height,
                  qsizetype{raster.width} * raster.channels, format)
        .copy();
}

QImage decodeOther(std::string_view bytes, const QByteArray& suffix, int largestSide) {
    QByteArray shared = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&shared);
    QImageReader reader(&buffer, suffix);  // The suffix is only its first guess.
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largestSide) {
        throw LimitExceeded(message("it may have at most %1 pixels a side").with(largestSide));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw InvalidInput(Message::verbatim(reader.errorString().toStdString()));
    }
    return image;
}

}  // namespace

QImage readImage(const QString& name, std::string_view bytes, int largestSide) {
    const QByteArray suffix = QFileInfo(name).suffix().toLower().toUtf8();
    try {
        return suffix == "tga" ? decodeTga(bytes) : decodeOther(bytes, suffix, largestSide);
    } catch (const Error& error) {
        throw FileError(name, message("it cannot be read as an image: %1").with(error.reason()));
    }
}

}  // namespace formwright
