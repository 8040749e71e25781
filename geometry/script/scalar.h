#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/core/message.h"
#include "geometry/core/vectors.h"

namespace formwright {

/// A value in a script: a finite number, or else a NaN whose low bits number one of the Texts.
using Scalar = double;

inline bool isText(Scalar value) {
    return std::isnan(value);
}

/// Holds each text once, so equal texts have equal bits.
class Texts {
public:
    static constexpr std::size_t maxBytes = 1 << 22;

    /// Nothing if there is no more room.
    std::optional<Scalar> add(const std::string& text);

    std::size_t count() const { return texts_.size(); }

    /// Forgets those that were added after there were this many.
    void shrinkTo(std::size_t count);

    /// A text itself, or a number to six digits.
    std::string spelling(Scalar value) const;

private:
    std::vector<std::string> texts_;
    std::map<std::string, Scalar> known_;
    std::size_t bytes_ = 0;
};

/// Reads `#rrggbb`.
std::optional<Vec3> parseColour(std::string_view text);
std::string colourText(const Vec3& colour);
Message notAColour(std::string_view text);

}  // namespace formwright
