#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "geometry/script/scalar.h"

namespace formwright {

/// Numbers the turtle's colours: first those that are listed, and then those that modules spell
/// out.
class Palette {
public:
    /// Without any it lists the usual ones.
    explicit Palette(std::span<const Vec3> listed);

    /// The nearest of those that are listed.
    std::uint8_t numbered(double index) const {
        return static_cast<std::uint8_t>(std::clamp<double>(index, 0, listed_ - 1));
    }

    /// Throws InvalidInput if the text is no colour, or LimitExceeded.
    std::uint8_t spelled(Scalar text, const Texts& texts);

    const std::vector<Vec3f>& colours() const { return colours_; }

private:
    std::vector<Vec3f> colours_;
    std::size_t listed_ = 0;
    std::map<std::uint64_t, std::uint8_t> numberOfText_;
};

}  // namespace formwright
