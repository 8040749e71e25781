#include "geometry/curves/curve.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/curves/span.h"

namespace formwright {
namespace {

Spline bezierChain(const Curve& curve) {
    const auto spans = bezierSpanPoints(curve);
    Spline spline{static_cast<int>(spans.front().size()) - 1, {curve.points.front()}};
    for (const std::vector<int>& indices : spans) {
        std::vector<Vec3> points;
        points.reserve(indices.size());
        for (const int index : indices) {
            points.push_back(curve.points[index]);
        }
        const Span span = Span::through(points).elevated(spline.degree);
        for (int i = 1; i <= spline.degree; ++i) {
            spline.points.push_back(span.controlPoint(i));
        }
    }
    return spline;
}

Spline openBSpline(Spline spline) {
    if (spline.knots.empty()) {
        const auto count = static_cast<int>(spline.points.size());
        spline.degree = std::min(spline.degree, count - 1);
        spline.knots = clampedKnots(spline.degree, count);
    } else if (const std::size_t needed = spline.points.size() + spline.degree + 1;
               spline.knots.size() != needed) {
        throw InvalidInput(
            message("%1 points of degree %2 need %3 knots, not %4; empty “knots” for even ones")
                .with(spline.points.size(), spline.degree, needed, spline.knots.size()));
    }
    return spline;
}

Spline closedBSpline(Spline spline) {
    const std::size_t count = spline.points.size();
    if (spline.knots.empty()) {
        spline.knots.resize(count + 1);
        std::iota(spline.knots.begin(), spline.knots.end(), 0);
    }
    if (spline.knots.size() != count + 1) {
        throw InvalidInput(message("a closed curve of %1 points needs %2 knots or none, not %3")
                               .with(count, count + 1, spline.knots.size()));
    }
    spline.knots = periodicKnots(spline.knots, spline.degree);
    for (int i = 0; i < spline.degree; ++i) {
        spline.points.push_back(spline.points[i]);
        if (!spline.weights.empty()) {
            spline.weights.push_back(spline.weights[i]);
        }
    }
    return spline;
}

Spline bSpline(const Curve& curve) {
    Spline spline{curve.degree, curve.points};
    if (curve.type == CurveType::Nurbs) {
        validateWeights(curve.weights, curve.points.size());
        spline.weights = curve.weights;
        spline.knots = curve.knots;
    }
    return curve.closed ? closedBSpline(std::move(spline)) : openBSpline(std::move(spline));
}

int sideCount(const Curve& curve) {
    return curve.closed ? curve.size() : curve.size() - 1;
}

const Vec3& pointAround(const Curve& curve, int index) {
    return curve.points[(index + curve.size()) % curve.size()];
}

/// After Catmull and Rom, 1974. An open end heads straight for its neighbour.
Spline catmullRom(const Curve& curve) {
    const auto handleAt = [&curve](int i) -> Vec3 {
        const int before = curve.closed ? i - 1 : std::max(i - 1, 0);
        const int after = curve.closed ? i + 1 : std::min(i + 1, curve.size() - 1);
        return (pointAround(curve, after) - pointAround(curve, before)) / (3 * (after - before));
    };
    Spline spline{3, {curve.points.front()}};
    for (int i = 0; i < sideCount(curve); ++i) {
        const Vec3& next = pointAround(curve, i + 1);
        spline.points.insert(spline.points.end(),
                             {curve.points[i] + handleAt(i), next - handleAt(i + 1), next});
    }
    return spline;
}

/// Each side of the polygon carries a span's two inner Bézier points, and each joint lies between
/// its neighbours in the ratio of the bias. An open curve starts and ends on its end points.
Spline betaSpline(const Curve& curve) {
    const double bias = curve.bias;
    const double gap = 2 * (1 + bias) / (curve.tension + 2 * bias * (1 + bias));
    const double whole = 1 + gap + bias * bias * gap;
    const auto onSide = [&curve](int i, double along) -> Vec3 {
        return pointAround(curve, i) + along * (pointAround(curve, i + 1) - pointAround(curve, i));
    };
    const auto leaving = [&](int side) { return onSide(side, gap / whole); };
    const auto arriving = [&](int side) { return onSide(side, (1 + gap) / whole); };
    const auto jointAt = [&](int i) -> Vec3 {
        if (!curve.closed && (i == 0 || i == curve.size() - 1)) {
            return curve.points[i];
        }
        return (bias * arriving(i - 1) + leaving(i)) / (1 + bias);
    };
    Spline spline{3, {jointAt(0)}};
    for (int i = 0; i < sideCount(curve); ++i) {
        spline.points.insert(spline.points.end(), {leaving(i), arriving(i), jointAt(i + 1)});
    }
    return spline;
}

Spline uncheckedSpline(const Curve& curve) {
    switch (curve.type) {
    case CurveType::Bezier:
        return bezierChain(curve);
    case CurveType::CatmullRom:
        return catmullRom(curve);
    case CurveType::Beta:
        return betaSpline(curve);
    default:
        return bSpline(curve);
    }
}

}  // namespace

Spline splineOf(const Curve& curve) {
    if (curve.size() < 2) {
        throw InvalidInput(message("a curve needs at least two points"));
    }
    Spline spline = uncheckedSpline(curve);
    validate(spline);
    return spline;
}

std::vector<std::vector<int>> bezierSpanPoints(const Curve& curve) {
    const int last = curve.size() - 1;
    const bool endsAtStart =
        last > 0 && last % curve.degree == 0 && curve.points.front() == curve.points.back();
    const int end = curve.closed && !endsAtStart ? last + 1 : last;
    std::vector<std::vector<int>> spans;
    for (int first = 0; first < end; first += curve.degree) {
        std::vector<int>& span = spans.emplace_back();
        for (int index = first; index <= std::min(first + curve.degree, end); ++index) {
            span.push_back(index % curve.size());
        }
    }
    return spans;
}

Curve curveOf(const Spline& spline) {
    Curve curve{.degree = spline.degree, .points = spline.points};
    const bool rational =
        std::ranges::any_of(spline.weights, [](double weight) { return weight != 1; });
    if (rational || !spline.knots.empty()) {
        const bool even = spline.knots == clampedKnots(spline.degree, curve.size());
        curve.type = even && !rational ? CurveType::BSpline : CurveType::Nurbs;
        if (rational) {
            curve.weights = spline.weights;
        }
        if (!even) {
            curve.knots = spline.knots.empty() ? bezierKnots(spline.degree, spline.spanCount())
                                               : spline.knots;
        }
    } else if (curve.size() > 3 && curve.points.front() == curve.points.back()) {
        curve.points.pop_back();
        curve.closed = true;
    }
    return curve;
}

Knots periodicKnots(const Knots& lap, int degree) {
    return continuedKnots(lap, lap.size() - 1, lap.back() - lap.front(), degree);
}

}  // namespace formwright
