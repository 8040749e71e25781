#include "model/io/quake_textures.h"

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/formats/raster.h"
#include "geometry/quake/conventions.h"

namespace formwright {
namespace {

constexpr std::array<std::string_view, 4> imageSuffixes{".tga", ".jpg", ".png", ".jpeg"};

/// Like the game, takes any suffix for any other.
std::string stemOf(const std::string& path) {
    std::string stem = lowerCase(path);
    std::ranges::replace(stem, '\\', '/');
    for (const std::string_view suffix : imageSuffixes) {
        if (stem.ends_with(suffix)) {
            return stem.substr(0, stem.size() - suffix.size());
        }
    }
    return stem;
}

/// `base_wall_bricks` for `textures/base_wall/bricks`: one word that any program takes.
std::string fileNameOf(const std::string& stem) {
    std::string name = shortShaderName(stem);
    std::ranges::replace_if(
        name, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z') && c != '-'; }, '_');
    return name.empty() ? "texture" : name;
}

struct Texture {
    std::string stem;
    std::string_view suffix;
    std::string bytes;
    ImagePtr image{};
    Message problem{};

    void embed() {
        try {
            const bool isTga = suffix == ".tga";
            image = EmbeddedImage::make(fileNameOf(stem) + std::string(isTga ? ".png" : suffix),
                                        isTga ? writePng(readTga(bytes)) : std::move(bytes));
        } catch (const Error& error) {
            problem = message("%1: %2").with(stem + std::string(suffix), error.reason());
        }
    }
};

/// Reads each image once.
class TextureList {
public:
    explicit TextureList(GameFiles& files) : files_(files) {}

    /// An index into `textures`, for the first of these paths that leads to an image.
    std::optional<std::size_t> firstOf(const std::vector<std::string>& paths) {
        for (const std::string& path : paths) {
            const auto [entry, isNew] = indices_.try_emplace(stemOf(path));
            if (isNew) {
                entry->second = read(entry->first);
            }
            if (entry->second) {
                return entry->second;
            }
        }
        return std::nullopt;
    }

    std::vector<Texture> textures;

private:
    std::optional<std::size_t> read(const std::string& stem) {
        for (const std::string_view suffix : imageSuffixes) {
            if (std::optional<std::string> bytes = files_.read(stem + std::string(suffix))) {
                textures.push_back({stem, suffix, std::move(*bytes)});
                return textures.size() - 1;
            }
        }
        return std::nullopt;
    }

    GameFiles& files_;
    std::map<std::string, std::optional<std::size_t>> indices_;
};

}  // namespace

ShaderLooks readShaderLooks(GameFiles& files) {
    ShaderLooks looks;
    for (const std::string& path : files.scripts()) {
        readShaderScript(files.read(path).value_or(""), looks);
    }
    return looks;
}

std::map<std::string, ImagePtr> findTextures(const std::set<std::string>& shaders,
                                             const ShaderLooks& looks, GameFiles& files,
                                             Context& context) {
    TextureList list(files);
    std::map<std::string, std::size_t> chosen;
    std::vector<std::string> missing;
    for (const std::string& shader : shaders) {
        context.checkStop();
        std::vector<std::string> paths{std::string(textureFolder) + shader, shader};
        const auto look = looks.find(stemOf(shader));
        if (look != looks.end()) {
            std::ranges::copy(look->second.images, std::back_inserter(paths));
        }
        if (const std::optional<std::size_t> index = list.firstOf(paths)) {
            chosen[shader] = *index;
        } else if (look == looks.end() ? shader != noShader : !look->second.images.empty()) {
            missing.push_back(shader);
        }
    }
    parallelFor(list.textures.size(), [&](std::size_t index) {
        context.checkStop();
        list.textures[index].embed();
    });
    for (const Texture& texture : list.textures) {
        if (!texture.image) {
            context.warn(texture.problem);
        }
    }
    if (!missing.empty()) {
        context.warn(
            message("no texture was found beside it for %1 of its %2 shaders, such as “%3”")
                .with(missing.size(), shaders.size(), missing.front()));
    }
    std::map<std::string, ImagePtr> images;
    for (const auto& [shader, index] : chosen) {
        if (list.textures[index].image) {
            images[shader] = list.textures[index].image;
        }
    }
    return images;
}

}  // namespace formwright
