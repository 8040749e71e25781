#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formwright {

/// How smoothly two spans or two patches are kept joined: in position alone, in the direction of
/// their tangents, in their first derivatives, or in their second too.
enum class Continuity : std::uint8_t { G0, G1, C1, C2 };

/// As files and scripts spell them, in the same order.
inline constexpr std::array<std::string_view, 4> continuityNames{"G0", "G1", "C1", "C2"};

}  // namespace formwright
