#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/formats/mesh_files.h"
#include "geometry/formats/polygon_soup.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/formats/word_stream.h"

namespace formwright {
namespace {

/// What the letters before "OFF" say that each vertex has.
struct OffLayout {
    bool hasUvs = false;
    bool hasColours = false;
    bool hasNormals = false;
};

std::optional<OffLayout> layoutOf(std::string_view keyword) {
    const auto takes = [&keyword](std::string_view letters) {
        const bool isThere = keyword.starts_with(letters);
        keyword.remove_prefix(isThere ? letters.size() : 0);
        return isThere;
    };
    const OffLayout layout{takes("ST"), takes("C"), takes("N")};
    return keyword == "OFF" ? std::optional(layout) : std::nullopt;
}

/// Some collections have the counts run on from the keyword, as in "OFF8 6 0".
bool countsRunOn(std::string_view text) {
    return text.starts_with("OFF") && text.size() > 3 && isDigit(text[3]);
}

void readOffVertex(WordStream& words, const OffLayout& layout, Mesh& mesh) {
    mesh.positions.push_back(checkedPosition(words.takeVector()));
    if (layout.hasNormals) {
        mesh.normals.emplace_back(words.takeVector().cast<float>());
    }
    if (layout.hasColours) {
        mesh.colours.emplace_back(words.takeVector().cast<float>());
    }
    // A colour may have an alpha or not, so the UVs are found from the end of the line.
    Vec2f last = Vec2f::Zero();
    while ((layout.hasColours || layout.hasUvs) && !words.isAtEndOfLine()) {
        last = {last.y(), static_cast<float>(words.takeNumber())};
    }
    if (layout.hasUvs) {
        mesh.uvs.push_back(last);
    }
}

Mesh readOffWords(WordStream& words, Context& context) {
    const std::optional<OffLayout> layout = layoutOf(words.peek());
    if (layout) {
        words.take();
    } else if (!parseInteger(words.peek())) {
        throw InvalidInput(
            message("it starts with “%1”, and not with “OFF”").with(excerpt(words.peek())));
    }
    const std::int64_t vertexCount = words.takeCount();
    const std::int64_t faceCount = words.takeCount();
    words.skipLine();
    Mesh mesh;
    for (std::int64_t vertex = 0; vertex < vertexCount; ++vertex) {
        readOffVertex(words, layout.value_or(OffLayout()), mesh);
    }
    std::vector<std::int64_t> corners;
    for (std::int64_t face = 0; face < faceCount; ++face) {
        corners.clear();
        for (std::int64_t left = words.takeCount(); left > 0; --left) {
            corners.push_back(words.takeInteger());
        }
        addPolygon(mesh, corners, context);
        words.skipLine();
    }
    if (!words.peek().empty()) {
        context.warn(atLine(
            words.line(), message("it goes on past the %1 faces that it counts").with(faceCount)));
    }
    if (std::ranges::any_of(mesh.colours,
                            [](const Vec3f& colour) { return colour.maxCoeff() > 1; })) {
        std::ranges::for_each(mesh.colours, [](Vec3f& colour) { colour /= 255; });
    }
    return mesh;
}

}  // namespace

Mesh readOff(std::string_view bytes, Context& context) {
    const DecodedText text(bytes);
    WordStream words(text.view().substr(countsRunOn(text.view()) ? 3 : 0));
    Mesh mesh;
    try {
        mesh = readOffWords(words, context);
    } catch (const InvalidInput& error) {
        throw InvalidInput(atLine(words.line(), error.reason()));
    }
    return finishedSoup(std::move(mesh));
}

bool looksLikeOff(std::string_view bytes) {
    const DecodedText text(bytes);
    return countsRunOn(text.view()) || layoutOf(WordStream(text.view()).peek()).has_value();
}

}  // namespace formwright
