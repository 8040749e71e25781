#include "geometry/script/scalar.h"

#include <charconv>

#include <fmt/format.h>

#include "geometry/formats/text_encoding.h"

namespace formwright {

std::optional<Scalar> Texts::add(const std::string& text) {
    constexpr std::uint64_t quietNan = 0x7ff8'0000'0000'0000;
    if (!known_.contains(text)) {
        if (bytes_ + text.size() > maxBytes) {
            return std::nullopt;
        }
        bytes_ += text.size();
        known_[text] = std::bit_cast<Scalar>(quietNan | texts_.size());
        texts_.push_back(text);
    }
    return known_[text];
}

void Texts::shrinkTo(std::size_t count) {
    for (; texts_.size() > count; texts_.pop_back()) {
        bytes_ -= texts_.back().size();
        known_.erase(texts_.back());
    }
}

std::string Texts::spelling(Scalar value) const {
    return isText(value) ? texts_[static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value))]
                         : fmt::format("{:.6g}", value + 0.0);
}

std::optional<Vec3> parseColour(std::string_view text) {
    unsigned rgb = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(&text[1], &text[6] + 1, rgb, 16).ptr != &text[6] + 1) {
        return std::nullopt;
    }
    return Vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255;
}

Message notAColour(std::string_view text) {
    return message("“%1” is not a colour such as “#4c8f3a”").with(excerpt(text));
}

std::string colourText(const Vec3& colour) {
    const auto byte = [&colour](int channel) { return std::lround(255 * colour[channel]); };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(0), byte(1), byte(2));
}

}  // namespace formwright
