#include "geometry/formats/obj_freeform_element.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/splines/spline.h"

namespace formwright {
namespace {

/// Files round their ranges and their knots differently, so ends this near are taken to be equal.
constexpr double nearKnot = 1e-6;

std::int64_t pointsAlong(const ObjAxis& axis, ObjBasis basis) {
    const std::int64_t values = std::ssize(axis.parameters);
    switch (basis) {
    case ObjBasis::Bezier:
        return axis.degree * (values - 1) + 1;
    case ObjBasis::BSpline:
        return std::max<std::int64_t>(values - axis.degree - 1, 0);
    case ObjBasis::Cardinal:
        return values + 2;
    }
    return 0;
}

/// The format asks for `parm`, but a Bézier curve or a lone patch is clear without it.
void requireParameters(ObjAxis& axis, ObjBasis basis, const char* name, std::size_t spans) {
    if (axis.parameters.empty() && basis == ObjBasis::Bezier) {
        for (std::size_t joint = 0; joint <= spans; ++joint) {
            axis.parameters.push_back(std::lerp(axis.start, axis.end, 1.0 * joint / spans));
        }
    }
    if (axis.parameters.size() < 2) {
        throw InvalidInput(message("it needs a “parm %1” with at least two values").with(name));
    }
    const auto fall = std::ranges::adjacent_find(axis.parameters, std::greater_equal());
    if (basis != ObjBasis::BSpline && fall != axis.parameters.end()) {
        throw InvalidInput(message("the values of “parm %1” must rise, but %2 follows %3")
                               .with(name, fall[1], fall[0]));
    }
}

/// Those of a chain of Bézier spans that meet at these parameters.
Knots chainKnots(int degree, const std::vector<double>& joints) {
    Knots knots = bezierKnots(degree, joints.size() - 1);
    for (double& knot : knots) {
        knot = joints[static_cast<std::size_t>(knot)];
    }
    return knots;
}

/// The cubic Bézier chain through all points but the first and the last (Catmull and Rom, 1974).
std::vector<Blend> cardinalBlends(int spans) {
    constexpr double sixth = 1.0 / 6;
    std::vector<Blend> blends{{{1, 1}}};
    for (int from = 1; from <= spans; ++from) {
        blends.push_back({{from, 1}, {from + 1, sixth}, {from - 1, -sixth}});
        blends.push_back({{from + 1, 1}, {from, sixth}, {from + 2, -sixth}});
        blends.push_back({{from + 1, 1}});
    }
    return blends;
}

/// Leaves the direction as a B-spline.
void applyBasis(LooseQuilt& quilt, Direction direction, ObjBasis basis, const ObjAxis& axis) {
    if (basis == ObjBasis::Cardinal) {
        quilt = blendLines(quilt, direction, cardinalBlends(axis.parameters.size() - 1));
    }
    const Axis side(quilt, direction);
    const std::int64_t lines =
        pointsAlong(axis, basis == ObjBasis::Cardinal ? ObjBasis::Bezier : basis);
    side.degree() = axis.degree;
    side.knots() =
        basis == ObjBasis::BSpline ? axis.parameters : chainKnots(axis.degree, axis.parameters);
    validateKnots(side.knots(), side.degree(), lines);
}

void keepWantedPart(LooseQuilt& quilt, Direction direction, const ObjAxis& axis) {
    const Axis side(quilt, direction);
    const std::vector<double> joints = breakpoints(side.knots(), side.degree());
    const auto settled = [&joints](double end) {
        const auto near = std::ranges::find_if(joints, [&](double joint) {
            return std::abs(joint - end) <= nearKnot * (joints.back() - joints.front());
        });
        return near != joints.end() ? *near : std::clamp(end, joints.front(), joints.back());
    };
    const double start = settled(std::min(axis.start, axis.end));
    const double end = settled(std::max(axis.start, axis.end));
    if (start == end) {
        throw InvalidInput(message("its range, %1 to %2, holds none of its parameters, %3 to %4")
                               .with(axis.start, axis.end, joints.front(), joints.back()));
    }
    if (start != joints.front() || end != joints.back()) {
        Knots part(side.degree() + 1, start);
        std::ranges::copy_if(side.knots(), std::back_inserter(part),
                             [=](double knot) { return knot > start && knot < end; });
        part.insert(part.end(), side.degree() + 1, end);
        quilt = blendLines(quilt, direction, refinementBlends(side.knots(), side.degree(), part));
        side.knots() = part;
    }
    side.patches() = breakpoints(side.knots(), side.degree()).size() - 1;
}

}  // namespace

LooseQuilt shapeObjElement(LooseQuilt points, ObjBasis basis, std::vector<ObjAxis> axes) {
    LooseQuilt quilt = std::move(points);
    const std::size_t count = quilt.points.size();
    const bool isCurve = axes.size() == 1;
    quilt.degreeV = 0;
    double needed = 1;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const std::size_t spans = isCurve && count > 0 ? (count - 1) / axes[0].degree : 1;
        requireParameters(axes[index], basis, index == 0 ? "u" : "v",
                          std::max<std::size_t>(spans, 1));
        const std::int64_t lines = pointsAlong(axes[index], basis);
        needed *= lines;
        // Until it has its basis, a direction only has to count its lines.
        const Axis side(quilt, static_cast<Direction>(index));
        side.degree() = 1;
        side.patches() = lines - 1;
    }
    if (needed != static_cast<double>(count)) {
        throw InvalidInput(message("it lists %1 control points, where its “deg” and “parm” need %2")
                               .with(count, needed));
    }
    validateWeights(quilt.traits.weights, count);
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const auto direction = static_cast<Direction>(index);
        applyBasis(quilt, direction, basis, axes[index]);
        keepWantedPart(quilt, direction, axes[index]);
        if (basis != ObjBasis::BSpline) {
            Axis(quilt, direction).knots().clear();
        }
    }
    validateWeights(quilt.traits.weights, quilt.points.size());
    return quilt;
}

}  // namespace formwright
