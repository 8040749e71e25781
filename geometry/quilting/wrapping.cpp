#include "geometry/quilting/wrapping.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/edge_edits.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/smoothing.h"

namespace formwright {
namespace {

Vec3 meanOf(const std::vector<Vec3>& values) {
    return std::accumulate(values.begin(), values.end(), Vec3(Vec3::Zero())) / values.size();
}

std::vector<Vec3> positionsOf(const Sewing& sewing, const Indices& indices) {
    std::vector<Vec3> positions;
    for (const std::uint32_t index : indices) {
        positions.push_back(sewing.points[index]);
    }
    return positions;
}

/// Makes the last line the first again.
void joinEnds(Quilt& quilt, Direction direction) {
    const Axis axis(quilt, direction);
    const int end = axis.lines() - 1;
    for (int along = 0; along < axis.lineLength(); ++along) {
        axis.at(end, along) = axis.at(0, along);
        if (!quilt.traits.weights.empty()) {
            quilt.traits.weights[axis.slot(end, along)] = axis.weight(0, along);
        }
    }
    for (const int border : {0, axis.patches()}) {
        axis.setSeam(border, smoothestSeam(axis.degree()));
    }
}

/// Adds patches that leave the last line and reach the first along their tangents.
Quilt bridged(Sewing& sewing, const Quilt& quilt, Direction direction, double gap) {
    const Axis old(quilt, direction);
    const int end = old.lines() - 1;
    const std::vector<Vec3> leaving = onwardSteps(sewing.points, quilt, direction);
    const std::vector<Vec3> arriving =
        onwardSteps(sewing.points, reversed(quilt, direction), direction);
    const auto reachOf = [gap](const std::vector<Vec3>& steps) {
        double sum = 0;
        for (const Vec3& step : steps) {
            sum += step.norm();
        }
        return sum > 0 ? gap / 2 * steps.size() / sum : 0;
    };
    const double leavingReach = reachOf(leaving);
    const double arrivingReach = reachOf(arriving);
    Quilt result = lengthened(quilt, direction, old.degree() > 1 ? 2 : 1);
    const Axis axis(result, direction);
    const int inner = axis.lines() - end - 2;
    for (int along = 0; along < axis.lineLength(); ++along) {
        const Indices parents{old.at(0, along), old.at(1, along), old.at(end - 1, along),
                              old.at(end, along)};
        const Vec3 from = sewing.points[parents.back()] + leavingReach * leaving[along];
        const Vec3 to = sewing.points[parents.front()] + arrivingReach * arriving[along];
        for (int i = 0; i < inner; ++i) {
            axis.at(end + 1 + i, along) =
                sewing.derive(parents, from + (to - from) * i / (inner - 1));
        }
    }
    return result;
}

/// Cuts every patch in two, until there are enough of them to go round a circle.
Quilt withEnoughPatches(Sewing& sewing, Quilt quilt, Direction direction) {
    const Axis axis(quilt, direction);
    while (axis.patches() < (axis.degree() > 1 ? 4 : 8)) {
        Breaks breaks = breaksOf(quilt, direction);
        for (int patch = axis.patches() - 1; patch >= 0; --patch) {
            const Break cut{breaks.parameterAt(patch + 0.5), breaks.bezier ? breaks.degree : 1,
                            breaks.bezier ? smoothestSeam(breaks.degree) : Continuity::G0};
            breaks.list.insert(breaks.list.begin() + patch + 1, cut);
        }
        quilt = rebroken(sewing, quilt, direction, breaks);
    }
    return quilt;
}

/// The side of a sheet that is its front, at right angles to `along`. Any will do for a tube.
Vec3 frontOf(const Sewing& sewing, const Quilt& quilt, const Vec3& along) {
    Vec3 sum = Vec3::Zero();
    double size = 0;
    for (int row = 0; row + 1 < quilt.rows(); ++row) {
        for (int column = 0; column + 1 < quilt.columns(); ++column) {
            const auto at = [&](int right, int up) {
                return sewing.points[quilt.at(column + right, row + up)];
            };
            const Vec3 normal = (at(1, 1) - at(0, 0)).cross(at(0, 1) - at(1, 0));
            sum += normal;
            size += normal.norm();
        }
    }
    sum -= sum.dot(along) * along;
    if (sum.norm() > 0.05 * size) {
        return sum.normalized();
    }
    const Vec3 level = along.cross(Vec3::UnitY());
    return level.norm() > 0.1 ? level.normalized() : along.unitOrthogonal();
}

/// Bends a sheet round an axis behind it, with an equal angle for each patch.
Quilt rolled(Sewing& sewing, const Quilt& flat, Direction direction, const Vec3& chord) {
    Quilt quilt = withEnoughPatches(sewing, flat, direction);
    const Axis axis(quilt, direction);
    const Vec3 along = chord.normalized();
    const Vec3 front = frontOf(sewing, quilt, along);
    const Vec3 pivot = along.cross(front);
    const std::vector<Vec3> before = sewing.points;
    const Vec3 middle = meanOf(positionsOf(sewing, sortedAndUnique(quilt.points)));
    double radius = chord.norm() / (2 * std::numbers::pi);
    for (const std::uint32_t index : quilt.points) {
        radius = std::max(radius, 2.5 * (middle - before[index]).dot(front));
    }
    const double step = 2 * std::numbers::pi / axis.patches();
    for (int line = 0; line < axis.lines(); ++line) {
        const double place = placeOfLine(quilt, direction, line);
        const double angle = place * step - std::numbers::pi;
        // A point that is off the surface goes on the tangent at the nearest that is on it.
        const double toEnd = std::min(place, axis.patches() - place);
        const double off = axis.knots().empty() || axis.degree() == 1
                               ? std::abs(place - std::round(place))
                               : std::min(toEnd, 0.5);
        const Vec3 outward =
            (std::sin(angle) * along + std::cos(angle) * front) / std::cos(off * step);
        for (const std::uint32_t index : axis.line(line)) {
            const Vec3 offset = before[index] - middle;
            sewing.points[index] =
                middle + offset.dot(pivot) * pivot + (radius + offset.dot(front)) * outward;
        }
    }
    return quilt;
}

/// Returns whether it was rolled, which disturbs its seams.
bool closeEnds(Sewing& sewing, Quilt& quilt, Direction direction) {
    quilt = clamped(sewing, quilt);
    const Axis axis(quilt, direction);
    sewing.requireRoom(8.0 * axis.degree() * axis.lineLength());
    const std::vector<Vec3> first = positionsOf(sewing, axis.line(0));
    const std::vector<Vec3> last = positionsOf(sewing, axis.line(axis.lines() - 1));
    const Vec3 chord = meanOf(last) - meanOf(first);
    double gap = 0;
    double length = 0;
    for (int along = 0; along < axis.lineLength(); ++along) {
        gap += (last[along] - first[along]).norm() / axis.lineLength();
    }
    for (int line = 1; line < axis.lines(); ++line) {
        length += (meanOf(positionsOf(sewing, axis.line(line))) -
                   meanOf(positionsOf(sewing, axis.line(line - 1))))
                      .norm();
    }
    const Vec3 leaving = meanOf(onwardSteps(sewing.points, quilt, direction)).normalized();
    const Vec3 entering =
        -meanOf(onwardSteps(sewing.points, reversed(quilt, direction), direction)).normalized();
    const bool touches = gap <= 1e-3 * length;
    const bool rolls = !touches && leaving.dot(entering) > -0.5 && chord.norm() > 0.5 * length &&
                       chord.norm() > 0.5 * gap;
    if (!touches) {
        quilt = rolls ? rolled(sewing, quilt, direction, chord)
                      : bridged(sewing, quilt, direction, gap);
    }
    joinEnds(quilt, direction);
    return rolls;
}

}  // namespace

NetEdit closeQuilts(const ControlNet& net, Picked picked, std::span<const Direction> directions) {
    Sewing sewing(net);
    std::vector<int> bent;
    bool any = false;
    for (const int number : pickedQuilts(net, picked)) {
        for (const Direction direction : directions) {
            if (Axis(sewing.quilts[number], direction).wrap() == 0) {
                any = true;
                if (closeEnds(sewing, sewing.quilts[number], direction)) {
                    bent.push_back(number);
                }
            }
        }
    }
    if (!any) {
        throw InvalidInput(message("it is closed that way already: select a quilt that is open"));
    }
    return Sewing(smoothed(sewing.net(), bent)).finish();
}

NetEdit openQuilts(const ControlNet& net, Picked picked) {
    Sewing sewing(net);
    Indices selection;
    for (const int number : pickedQuilts(net, picked)) {
        Quilt& quilt = sewing.quilts[number];
        const Direction direction =
            Axis(quilt, Direction::V).wrap() > 0 ? Direction::V : Direction::U;
        const Axis axis(quilt, direction);
        if (axis.wrap() == 0) {
            continue;
        }
        quilt = pieceOf(sewing, quilt, direction, 0, axis.patches());
        const int end = axis.lines() - 1;
        std::map<std::uint32_t, std::uint32_t> copies;
        for (int along = 0; along < axis.lineLength(); ++along) {
            std::uint32_t& point = axis.at(end, along);
            if (point == axis.at(end - 1, along)) {
                continue;  // A pole stays one point.
            }
            if (!copies.contains(point)) {
                copies[point] = sewing.add(Vec3(sewing.points[point]));
            }
            selection.push_back(point = copies[point]);
        }
    }
    if (selection.empty()) {
        throw InvalidInput(message("it is open already: select a cylinder or a torus"));
    }
    return sewing.finish(selection);
}

}  // namespace formwright
