#include "geometry/formats/mtl.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "geometry/core/error.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

constexpr std::size_t maxWarnings = 8;

/// One number stands for a grey.
Vec3f takeColour(Words& words) {
    const std::string written = excerpt(words.rest());
    Vec3f colour = Vec3f::Constant(words.takeFloat());
    if (!words.empty()) {
        colour.y() = words.takeFloat();
        colour.z() = words.takeFloat();
    }
    if (!colour.allFinite()) {
        throw InvalidInput(message("the colour “%1” is not finite").with(written));
    }
    return colour.cwiseMax(0).cwiseMin(1);
}

/// Every option has one argument, and some take further numbers.
void skipTextureOptions(Words& words) {
    static const std::map<std::string_view, int> furtherNumbers = {
        {"-blendu", 0}, {"-blendv", 0},     {"-bm", 0},      {"-boost", 0}, {"-cc", 0},
        {"-clamp", 0},  {"-colorspace", 0}, {"-imfchan", 0}, {"-mm", 1},    {"-o", 2},
        {"-s", 2},      {"-t", 2},          {"-texres", 0},  {"-type", 0},
    };
    while (true) {
        const auto option = furtherNumbers.find(lowerCase(words.peek()));
        if (option == furtherNumbers.end()) {
            return;
        }
        words.take();
        words.take();
        for (int taken = 0; taken < option->second && parseNumber(words.peek()); ++taken) {
            words.take();
        }
    }
}

std::string takeTexturePath(Words& words) {
    skipTextureOptions(words);
    std::string path = words.takeName();
    if (path.size() >= 2 && path.starts_with('"') && path.ends_with('"')) {
        path = path.substr(1, path.size() - 2);
    }
    if (path.empty()) {
        throw InvalidInput(message("the texture has no file name"));
    }
    std::ranges::replace(path, '\\', '/');
    return path;
}

void readStatement(std::string_view line, std::vector<Material>& materials) {
    if (isBinary(line)) {
        throw InvalidInput(binaryData());
    }
    Words words(line);
    const std::string_view written = words.take();
    const std::string keyword = lowerCase(written);
    const auto current = [&]() -> Material& {
        if (materials.empty()) {
            throw InvalidInput(message("“%1” comes before any “newmtl”").with(written));
        }
        return materials.back();
    };
    if (keyword == "newmtl") {
        materials.emplace_back().name = words.takeName();
    } else if (keyword == "kd") {
        current().colour = takeColour(words);
    } else if (keyword == "map_kd") {
        current().texture = takeTexturePath(words);
    }
}

}  // namespace

std::vector<Material> readMtl(std::string_view bytes, Context& context) {
    const DecodedText text(bytes);
    std::vector<Material> materials;
    std::size_t badLines = 0;
    for (LineReader lines(text.view()); lines.next();) {
        context.checkStop();
        try {
            readStatement(lines.line(), materials);
        } catch (const InvalidInput& error) {
            if (++badLines <= maxWarnings) {
                context.warn(atLine(lines.number(), error.reason()));
            }
        }
    }
    if (badLines > maxWarnings) {
        context.warn(message("more lines could not be read (%1 in all)").with(badLines));
    }
    return materials;
}

std::string writeMtl(std::span<const Material> materials) {
    std::string text;
    for (const Material& material : materials) {
        const Vec3f& colour = material.colour;
        text += text.empty() ? "" : "\n";
        text += fmt::format("newmtl {}\n", material.name);
        text += fmt::format("Kd {} {} {}\n", colour.x(), colour.y(), colour.z());
        if (!material.texture.empty()) {
            text += fmt::format("map_Kd {}\n", material.texture);
        }
        if (!material.triplanar.normals.empty()) {
            text += fmt::format("map_Bump {}\n", material.triplanar.normals);
        }
        if (!material.triplanar.heights.empty()) {
            text += fmt::format("disp {}\n", material.triplanar.heights);
        }
    }
    return text;
}

}  // namespace formwright
