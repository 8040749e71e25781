#pragma once

#include <array>
#include <cmath>

namespace formwright {

/// Where a function that is `atStart` at 0 and has the other sign at 1 is about 0. The Illinois
/// method, after Dowell and Jarratt, 1971.
template <typename Function>
double rootBetween(double atStart, double atEnd, double tolerance, const Function& function) {
    constexpr int mostSteps = 20;
    std::array<double, 2> ends{0, 1};
    std::array<double, 2> values{atStart, atEnd};
    int movedLast = -1;
    for (int count = 0;; ++count) {
        const double guess = ends[0] + (ends[1] - ends[0]) * values[0] / (values[0] - values[1]);
        const double value = function(guess);
        if (std::abs(value) <= tolerance || count == mostSteps) {
            return guess;
        }
        const int moved = (value < 0) == (atStart < 0) ? 0 : 1;
        ends[moved] = guess;
        values[moved] = value;
        values[1 - moved] /= moved == movedLast ? 2 : 1;
        movedLast = moved;
    }
}

}  // namespace formwright
