#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace formwright {

/// Pixels of one byte a channel, from the top row down.
struct Raster {
    int width = 0;
    int height = 0;
    int channels = 3;  ///< Red, green and blue, and with 4 opacity too.
    std::vector<std::uint8_t> bytes{};
};

/// Reads every kind of TGA file, where Qt reads only those that are uncompressed and have the
/// optional footer. Throws InvalidInput, or LimitExceeded past 8,192 pixels a side.
Raster readTga(std::string_view bytes);

/// Quickly, and not as small as it could be.
std::string writePng(const Raster& raster);

}  // namespace formwright
