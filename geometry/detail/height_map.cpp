#include "geometry/detail/height_map.h"

#include <cmath>

namespace formwright {

HeightMap::HeightMap(int width, std::vector<float> values)
    : size_{width, static_cast<int>(values.size()) / width},
      values_(std::move(values)),
      repeats_{edgesMatch(0), edgesMatch(1)} {}

double HeightMap::at(const Vec2& uv) const {
    // A quadratic B-spline over the pixels: it has slopes without kinks, and never overshoots.
    const Vec2 place(uv.x() * size_[0], (1 - uv.y()) * size_[1]);
    std::array<std::array<int, 3>, 2> lines{};
    std::array<std::array<double, 3>, 2> shares{};
    for (int axis = 0; axis < 2; ++axis) {
        const double pixel = std::floor(place[axis]);
        const double t = place[axis] - pixel;
        lines[axis] = {wrapped(axis, pixel - 1), wrapped(axis, pixel), wrapped(axis, pixel + 1)};
        shares[axis] = {(1 - t) * (1 - t) / 2, 0.5 + t * (1 - t), t * t / 2};
    }
    double sum = 0;
    for (int j = 0; j < 3; ++j) {
        for (int i = 0; i < 3; ++i) {
            sum += shares[0][i] * shares[1][j] * values_[lines[1][j] * size_[0] + lines[0][i]];
        }
    }
    return sum;
}

/// They match if the step from one to the other is not much more than the steps just inside them.
bool HeightMap::edgesMatch(int axis) const {
    const int last = size_[axis] - 1;
    const int step = axis == 0 ? 1 : size_[0];
    double across = 0;
    double inside = 0;
    for (int line = 0; last > 0 && line < size_[1 - axis]; ++line) {
        const float* first = &values_[line * (axis == 0 ? size_[0] : 1)];
        across += std::abs(first[0] - first[last * step]);
        inside += std::abs(first[0] - first[step]) +
                  std::abs(first[last * step] - first[(last - 1) * step]);
    }
    return across <= inside;
}

int HeightMap::wrapped(int axis, double pixel) const {
    const int size = size_[axis];
    if (pixel >= 0 && pixel < size) {
        return static_cast<int>(pixel);
    }
    const int period = repeats_[axis] ? size : 2 * size;
    const int place = (static_cast<int>(std::fmod(pixel, period)) + period) % period;
    return place < size ? place : period - 1 - place;
}

}  // namespace formwright
