#include "widgets/display/image_decoding.h"

#include "model/io/images.h"

namespace formwright {

QImage decodeImage(const QString& name, std::string_view bytes) {
    constexpr int largestFileSide = 16384;
    QImage image = readImage(name, bytes, largestFileSide);
    const QSize allowed = image.size().boundedTo({largestImageSide, largestImageSide});
    if (allowed != image.size()) {
        image = image.scaled(allowed, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

}  // namespace formwright
