#include "geometry/formats/obj_fields.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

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

[[noreturn]] void failMalformed(std::string_view text) {
    throw InvalidInput(message("“%1” is not a vertex index").with(excerpt(Words(text).peek())));
}

[[noreturn]] void failOutOfRange(std::string_view index, std::size_t available,
                                 const char* keyword) {
    if (parseInteger(index) == 0) {
        throw InvalidInput(message("the index “%1” is not allowed, as “%2” lines count from 1")
                               .with(excerpt(index), keyword));
    }
    throw InvalidInput(message("the index “%1” is out of range, as the number of “%2” lines is %3")
                           .with(excerpt(index), keyword, available));
}

/// The value and the number of the digits that eight bytes start with, of which there must be one.
/// The bytes are worked on side by side in one little-endian integer.
[[gnu::always_inline]] inline std::pair<std::uint64_t, int> leadingDigitsOfEight(
    const char* bytes) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    std::uint64_t digits = 0;
    std::memcpy(&digits, bytes, sizeof digits);
    digits ^= '0' * eachByte;
    const std::uint64_t aboveNine = (digits | (digits + 6 * eachByte)) & (0xF0 * eachByte);
    const int length = std::countr_zero(aboveNine) / 8;
    digits <<= 8 * (8 - length);
    const std::uint64_t pairs = (10 * digits + (digits >> 8)) & 0x00FF00FF00FF00FF;
    const std::uint64_t fours = (100 * pairs + (pairs >> 16)) & 0x0000FFFF0000FFFF;
    return {(10'000 * fours + (fours >> 32)) & 0xFFFFFFFF, length};
}

/// Reads the indices of one corner in a single pass, as they are most of a file's bytes.
class CornerScanner {
public:
    explicit CornerScanner(std::string_view text) : text_(text) {}

    /// Passes a slash, and tells whether an index follows it.
    bool nextField() { return accept('/') && (isDigit(peek()) || peek() == '-' || peek() == '+'); }

    // Inlined, the scanner lives in registers.
    [[gnu::always_inline]] std::uint32_t takeIndex(std::size_t soFar, std::size_t total,
                                                   const char* keyword) {
        const std::size_t start = at_;
        const bool backward = !isDigit(peek()) && !accept('+') && accept('-');
        if (!isDigit(peek())) {
            failMalformed(text_);
        }
        const std::uint64_t value = takeDigits();
        const std::size_t available = backward ? soFar : total;
        if (value == 0 || value > available) {
            failOutOfRange(text_.substr(start, at_ - start), available, keyword);
        }
        return backward ? soFar - value : value - 1;
    }

    /// The length of the corner, whose word must end here.
    std::size_t finish() const {
        if (!isBlank(peek()) && peek() != '#') {
            failMalformed(text_);
        }
        return at_;
    }

private:
    char peek() const { return at_ < text_.size() ? text_[at_] : ' '; }

    /// A number too large to be an index comes out as ObjCorner::none.
    [[gnu::always_inline]] std::uint64_t takeDigits() {
        std::uint64_t value = 0;
        if (std::endian::native == std::endian::little && text_.size() - at_ >= 8) {
            const auto [leading, length] = leadingDigitsOfEight(text_.data() + at_);
            value = leading;
            at_ += length;
        }
        for (; isDigit(peek()); ++at_) {
            value = std::min<std::uint64_t>(10 * value + (peek() - '0'), ObjCorner::none);
        }
        return value;
    }

    bool accept(char expected) {
        if (peek() != expected) {
            return false;
        }
        ++at_;
        return true;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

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

void takeObjCorners(Words words, const ObjCounts& soFar, const ObjCounts& total,
                    std::vector<ObjCorner>& corners) {
    while (!words.empty()) {
        CornerScanner scanner(words.rest());
        ObjCorner& corner = corners.emplace_back();
        corner.position = scanner.takeIndex(soFar.positions, total.positions, "v");
        if (scanner.nextField()) {
            corner.uv = scanner.takeIndex(soFar.uvs, total.uvs, "vt");
        }
        if (scanner.nextField()) {
            corner.normal = scanner.takeIndex(soFar.normals, total.normals, "vn");
        }
        words.skip(scanner.finish());
    }
}

}  // namespace formwright
