#include "geometry/formats/raster.h"

#include <algorithm>
#include <limits>
#include <memory>

#include <libdeflate.h>
#include <stb_image.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

constexpr int maxSide = 8192;

std::string bigEndian(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
            static_cast<char>(value >> 8), static_cast<char>(value)};
}

void addPngChunk(std::string& file, std::string_view type, std::string_view data) {
    file += bigEndian(data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    file += bigEndian(libdeflate_crc32(0, &file[start], file.size() - start));
}

/// Each row as its difference from the one above, behind the number of that filter.
std::vector<std::uint8_t> filteredRows(const Raster& raster) {
    constexpr std::uint8_t upFilter = 2;
    const std::size_t length = raster.width * raster.channels;
    const std::vector<std::uint8_t> zeros(length);
    std::vector<std::uint8_t> filtered((length + 1) * raster.height, upFilter);
    for (int row = 0; row < raster.height; ++row) {
        const std::uint8_t* own = &raster.bytes[row * length];
        std::transform(own, own + length, row == 0 ? zeros.data() : own - length,
                       &filtered[row * (length + 1) + 1], std::minus());
    }
    return filtered;
}

std::string deflated(const std::vector<std::uint8_t>& bytes) {
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                           packed.data(), packed.size()));
    return packed;
}

}  // namespace

Raster readTga(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max());
    Raster raster;
    int stored = 0;
    if (!stbi_info_from_memory(data, size, &raster.width, &raster.height, &stored)) {
        throw InvalidInput(message("it is not a TGA image"));
    }
    if (std::max(raster.width, raster.height) > maxSide) {
        throw LimitExceeded(message("it passes the limit of %1 pixels a side").with(maxSide));
    }
    const bool hasOpacity = stored == STBI_grey_alpha || stored == STBI_rgb_alpha;
    raster.channels = hasOpacity ? 4 : 3;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &raster.width, &raster.height, &stored, raster.channels),
        stbi_image_free);
    if (!pixels) {
        throw InvalidInput(message("its pixels are damaged"));
    }
    raster.bytes.assign(pixels.get(),
                        pixels.get() + raster.width * raster.height * raster.channels);
    return raster;
}

// Not through libpng, with which compressing took most of the time that opening a map does.
std::string writePng(const Raster& raster) {
    constexpr char bitsPerChannel = 8;
    const char colourType = raster.channels == 4 ? 6 : 2;
    std::string file = "\x89PNG\r\n\x1A\n";
    addPngChunk(file, "IHDR",
                bigEndian(raster.width) + bigEndian(raster.height) +
                    std::string{bitsPerChannel, colourType, 0, 0, 0});
    addPngChunk(file, "IDAT", deflated(filteredRows(raster)));
    addPngChunk(file, "IEND", "");
    return file;
}

}  // namespace formwright
