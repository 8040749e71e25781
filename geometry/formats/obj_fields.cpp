#include "geometry/formats/obj_fields.h"

#include <algorithm>
#include <array>

#include "geometry/core/error.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

float takeCoordinate(Words& words) {
    const Words before = words;
    const float value = words.takeFloat();
    if (!isUsablePosition(Vec3::Constant(value))) {
        throw InvalidInput(unusableCoordinate(value, before.peek()));
    }
    return value;
}

/// Reads the indices of one corner in a single pass, as they are most of a file's bytes.
class CornerScanner {
public:
    explicit CornerScanner(std::string_view text) : text_(text) {}

    std::size_t length() const { return at_; }

    /// Passes a slash, and tells whether an index follows it.
    bool nextField() { return accept('/') && !atWordEnd() && peek() != '/'; }

    std::uint32_t takeIndex(std::size_t soFar, std::size_t total, const char* keyword) {
        const std::size_t start = at_;
        const bool backward = !isDigit(peek()) && !accept('+') && accept('-');
        if (!isDigit(peek())) {
            failMalformed();
        }
        std::uint64_t value = 0;
        for (; isDigit(peek()); ++at_) {
            value = std::min<std::uint64_t>(10 * value + (peek() - '0'), ObjCorner::none);
        }
        const std::size_t available = backward ? soFar : total;
        if (value == 0 || value > available) {
            failOutOfRange(text_.substr(start, at_ - start), available, keyword);
        }
        return backward ? soFar - value : value - 1;
    }

    void requireWordEnd() const {
        if (!atWordEnd()) {
            failMalformed();
        }
    }

private:
    char peek() const { return at_ < text_.size() ? text_[at_] : ' '; }
    bool atWordEnd() const { return isBlank(peek()) || peek() == '#'; }

    bool accept(char expected) {
        const bool found = peek() == expected;
        at_ += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void failMalformed() const;
    [[noreturn]] static void failOutOfRange(std::string_view index, std::size_t available,
                                            const char* keyword);

    std::string_view text_;
    std::size_t at_ = 0;
};

void CornerScanner::failMalformed() const {
    throw InvalidInput(message("“%1” is not a vertex index").with(excerpt(Words(text_).peek())));
}

void CornerScanner::failOutOfRange(std::string_view index, std::size_t available,
                                   const char* keyword) {
    if (parseInteger(index) == 0) {
        throw InvalidInput(message("the index “%1” is not allowed, as “%2” lines count from 1")
                               .with(excerpt(index), keyword));
    }
    throw InvalidInput(message("the index “%1” is out of range, as the number of “%2” lines is %3")
                           .with(excerpt(index), keyword, available));
}

}  // namespace

ObjVertex takeObjVertex(Words& words) {
    ObjVertex vertex;
    for (float& coordinate : vertex.position) {
        coordinate = takeCoordinate(words);
    }
    std::array<float, 4> extras{};
    std::size_t count = 0;
    for (; count < extras.size() && !words.empty(); ++count) {
        extras[count] = words.takeFloat();
    }
    if (count >= 3) {
        vertex.colour = Vec3f(extras[0], extras[1], extras[2]);
    }
    return vertex;
}

ObjCorner takeObjCorner(Words& words, const ObjCounts& soFar, const ObjCounts& total) {
    CornerScanner scanner(words.rest());
    ObjCorner corner;
    corner.position = scanner.takeIndex(soFar.positions, total.positions, "v");
    if (scanner.nextField()) {
        corner.uv = scanner.takeIndex(soFar.uvs, total.uvs, "vt");
    }
    if (scanner.nextField()) {
        corner.normal = scanner.takeIndex(soFar.normals, total.normals, "vn");
    }
    scanner.requireWordEnd();
    words.skip(scanner.length());
    return corner;
}

}  // namespace formwright
