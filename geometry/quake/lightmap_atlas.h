#pragma once

#include <map>

#include "geometry/formats/raster.h"
#include "geometry/quake/bsp_file.h"

namespace formwright {

/// A stored colour as the game shows it: four times as bright, and where that would pass white,
/// as bright as it can be at the same hue.
std::array<std::uint8_t, 3> brightened(int red, int green, int blue);

/// The lightmaps that a map's faces use, brightened and side by side in one image, so that a
/// shader needs one material and not one for each lightmap. The first tile is white.
class LightmapAtlas {
public:
    /// The file must outlive it.
    explicit LightmapAtlas(const BspFile& file);

    bool empty() const { return tiles_.empty(); }

    /// Where a point of one of those lightmaps is in the atlas. (0, 0) is the atlas's bottom left.
    Vec2 place(int lightmap, const Vec2& uv) const { return inTile(tiles_.at(lightmap), uv); }

    Vec2 whitePlace() const { return inTile(0, {0.5, 0.5}); }

    Raster image() const;

private:
    Vec2 inTile(int tile, const Vec2& uv) const;

    std::string_view lightmaps_;
    std::map<int, int> tiles_;  ///< By the number of the lightmap.
    int columns_ = 1;
    int rows_ = 1;
};

}  // namespace formwright
