#include "geometry/lsystems/palette.h"

#include <array>
#include <bit>

#include "geometry/lsystems/turtle_limits.h"

namespace formwright {

namespace {

/// From bark through young wood to leaves.
constexpr std::array usualColours{"#7d6148", "#7a6844", "#74733f", "#6c7e3b", "#628a39",
                                  "#58963a", "#5aa340", "#6db14a", "#86be58"};

}  // namespace

Palette::Palette(std::span<const Vec3> listed) {
    for (const Vec3& colour : listed.first(std::min(listed.size(), maxColours))) {
        colours_.emplace_back(colour.cast<float>());
    }
    if (listed.empty()) {
        for (const char* colour : usualColours) {
            colours_.emplace_back(parseColour(colour)->cast<float>());
        }
    }
    listed_ = colours_.size();
}

std::uint8_t Palette::spelled(Scalar text, const Texts& texts) {
    const auto [entry, isNew] =
        numberOfText_.try_emplace(std::bit_cast<std::uint64_t>(text), colours_.size());
    if (isNew) {
        const std::optional<Vec3> colour = parseColour(texts.spelling(text));
        if (!colour) {
            throw InvalidInput(notAColour(texts.spelling(text)));
        }
        requireAtMost(colours_.size() + 1, maxColours, message("it would use %1 colours"));
        colours_.emplace_back(colour->cast<float>());
    }
    return entry->second;
}

}  // namespace formwright
