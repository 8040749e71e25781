#include "geometry/formats/raster.h"

#include <limits>
#include <memory>

#include <png.h>
#include <stb_image.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

constexpr int maxSide = 8192;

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

std::string writePng(const Raster& raster) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = raster.width;
    image.height = raster.height;
    image.format = raster.channels == 4 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);
    if (!png_image_write_to_memory(&image, bytes.get(), &size, 0, raster.bytes.data(), 0,
                                   nullptr)) {
        throw Error(message("an image could not be compressed: %1").with(image.message));
    }
    return {bytes.get(), size};
}

}  // namespace formwright
