#include "geometry/curves/curve_edits.h"

#include <algorithm>
#include <ranges>

#include "geometry/core/error.h"
#include "geometry/curves/joints.h"
#include "geometry/curves/knot_forms.h"
#include "geometry/splines/knot_reversal.h"

namespace formwright {
namespace {

bool hasKnots(const Curve& curve) {
    return curve.type == CurveType::Nurbs && !curve.knots.empty();
}

/// Weights and knots that the type does not use would no longer fit the points after an edit.
void dropUnused(Curve& curve) {
    if (curve.type != CurveType::Nurbs) {
        curve.weights.clear();
        curve.knots.clear();
    }
}

int jointCount(const Curve& chain) {
    return chain.closed ? chain.size() / chain.degree : (chain.size() - 1) / chain.degree + 1;
}

/// A Bézier curve with whole spans and a mark for every joint and end.
Curve wholeChain(Curve curve) {
    if (curve.size() >= 2) {
        const std::vector<Span> spans = spansOf(splineOf(curve));
        curve.points.resize(1);
        for (const Span& span : spans) {
            const Span whole = span.elevated(curve.degree);
            for (int i = 1; i <= curve.degree; ++i) {
                curve.points.push_back(whole.controlPoint(i));
            }
        }
        curve.points.resize(curve.size() - (curve.closed ? 1 : 0));
    }
    curve.joints.resize(jointCount(curve));
    dropUnused(curve);
    return curve;
}

/// Appends the points between two joints. A handle that is not given lies toward the other one.
void appendHandles(Curve& chain, const Vec3& to, const std::optional<Vec3>& leaving,
                   const std::optional<Vec3>& arriving) {
    const Vec3 from = chain.points.back();
    if (chain.degree == 2) {
        chain.points.push_back(leaving.value_or(arriving.value_or((from + to) / 2)));
    } else if (chain.degree > 2) {
        const Vec3 first =
            leaving.value_or(from + (arriving ? (*arriving - from) / 2 : Vec3((to - from) / 3)));
        const Vec3 second = arriving.value_or((first + to) / 2);
        const Span span = Span::through(std::array{from, first, second, to}).elevated(chain.degree);
        for (int i = 1; i < chain.degree; ++i) {
            chain.points.push_back(span.controlPoint(i));
        }
    }
}

/// The mirror image of the handle inside an end that is marked smooth, as a cubic's handle.
std::optional<Vec3> handleBeyond(const Curve& chain, int end, int inside) {
    if (chain.size() < 2 || chain.joint(end / chain.degree) == Continuity::G0) {
        return std::nullopt;
    }
    return chain.points[end] +
           (chain.points[end] - chain.points[inside]) * std::max(chain.degree / 3.0, 1.0);
}

std::optional<Vec3> handleLeaving(const Curve& chain, const std::optional<Vec3>& given) {
    return given ? given : handleBeyond(chain, chain.size() - 1, chain.size() - 2);
}

Curve extendedChain(Curve chain, const PenStroke& stroke) {
    if (!chain.points.empty()) {
        const auto arriving = stroke.handle
                                  ? std::optional<Vec3>(2 * stroke.position - *stroke.handle)
                                  : std::nullopt;
        appendHandles(chain, stroke.position, handleLeaving(chain, stroke.lastHandle), arriving);
    }
    chain.points.push_back(stroke.position);
    chain.joints.resize(jointCount(chain));
    chain.joints.back() = stroke.handle && chain.degree > 1 ? Continuity::G1 : Continuity::G0;
    return chain;
}

CurveEdit withSpanSplit(Curve chain, const CurvePlace& place) {
    const auto [before, after] = spansOf(splineOf(chain))[place.span].split(place.t);
    const int first = place.span * chain.degree;
    chain.points.insert(chain.points.begin() + first + 1, chain.degree, Vec3::Zero());
    for (int i = 0; i < chain.degree; ++i) {
        chain.points[first + i] = before.controlPoint(i);
        chain.points[first + chain.degree + i] = after.controlPoint(i);
    }
    // The neighbours' handles are shorter now, so only their directions still agree.
    for (const int joint : {place.span, (place.span + 1) % static_cast<int>(chain.joints.size())}) {
        chain.joints[joint] = std::min(chain.joints[joint], Continuity::G1);
    }
    chain.joints.insert(chain.joints.begin() + place.span + 1,
                        chain.degree > 1 ? Continuity::G1 : Continuity::G0);
    const int point = first + chain.degree;
    return {std::move(chain), point};
}

CurveEdit withKnotInserted(Curve curve, const CurvePlace& place) {
    const Spline spline = splineOf(curve);
    const int degree = spline.degree;
    const std::vector<double> joints = breakpoints(spline.knots, degree);
    const double knot = std::lerp(joints[place.span], joints[place.span + 1], place.t);

    const int outside = curve.closed ? degree : 0;
    curve.knots.assign(spline.knots.begin() + outside, spline.knots.end() - outside);
    const auto inserted = curve.knots.insert(std::ranges::upper_bound(curve.knots, knot), knot);
    const int knotIndex = static_cast<int>(inserted - curve.knots.begin()) + outside;
    const Knots finer = curve.closed ? periodicKnots(curve.knots, degree) : curve.knots;
    std::vector<Blend> blends = refinementBlends(spline.knots, degree, finer);
    blends.resize(curve.size() + 1);

    Spline refined = blendedSpline(spline, blends);
    curve.type = CurveType::Nurbs;
    curve.degree = degree;
    curve.points = std::move(refined.points);
    curve.weights = std::move(refined.weights);
    const int point = (knotIndex - (degree + 1) / 2) % curve.size();
    return {std::move(curve), point};
}

/// Takes a smooth cubic joint for a split, at the ratio of its handles, and undoes what that did
/// to the neighbours' handles. So deleting an inserted point gives the old curve back.
void lengthenOuterHandles(Curve& chain, int joint) {
    const auto at = [&](int step) -> Vec3& {
        return chain.points[(3 * joint + step + chain.size()) % chain.size()];
    };
    const Vec3 before = at(0) - at(-1);
    const Vec3 after = at(1) - at(0);
    if (before.normalized().dot(after.normalized()) > 1 - 1e-9) {
        const double split = std::clamp(before.norm() / (before.norm() + after.norm()), 0.1, 0.9);
        at(-2) = at(-3) + (at(-2) - at(-3)) / split;
        at(2) = at(3) + (at(2) - at(3)) / (1 - split);
    }
}

/// The span that remains keeps the handles at its two ends.
void removeJoint(Curve& chain, int joint) {
    const int degree = chain.degree;
    if (degree == 3 && (chain.closed || (joint > 0 && joint < jointCount(chain) - 1))) {
        lengthenOuterHandles(chain, joint);
    }
    int first = joint * degree - (degree - 1) / 2;
    if (!chain.closed && (joint == 0 || joint == jointCount(chain) - 1)) {
        first = joint == 0 ? 0 : chain.size() - degree;
    }
    if (chain.closed && joint == 0) {
        // The next joint becomes the first, and this one the last.
        std::ranges::rotate(chain.points, chain.points.begin() + degree);
        first += chain.size() - degree;
    }
    const auto begin = chain.points.begin() + std::max(first, 0);
    chain.points.erase(begin, begin + std::min(degree, chain.size()));
    chain.joints.erase(chain.joints.begin() + joint);
}

void drawOntoChords(Curve& chain, std::span<const std::uint32_t> handles) {
    const int degree = chain.degree;
    for (const std::uint32_t point : handles) {
        const int first = static_cast<int>(point) / degree * degree;
        const int step = static_cast<int>(point) - first;
        const Vec3 chord = chain.points[(first + degree) % chain.size()] - chain.points[first];
        chain.points[point] = chain.points[first] + chord * step / degree;
    }
}

Curve chainWithout(Curve chain, std::span<const std::uint32_t> points) {
    const int degree = chain.degree;
    std::vector<int> joints;
    for (const std::uint32_t point : points) {
        if (point % degree == 0 && std::cmp_less(point, chain.size())) {
            joints.insert(joints.begin(), static_cast<int>(point) / degree);
        }
    }
    for (const int joint : joints) {
        if (jointCount(chain) <= 2) {
            chain = openedUp(std::move(chain));
        }
        removeJoint(chain, joint);
    }
    if (joints.empty()) {
        drawOntoChords(chain, points);
    }
    const Curve detected = withDetectedJoints(chain);
    for (int joint = chain.closed ? 0 : 1; joint < std::ssize(detected.joints); ++joint) {
        chain.joints[joint] = std::min(chain.joints[joint], detected.joints[joint]);
    }
    return chain;
}

void removePoint(Curve& curve, int point) {
    curve.points.erase(curve.points.begin() + point);
    if (!curve.weights.empty()) {
        curve.weights.erase(curve.weights.begin() + point);
    }
    if (curve.size() <= curve.degree) {
        curve.knots.clear();
    } else if (hasKnots(curve)) {
        const int middle = curve.closed ? point - curve.degree / 2 : point + (curve.degree + 1) / 2;
        curve.knots.erase(curve.knots.begin() +
                          std::clamp(middle, curve.closed ? 1 : curve.degree + 1, curve.size()));
    }
}

}  // namespace

Curve asBezier(const Curve& curve) {
    if (curve.type == CurveType::Bezier) {
        return wholeChain(curve);
    }
    Spline spline = asBezier(splineOf(curve));
    if (std::ranges::any_of(spline.weights,
                            [&](double weight) { return weight != spline.weights[0]; })) {
        throw InvalidInput(message("a curve with weights has no exact Bézier form"));
    }
    Curve chain = curve;
    chain.type = CurveType::Bezier;
    chain.degree = spline.degree;
    chain.points.assign(spline.points.begin(), spline.points.end() - (curve.closed ? 1 : 0));
    return wholeChain(withDetectedJoints(std::move(chain)));
}

Curve reversed(Curve curve) {
    if (curve.type == CurveType::Bezier) {
        curve = wholeChain(std::move(curve));
        const int kept = curve.closed ? 1 : 0;  // A closed chain still starts at its first joint.
        std::reverse(curve.points.begin() + kept, curve.points.end());
        std::reverse(curve.joints.begin() + kept, curve.joints.end());
        return curve;
    }
    if (hasKnots(curve) && curve.closed) {
        // Reversed, the lap starts where the last point's influence used to begin.
        const int degree = curve.degree;
        const Knots all = periodicKnots(curve.knots, degree);
        curve.knots.assign(all.begin(), all.begin() + curve.size() + 1);
    }
    std::ranges::reverse(curve.points);
    std::ranges::reverse(curve.weights);
    if (!curve.knots.empty()) {
        reverseKnots(curve.knots, curve.knots.front(), curve.knots.back());
    }
    if (curve.type == CurveType::Beta) {
        curve.tension /= curve.bias * curve.bias * curve.bias;
        curve.bias = 1 / curve.bias;
    }
    return curve;
}

CurveEdit extended(Curve curve, const PenStroke& stroke) {
    if (curve.type == CurveType::Bezier) {
        curve = extendedChain(wholeChain(std::move(curve)), stroke);
    } else {
        dropUnused(curve);
        if (hasKnots(curve)) {
            const Spline spline = splineOf(curve);
            const double end = spline.knots[curve.size()];
            const double step = (end - spline.knots[curve.degree]) / spline.spanCount();
            curve.knots.resize(curve.size() + 1);
            curve.knots.resize(curve.size() + curve.degree + 2, end + step);
        }
        curve.points.push_back(stroke.position);
        curve.weights.resize(curve.weights.empty() ? 0 : curve.size(), 1);
    }
    const int point = curve.size() - 1;
    return {std::move(curve), point};
}

Curve closedUp(Curve curve, const std::optional<Vec3>& lastHandle) {
    if (curve.closed) {
        return curve;
    }
    if (curve.type == CurveType::Bezier && curve.size() >= 2) {
        curve = wholeChain(std::move(curve));
        if (curve.points.back() == curve.points.front() && curve.size() > 3) {
            curve.points.pop_back();
            curve.joints.pop_back();
        } else {
            appendHandles(curve, Vec3(curve.points.front()), handleLeaving(curve, lastHandle),
                          handleBeyond(curve, 0, 1));
        }
    }
    curve.closed = true;
    return withKnotsOfItsForm(std::move(curve));
}

Curve openedUp(Curve curve) {
    if (!curve.closed) {
        return curve;
    }
    if (curve.type == CurveType::Bezier && curve.size() >= 2) {
        curve = wholeChain(std::move(curve));
        curve.points.resize(curve.size() - curve.degree + 1);
    }
    curve.closed = false;
    return withKnotsOfItsForm(std::move(curve));
}

CurveEdit withPointInserted(const Curve& curve, const CurvePlace& place) {
    const CurvePlace inside{place.span, std::clamp(place.t, 1e-3, 1 - 1e-3)};
    const bool takesKnots = curve.type == CurveType::BSpline || curve.type == CurveType::Nurbs;
    return takesKnots ? withKnotInserted(curve, inside) : withSpanSplit(asBezier(curve), inside);
}

Curve withoutPoints(Curve curve, std::span<const std::uint32_t> points) {
    if (curve.type == CurveType::Bezier) {
        // The last point of a short span is a joint too, and takes the place of a whole span's.
        std::vector<std::uint32_t> chosen(points.begin(), points.end());
        const Curve chain = wholeChain(curve);
        if (!chosen.empty() && std::cmp_equal(chosen.back() + 1, curve.size()) &&
            chain.size() != curve.size()) {
            chosen.back() =
                curve.closed ? (jointCount(chain) - 1) * chain.degree : chain.size() - 1;
            chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
        }
        return chainWithout(chain, chosen);
    }
    dropUnused(curve);
    if (curve.size() >= 2) {
        splineOf(curve);  // Its weights and knots must fit before any are taken out.
    }
    for (const std::uint32_t point : std::views::reverse(points)) {
        removePoint(curve, static_cast<int>(point));
    }
    return curve;
}

}  // namespace formwright
