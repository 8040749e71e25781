#include "geometry/curves/sampling.h"

#include <cmath>

#include "geometry/core/error.h"
#include "geometry/core/segments.h"

namespace formwright {
namespace {

using Points = std::vector<Vec3f>;

void requireSegments(double count, bool byTolerance) {
    if (count > maxCurveSegments) {
        const Message advice =
            byTolerance ? message("raise “tolerance”") : message("lower “level”");
        throw LimitExceeded(message("the curve would pass the limit of %1 segments; %2")
                                .with(maxCurveSegments, advice));
    }
}

/// Appends the points of `count` even steps, without the first.
void appendSteps(const Span& span, int count, StepMethod method, Points& points) {
    // A stepper would keep the polynomials of every step, and a span may have millions.
    if (method == StepMethod::Direct) {
        for (int step = 1; step <= count; ++step) {
            points.emplace_back(span.at(static_cast<double>(step) / count).cast<float>());
        }
        return;
    }
    std::vector<Weighted> samples(count + 1);
    CurveStepper<Weighted>(method, span.degree(), count).sample(span.homogeneous(), samples);
    for (const Weighted& sample : std::span(samples).subspan(1)) {
        points.emplace_back(sample.hnormalized().cast<float>());
    }
}

/// Halves the span until each piece is flat enough, and lists how often each was halved.
void findDepths(const Span& span, double tolerance, int depth, std::vector<int>& depths) {
    constexpr int greatestDepth = 40;
    if (depth == greatestDepth || span.bulge() <= tolerance) {
        depths.push_back(depth);
        requireSegments(static_cast<double>(depths.size()), true);
        return;
    }
    const auto [before, after] = span.split(0.5);
    findDepths(before, tolerance, depth + 1, depths);
    findDepths(after, tolerance, depth + 1, depths);
}

void appendAdaptively(const Span& span, const CurveSampling& sampling, Points& points) {
    std::vector<int> depths;
    findDepths(span, *sampling.tolerance, 0, depths);
    requireSegments(static_cast<double>(points.size() + depths.size()), true);
    double from = 0;
    for (auto run = depths.begin(); run != depths.end();) {
        const auto end =
            std::find_if(run, depths.end(), [run](int depth) { return depth != *run; });
        const auto count = static_cast<int>(end - run);
        const double to = from + std::ldexp(count, -*run);
        appendSteps(span.part(from, to), count, sampling.method, points);
        from = to;
        run = end;
    }
}

std::vector<CurvePlace> evenPlaces(const Path& path, std::size_t count, const Context& context) {
    std::vector<CurvePlace> places;
    for (std::size_t step = 0; step <= count; ++step) {
        context.checkStop();
        places.push_back(path.placeAt(path.length() * static_cast<double>(step) / count));
    }
    return places;
}

/// A bound on how far the curve between two places is from the line between them.
double strayBetween(const Path& path, const CurvePlace& from, const CurvePlace& to) {
    const Vec3 start = path.pointAt(from);
    const Vec3 end = path.pointAt(to);
    double farthest = 0;
    for (int index = from.span; index <= to.span; ++index) {
        const double first = index == from.span ? from.t : 0;
        const double last = index == to.span ? to.t : 1;
        if (first < last) {
            const Span part = path.spans()[index].part(first, last);
            for (int i = 0; i <= part.degree(); ++i) {
                farthest = std::max(farthest, distanceToSegment(part.controlPoint(i), start, end));
            }
        }
    }
    return farthest;
}

std::vector<CurvePlace> evenPlacesWithin(const Path& path, double tolerance,
                                         const Context& context) {
    for (double count = 1;;) {
        requireSegments(count, true);
        std::vector<CurvePlace> places = evenPlaces(path, static_cast<std::size_t>(count), context);
        double worst = 0;
        for (std::size_t i = 1; i < places.size(); ++i) {
            worst = std::max(worst, strayBetween(path, places[i - 1], places[i]));
        }
        if (worst <= tolerance) {
            return places;
        }
        count = std::ceil(count * std::max(1.05, std::sqrt(worst / tolerance)));
    }
}

}  // namespace

Polylines sampleCurve(const Path& path, const CurveSampling& sampling, const Context& context) {
    const std::size_t evenCount = path.spans().size() * sampling.level;
    if (!sampling.tolerance) {
        requireSegments(static_cast<double>(evenCount), false);
    }
    Points points;
    if (sampling.byArcLength) {
        for (const CurvePlace& place : sampling.tolerance
                                           ? evenPlacesWithin(path, *sampling.tolerance, context)
                                           : evenPlaces(path, evenCount, context)) {
            points.emplace_back(path.pointAt(place).cast<float>());
        }
    } else {
        points.emplace_back(path.spans().front().controlPoint(0).cast<float>());
        for (const Span& span : path.spans()) {
            context.checkStop();
            if (sampling.tolerance) {
                appendAdaptively(span, sampling, points);
            } else {
                appendSteps(span, sampling.level, sampling.method, points);
            }
            points.back() = span.controlPoint(span.degree()).cast<float>();
        }
    }
    if (path.isClosed()) {
        points.back() = points.front();
    }
    const auto end = static_cast<std::uint32_t>(points.size());
    return {std::move(points), {end}};
}

}  // namespace formwright
