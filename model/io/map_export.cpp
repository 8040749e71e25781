#include "model/io/map_export.h"

#include <QBuffer>
#include <QImage>

#include "model/io/files.h"

namespace formwright {

namespace {

/// `pixelAt` gets a vertex, and gives a pixel of the format.
template <typename PixelAt>
QImage imageOf(const GridSurface& grid, QImage::Format format, const PixelAt& pixelAt) {
    QImage image(grid.imageSide(), grid.imageSide(), format);
    for (int row = 0; row < image.height(); ++row) {
        auto* pixels = reinterpret_cast<decltype(pixelAt(0))*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            pixels[column] = pixelAt(grid.vertexAt(column, row));
        }
    }
    return image;
}

QImage heightImage(const GridSurface& grid) {
    const double span = std::max(grid.high - grid.low, 1e-30);
    QImage image = imageOf(grid, QImage::Format_Grayscale16, [&](std::size_t vertex) {
        const double share = (grid.heightAt(vertex) - grid.low) / span;
        return static_cast<std::uint16_t>(std::lround(65535 * std::clamp(share, 0.0, 1.0)));
    });
    image.setText("Black", QString::number(grid.low));
    image.setText("White", QString::number(grid.high));
    return image;
}

/// As OpenGL has it: green is toward the top of the image, which is -Z.
QImage normalImage(const GridSurface& grid) {
    return imageOf(grid, QImage::Format_RGB32, [&](std::size_t vertex) {
        const Vec3f& normal = grid.mesh->normals[vertex];
        const auto byte = [](float part) { return qRound(127.5F + 127.5F * part); };
        return qRgb(byte(normal.x()), byte(-normal.z()), byte(normal.y()));
    });
}

QImage foamImage(const GridSurface& grid) {
    return imageOf(grid, QImage::Format_Grayscale8, [&](std::size_t vertex) {
        return grid.foam.empty() ? std::uint8_t{0} : grid.foam[vertex];
    });
}

}  // namespace

void exportImageMap(std::span<const ExportedObject> objects, const QString& path,
                    const ExportOptions& options, Context& context) {
    const auto hasGrid = [](const ExportedObject& object) {
        return object.output->grid != nullptr;
    };
    if (const auto count = std::ranges::count_if(objects, hasGrid); count != 1) {
        throw FileError(path, message("an image is made of one sea or terrain tile, and %1 are "
                                      "being exported")
                                  .with(count));
    }
    const GridSurface& grid = *std::ranges::find_if(objects, hasGrid)->output->grid;
    if (options.map == ImageMap::Foam && grid.foam.empty()) {
        context.warn(
            message(
                "%1: it is black, as only a spectrum sea has foam, and only if “foam” is over 0")
                .with(path.toStdString()));
    }
    const QImage image = options.map == ImageMap::Normal ? normalImage(grid)
                         : options.map == ImageMap::Foam ? foamImage(grid)
                                                         : heightImage(grid);
    QBuffer bytes;
    if (!image.save(&bytes, "png")) {
        throw FileError(path, message("the image cannot be encoded"));
    }
    writeFile(path, viewOf(bytes.data()));
}

}  // namespace formwright
