#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "geometry/patches/quilt.h"

namespace formwright {

inline constexpr std::array bothDirections{Direction::U, Direction::V};

constexpr Direction across(Direction direction) {
    return direction == Direction::U ? Direction::V : Direction::U;
}

/// A view of one direction of a quilt, so that code is written once for columns and for rows. Its
/// lines are the columns for U and the rows for V. Its borders are where patches meet or end.
template <typename QuiltType>
class Axis {
public:
    Axis(QuiltType& quilt, Direction direction) : quilt_(quilt), isU_(direction == Direction::U) {}

    auto& degree() const { return isU_ ? quilt_.degreeU : quilt_.degreeV; }
    auto& patches() const { return isU_ ? quilt_.patchesU : quilt_.patchesV; }
    auto& knots() const { return isU_ ? quilt_.traits.knotsU : quilt_.traits.knotsV; }
    auto& seams() const { return isU_ ? quilt_.traits.seamsU : quilt_.traits.seamsV; }

    int lines() const { return isU_ ? quilt_.columns() : quilt_.rows(); }
    int lineLength() const { return isU_ ? quilt_.rows() : quilt_.columns(); }

    /// Where a point is in the quilt's lists.
    int slot(int line, int along) const {
        return isU_ ? along * quilt_.columns() + line : line * quilt_.columns() + along;
    }

    auto& at(int line, int along) const { return quilt_.points[slot(line, along)]; }

    auto line(int line) const {
        decltype(std::remove_const_t<QuiltType>::points) points;
        for (int along = 0; along < lineLength(); ++along) {
            points.push_back(at(line, along));
        }
        return points;
    }

    double weight(int line, int along) const {
        return quilt_.traits.weights.empty() ? 1 : quilt_.traits.weights[slot(line, along)];
    }

    Continuity seam(int border) const { return seams().empty() ? Continuity::G0 : seams()[border]; }

    void setSeam(int border, Continuity continuity) const {
        seams().resize(patches() + 1, Continuity::G0);
        seams()[border] = continuity;
        if (std::ranges::max(seams()) == Continuity::G0) {
            seams().clear();
        }
    }

    /// Its own, or those that make the same surface of a Bézier direction.
    Knots splineKnots() const {
        return knots().empty() ? bezierKnots(degree(), patches()) : knots();
    }

    /// For each border, the line that lies on it. A B-spline has one only at a knot that is
    /// repeated as often as its degree.
    std::vector<std::optional<int>> borderLines() const {
        const Knots all = splineKnots();
        std::vector<std::optional<int>> result;
        for (const double knot : breakpoints(all, degree())) {
            const auto [first, end] = std::equal_range(all.begin() + 1, all.end() - 1, knot);
            result.push_back(end - first >= degree() ? std::optional<int>(first - all.begin() - 1)
                                                     : std::nullopt);
        }
        return result;
    }

    /// How many lines at the end repeat the first ones, which is none unless it closes.
    int wrap() const {
        for (int count = knots().empty() ? 1 : degree(); count > 0; --count) {
            bool repeats = lines() > count;
            for (int i = 0; repeats && i < count; ++i) {
                repeats =
                    at(i, 0) == at(lines() - count + i, 0) && line(i) == line(lines() - count + i);
            }
            if (repeats) {
                return count;
            }
        }
        return 0;
    }

private:
    QuiltType& quilt_;
    bool isU_;
};

}  // namespace formwright
