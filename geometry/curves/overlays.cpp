#include "geometry/curves/overlays.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "geometry/splines/knots.h"

namespace formwright {
namespace {

void addChain(Polylines& lines, std::span<const Vec3> points) {
    for (const Vec3& point : points) {
        lines.points.emplace_back(point.cast<float>());
    }
    lines.ends.push_back(lines.points.size());
}

/// Seen along an edge of the hull, all other points lie within less than half a turn. That holds
/// for flat sets too, where it leaves the outline.
bool isHullEdge(std::span<const Vec3> points, const Vec3& from, const Vec3& to) {
    const double length = (to - from).norm();
    if (length == 0) {
        return false;
    }
    const Eigen::Matrix3d toEdge = uprightAxes(to - from).transpose();
    std::vector<double> angles;
    for (const Vec3& point : points) {
        const Vec3 seen = toEdge * (point - from);
        if (seen.head<2>().norm() > 1e-9 * length) {
            angles.push_back(std::atan2(seen.y(), seen.x()));
        }
    }
    if (angles.empty()) {
        return true;
    }
    std::ranges::sort(angles);
    double widestGap = angles.front() + radians(360) - angles.back();
    for (std::size_t i = 1; i < angles.size(); ++i) {
        widestGap = std::max(widestGap, angles[i] - angles[i - 1]);
    }
    return widestGap > radians(180) + 1e-6;
}

/// Points to the centre of curvature, and is as long as the curvature is great.
Vec3 curvatureOf(const Span::Motion& motion) {
    const Vec3& velocity = motion.velocity;
    const Vec3 curvature = velocity.cross(motion.acceleration).cross(velocity) /
                           (velocity.squaredNorm() * velocity.squaredNorm());
    return curvature.allFinite() ? curvature : Vec3::Zero();
}

}  // namespace

Polylines controlPolygon(const Curve& curve) {
    std::vector<Vec3> points = curve.points;
    if (curve.closed) {
        points.push_back(points.front());
    }
    Polylines lines;
    addChain(lines, points);
    return lines;
}

Polylines convexHulls(const Spline& spline, const Context& context) {
    Polylines lines;
    std::set<std::pair<int, int>> drawn;
    const Knots knots =
        spline.knots.empty() ? bezierKnots(spline.degree, spline.spanCount()) : spline.knots;
    for (const int first : firstPointsOfSpans(knots, spline.degree)) {
        context.checkStop();
        const auto points = std::span(spline.points).subspan(first, spline.degree + 1);
        for (int a = 0; a < spline.degree; ++a) {
            for (int b = a + 1; b <= spline.degree; ++b) {
                if (isHullEdge(points, points[a], points[b]) &&
                    drawn.emplace(first + a, first + b).second) {
                    addChain(lines, std::array{points[a], points[b]});
                }
            }
        }
    }
    return lines;
}

Polylines curvatureComb(const Path& path, double scale) {
    std::vector<Vec3> roots;
    std::vector<Vec3> teeth;
    Box bounds;
    const int perSpan = std::clamp(160 / static_cast<int>(path.spans().size()), 8, 64);
    for (const Span& span : path.spans()) {
        for (int step = 0; step <= perSpan; ++step) {
            const Span::Motion motion = span.motionAt(static_cast<double>(step) / perSpan);
            roots.push_back(motion.position);
            teeth.emplace_back(-curvatureOf(motion));
            bounds.extend(motion.position);
        }
    }
    // Scaled by a long tooth and not the longest, which at a cusp would leave no others.
    std::vector<double> lengths;
    std::ranges::transform(teeth, std::back_inserter(lengths),
                           [](const Vec3& tooth) { return tooth.norm(); });
    std::ranges::sort(lengths);
    const double size = bounds.diagonal().norm();
    const double typical = std::max(lengths[lengths.size() * 95 / 100], 1 / size);

    Polylines lines;
    if (size > 0) {
        for (std::size_t i = 0; i < roots.size(); ++i) {
            const double length = std::min(teeth[i].norm() / typical, 4.0) * scale * size / 6;
            teeth[i] = roots[i] + length * teeth[i].normalized();
            addChain(lines, std::array{roots[i], teeth[i]});
        }
        addChain(lines, teeth);
    }
    return lines;
}

}  // namespace formwright
