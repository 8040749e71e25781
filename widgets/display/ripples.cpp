#include "widgets/display/ripples.h"

namespace formwright {

Ripples ripplesOf(const GridSurface& water) {
    const auto slopeOf = [](const Vec3f& normal) -> Vec2f {
        return Vec2f(normal.x(), normal.z()) / -normal.y();
    };
    double squares = 1e-12;
    for (const Vec3f& normal : water.mesh->normals) {
        squares += slopeOf(normal).squaredNorm();
    }
    Ripples ripples{QImage(water.imageSide(), water.imageSide(), QImage::Format_RGBA8888),
                    3.5 * std::sqrt(squares / static_cast<double>(water.mesh->normals.size()))};
    const auto perSlope = static_cast<float>(1 / ripples.steepest);
    const auto perHeight = static_cast<float>(1 / std::max(water.high, 1e-12));
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(128 + 127.5F * std::clamp(share, -1.0F, 1.0F));
    };
    for (int row = 0; row < water.imageSide(); ++row) {
        std::uint8_t* next = ripples.image.scanLine(row);
        for (int column = 0; column < water.imageSide(); ++column) {
            const std::size_t vertex = water.vertexAt(column, row);
            const Vec2f slope = perSlope * slopeOf(water.mesh->normals[vertex]);
            *next++ = byte(slope.x());
            *next++ = byte(slope.y());
            *next++ = water.foam.empty() ? 0 : water.foam[vertex];
            *next++ = byte(perHeight * water.heightAt(vertex));
        }
    }
    return ripples;
}

}  // namespace formwright
