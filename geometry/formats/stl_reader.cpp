#include <array>

#include "geometry/core/error.h"
#include "geometry/core/weld.h"
#include "geometry/formats/mesh_files.h"
#include "geometry/formats/polygon_soup.h"
#include "geometry/formats/records.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/formats/word_stream.h"

namespace formwright {
namespace {

constexpr std::size_t stlHeaderBytes = 84;
constexpr std::size_t stlFacetBytes = 50;

std::size_t facetCountOf(std::string_view bytes) {
    return recordAt<std::uint32_t>(bytes, stlHeaderBytes - sizeof(std::uint32_t));
}

/// The format repeats a point for each of its faces.
class StlBuilder {
public:
    void addCorner(const Vec3& position) {
        corners_.push_back(welder_.add(checkedPosition(position)));
        if (welder_.size() > mesh_.positions.size()) {
            mesh_.positions.emplace_back(position.cast<float>());
        }
    }

    void endFacet(const Context& context) {
        addPolygon(mesh_, corners_, context);
        corners_.clear();
    }

    bool isInFacet() const { return !corners_.empty(); }
    Mesh finish() { return finishedSoup(std::move(mesh_)); }

private:
    Mesh mesh_;
    Welder welder_;
    std::vector<std::int64_t> corners_;
};

Mesh readBinaryStl(std::string_view bytes, Context& context) {
    if (bytes.size() < stlHeaderBytes) {
        throw InvalidInput(message("byte %1: the file is cut short").with(bytes.size()));
    }
    const std::size_t count = facetCountOf(bytes);
    const std::size_t room = (bytes.size() - stlHeaderBytes) / stlFacetBytes;
    const Message mismatch =
        message("byte 80: the count of faces is %1, and the file has room for %2")
            .with(count, room);
    if (count > room) {
        throw InvalidInput(mismatch);
    }
    if (count < room) {
        context.warn(mismatch);
    }
    StlBuilder builder;
    for (std::size_t start = stlHeaderBytes; start < stlHeaderBytes + count * stlFacetBytes;
         start += stlFacetBytes) {
        const auto numbers = recordAt<std::array<float, 12>>(bytes, start);
        try {
            for (const int first : {3, 6, 9}) {
                builder.addCorner({numbers[first], numbers[first + 1], numbers[first + 2]});
            }
        } catch (const InvalidInput& error) {
            throw InvalidInput(message("byte %1: %2").with(start, error.reason()));
        }
        builder.endFacet(context);
    }
    return builder.finish();
}

Mesh readTextStl(std::string_view text, Context& context) {
    WordStream words(text);
    StlBuilder builder;
    try {
        std::string keyword;
        while (!words.peek().empty() || builder.isInFacet()) {
            keyword = lowerCase(words.take());
            if (keyword == "vertex") {
                builder.addCorner(words.takeVector());
            } else if (keyword == "endloop") {
                builder.endFacet(context);
            } else if (keyword == "solid" || keyword == "endsolid") {
                words.skipLine();
            }
        }
        if (keyword != "endsolid") {
            context.warn(message("it does not end with “endsolid”, and may be cut short"));
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(atLine(words.line(), error.reason()));
    }
    return builder.finish();
}

bool isTextStl(std::string_view text) {
    return lowerCase(WordStream(text).peek()) == "solid" && !isBinary(text.substr(0, 4096));
}

}  // namespace

Mesh readStl(std::string_view bytes, Context& context) {
    // The header of a binary file often starts with "solid" too.
    if (bytes.size() < stlHeaderBytes ||
        bytes.size() != stlHeaderBytes + facetCountOf(bytes) * stlFacetBytes) {
        if (const DecodedText text(bytes); isTextStl(text.view())) {
            return readTextStl(text.view(), context);
        }
    }
    return readBinaryStl(bytes, context);
}

bool looksLikeStl(std::string_view bytes) {
    if (const DecodedText text(bytes); isTextStl(text.view())) {
        return true;
    }
    // A binary file has no mark, but each face starts with a normal that is zero or of unit length.
    const std::size_t count = bytes.size() < stlHeaderBytes ? 0 : facetCountOf(bytes);
    const std::size_t present = count == 0 ? 0 : (bytes.size() - stlHeaderBytes) / stlFacetBytes;
    for (std::size_t facet = 0; facet < present; ++facet) {
        const auto normal =
            recordAt<std::array<float, 3>>(bytes, stlHeaderBytes + facet * stlFacetBytes);
        if (const float length = Vec3f(normal.data()).norm();
            length != 0 && !(std::abs(length - 1) < 0.01)) {
            return false;
        }
    }
    return present > 0 && present <= count;
}

}  // namespace formwright
