#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scene/parameter.h"

namespace formwright {

inline constexpr int maxFrame = 1'000'000;

/// How a value goes from one keyframe to the next.
enum class Easing { Smooth, Linear, Hold };

struct Keyframe {
    int frame = 0;
    Value value;
    Easing easing = Easing::Smooth;

    bool operator==(const Keyframe&) const = default;
};

/// The keyframes of one value of an object: a number, a vector, a colour or a control point.
struct Track {
    std::string key;
    std::optional<std::uint32_t> point{};
    std::vector<Keyframe> keyframes{};  ///< At least one, in order, no two on one frame.

    /// It holds still before the first keyframe and after the last, and never overshoots one.
    Value at(double frame) const;

    const Keyframe* find(int frame) const;

    /// A keyframe that is already there keeps its easing. A new one takes its neighbour's.
    void set(int frame, const Value& value);

    bool operator==(const Track&) const = default;
};

/// Whether values of this type can be interpolated.
bool canAnimate(ParameterType type);

}  // namespace formwright
