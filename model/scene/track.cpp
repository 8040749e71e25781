#include "model/scene/track.h"

#include <algorithm>
#include <cmath>

namespace formwright {
namespace {

Vec3 numbersOf(const Value& value) {
    if (const auto* vector = std::get_if<Vec3>(&value)) {
        return *vector;
    }
    const int* whole = std::get_if<int>(&value);
    return {whole ? *whole : std::get<double>(value), 0, 0};
}

Value valueLike(const Value& like, const Vec3& numbers) {
    if (std::holds_alternative<Vec3>(like)) {
        return numbers;
    }
    return std::holds_alternative<int>(like) ? Value(static_cast<int>(std::lround(numbers.x())))
                                             : Value(numbers.x());
}

Eigen::Array3d slopeBetween(const Keyframe& from, const Keyframe& to) {
    return (numbersOf(to.value) - numbersOf(from.value)) / (to.frame - from.frame);
}

/// The harmonic mean of the slopes on either side, and flat at an end or a turning point. That
/// keeps each span monotone (Fritsch and Butland, 1984).
Vec3 slopeAt(const std::vector<Keyframe>& keyframes, std::size_t index) {
    if (index == 0 || index + 1 == keyframes.size()) {
        return Vec3::Zero();
    }
    const Eigen::Array3d before = slopeBetween(keyframes[index - 1], keyframes[index]);
    const Eigen::Array3d after = slopeBetween(keyframes[index], keyframes[index + 1]);
    return (before * after > 0).select(2 * before * after / (before + after), 0);
}

}  // namespace

Value Track::at(double frame) const {
    const auto next = std::ranges::upper_bound(keyframes, frame, {}, &Keyframe::frame);
    if (next == keyframes.begin()) {
        return next->value;
    }
    const Keyframe& last = *std::prev(next);
    if (next == keyframes.end() || last.frame == frame || last.easing == Easing::Hold) {
        return last.value;
    }
    const double length = next->frame - last.frame;
    const double t = (frame - last.frame) / length;
    const Vec3 from = numbersOf(last.value);
    const Vec3 to = numbersOf(next->value);
    Vec3 change = t * (to - from);
    if (last.easing == Easing::Smooth) {
        const auto index = static_cast<std::size_t>(next - keyframes.begin());
        change = t * t * (3 - 2 * t) * (to - from) +
                 length * t * (1 - t) *
                     ((1 - t) * slopeAt(keyframes, index - 1) - t * slopeAt(keyframes, index));
    }
    return valueLike(last.value,
                     (from + change).cwiseMax(from.cwiseMin(to)).cwiseMin(from.cwiseMax(to)));
}

const Keyframe* Track::find(int frame) const {
    const auto found = std::ranges::lower_bound(keyframes, frame, {}, &Keyframe::frame);
    return found != keyframes.end() && found->frame == frame ? &*found : nullptr;
}

void Track::set(int frame, const Value& value) {
    const auto place = std::ranges::lower_bound(keyframes, frame, {}, &Keyframe::frame);
    if (place != keyframes.end() && place->frame == frame) {
        place->value = value;
        return;
    }
    const auto neighbour = place == keyframes.begin() ? place : std::prev(place);
    keyframes.insert(place, {frame, value, keyframes.empty() ? Easing::Smooth : neighbour->easing});
}

bool canAnimate(ParameterType type) {
    return type == ParameterType::Int || type == ParameterType::Float ||
           type == ParameterType::Vector || type == ParameterType::Colour;
}

}  // namespace formwright
