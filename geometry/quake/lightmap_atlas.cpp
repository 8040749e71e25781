#include "geometry/quake/lightmap_atlas.h"

#include <algorithm>
#include <cmath>

#include "geometry/quake/conventions.h"

namespace formwright {
namespace {

constexpr int side = BspFile::lightmapSide;

}  // namespace

std::array<std::uint8_t, 3> brightened(int red, int green, int blue) {
    constexpr int overbright = 4;
    const int largest = std::max({red, green, blue});
    const auto scaled = [largest](int channel) -> std::uint8_t {
        return overbright * largest > 255 ? channel * 255 / largest : overbright * channel;
    };
    return {scaled(red), scaled(green), scaled(blue)};
}

LightmapAtlas::LightmapAtlas(const BspFile& file) : lightmaps_(file.lightmaps) {
    for (const BspFace& face : file.faces) {
        if (face.type != BspFaceType::Flare && file.hasLightmap(face)) {
            tiles_.try_emplace(face.lightmap, tiles_.size() + 1);
        }
    }
    const int count = tiles_.size() + 1;
    columns_ = std::ceil(std::sqrt(count));
    rows_ = (count + columns_ - 1) / columns_;
}

Raster LightmapAtlas::image() const {
    Raster raster{columns_ * side, rows_ * side};
    const std::size_t width = raster.width;
    raster.bytes.assign(3 * width * raster.height, 255);
    for (const auto& [lightmap, tile] : tiles_) {
        const auto* source = reinterpret_cast<const std::uint8_t*>(lightmaps_.data()) +
                             lightmap * BspFile::lightmapBytes;
        for (int row = 0; row < side; ++row) {
            const std::size_t first =
                (tile / columns_ * side + row) * width + tile % columns_ * side;
            for (int column = 0; column < side; ++column, source += 3) {
                std::ranges::copy(brightened(source[0], source[1], source[2]),
                                  &raster.bytes[3 * (first + column)]);
            }
        }
    }
    return raster;
}

Vec2 LightmapAtlas::inTile(int tile, const Vec2& uv) const {
    const int column = tile % columns_;
    const int row = tile / columns_;
    return flippedVertically({(column + uv.x()) / columns_, (row + uv.y()) / rows_});
}

}  // namespace formwright
