#include "geometry/splines/knots.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "geometry/core/error.h"

namespace formwright {
namespace {

/// The index of the knot that starts the span in which `at` lies.
int spanAt(const Knots& knots, int degree, double at) {
    const auto first = knots.begin() + degree;
    const auto last = knots.end() - degree - 1;
    const auto next = at < *last ? std::upper_bound(first, last, std::max(at, *first))
                                 : std::lower_bound(first, last, *last);
    return static_cast<int>(next - knots.begin()) - 1;
}

}  // namespace

void validateKnots(const Knots& knots, int degree, std::size_t pointCount) {
    if (std::cmp_less_equal(pointCount, degree)) {
        throw InvalidInput(message("degree %1 needs at least %2 points, not %3")
                               .with(degree, degree + 1, pointCount));
    }
    if (knots.size() != pointCount + degree + 1) {
        throw InvalidInput(message("%1 points of degree %2 need %3 knots, not %4")
                               .with(pointCount, degree, pointCount + degree + 1, knots.size()));
    }
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (!(std::abs(knots[i]) <= maxCoordinate)) {
            throw InvalidInput(message("knot %1 is not finite, or too large").with(i));
        }
        if (i > 0 && knots[i] < knots[i - 1]) {
            throw InvalidInput(message("knot %1 is less than the one before it").with(i));
        }
    }
    if (knots[degree] == knots[pointCount]) {
        throw InvalidInput(message("the knots leave no span between the start and the end"));
    }
    for (std::size_t i = degree; i < pointCount; ++i) {
        const bool inside = knots[i] > knots[degree] && knots[i] < knots[pointCount];
        if (inside && knots[i] == knots[i + degree]) {
            throw InvalidInput(message("the knot %1 is repeated more than the degree, %2, allows")
                                   .with(knots[i], degree));
        }
    }
}

Knots uniformKnots(int degree, int pointCount) {
    Knots knots(pointCount + degree + 1);
    std::iota(knots.begin(), knots.end(), -degree);
    return knots;
}

Knots clampedKnots(int degree, int pointCount) {
    Knots knots = uniformKnots(degree, pointCount);
    for (double& knot : knots) {
        knot = std::clamp<double>(knot, 0, std::max(pointCount - degree, 0));
    }
    return knots;
}

Knots bezierKnots(int degree, int spans) {
    Knots knots{0};
    for (int joint = 0; joint <= spans; ++joint) {
        knots.insert(knots.end(), degree, joint);
    }
    knots.push_back(spans);
    return knots;
}

std::vector<double> breakpoints(const Knots& knots, int degree) {
    std::vector<double> distinct;
    std::unique_copy(knots.begin() + degree, knots.end() - degree, std::back_inserter(distinct));
    return distinct;
}

std::vector<int> firstPointsOfSpans(const Knots& knots, int degree) {
    std::vector<int> firsts;
    for (int first = 0; first + 2 * degree + 1 < std::ssize(knots); ++first) {
        if (knots[first + degree] < knots[first + degree + 1]) {
            firsts.push_back(first);
        }
    }
    return firsts;
}

std::vector<double> grevillePlaces(const Knots& knots, int degree) {
    const std::vector<double> joints = breakpoints(knots, degree);
    std::vector<double> places;
    places.reserve(knots.size() - degree - 1);
    for (auto first = knots.begin() + 1; first + degree < knots.end(); ++first) {
        const double parameter = std::accumulate(first, first + degree, 0.0) / degree;
        const auto start = std::upper_bound(joints.begin() + 1, joints.end() - 1, parameter) - 1;
        places.push_back(start - joints.begin() + (parameter - *start) / (start[1] - *start));
    }
    return places;
}

Knots continuedKnots(Knots knots, std::size_t lap, double period, int steps) {
    for (int step = 0; step < steps; ++step) {
        knots.push_back(knots[knots.size() - lap] + period);
        knots.insert(knots.begin(), knots[lap - 1] - period);
    }
    return knots;
}

Blend blossom(const Knots& knots, int degree, double within, std::span<const double> arguments) {
    // De Boor's triangle, run from its tip back to the control points.
    const int span = spanAt(knots, degree, within);
    std::array<double, maxDegree + 1> weights{1};
    for (int step = 1; step <= degree; ++step) {
        double carried = 0;
        for (int i = 0; i < step; ++i) {
            const double low = knots[span + i + 1 - step];
            const double high = knots[span + i + 1];
            const double along = (arguments[step - 1] - low) / (high - low);
            const double weight = weights[i];
            weights[i] = carried + (1 - along) * weight;
            carried = along * weight;
        }
        weights[step] = carried;
    }
    Blend blend;
    for (int i = 0; i <= degree; ++i) {
        if (weights[i] != 0) {
            blend.push_back({span - degree + i, weights[i]});
        }
    }
    return blend;
}

std::vector<Blend> bezierBlends(const Knots& knots, int degree) {
    const std::vector<double> joints = breakpoints(knots, degree);
    std::vector<Blend> blends;
    for (std::size_t span = 0; span + 1 < joints.size(); ++span) {
        std::vector<double> arguments(degree, joints[span]);
        for (double& argument : arguments) {
            blends.push_back(blossom(knots, degree, joints[span], arguments));
            argument = joints[span + 1];
        }
    }
    blends.push_back(blossom(knots, degree, joints.back(), std::vector(degree, joints.back())));
    return blends;
}

std::vector<Blend> refinementBlends(const Knots& knots, int degree, const Knots& finer) {
    std::vector<Blend> blends;
    for (std::size_t i = 0; i + degree + 1 < finer.size(); ++i) {
        blends.push_back(blossom(knots, degree, std::max(finer[i], finer[degree]),
                                 std::span(finer).subspan(i + 1, degree)));
    }
    return blends;
}

}  // namespace formwright
