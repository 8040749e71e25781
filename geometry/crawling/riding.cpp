#include "geometry/crawling/riding.h"

#include "geometry/core/parallel.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 512;

/// As columns. A face without area has none to offer, and gets those of space.
Eigen::Matrix3f axesOf(const Corners& corners) {
    const Vec3 normal = areaVector(corners);
    Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();
    if (!normal.isZero(0)) {
        axes.col(0) = (corners[1] - corners[0]).cast<double>().normalized().cast<float>();
        axes.col(2) = normal.normalized().cast<float>();
        axes.col(1) = axes.col(2).cross(axes.col(0));
    }
    return axes;
}

Vec3f pointIn(const Corners& corners, const Vec3f& weights) {
    return weights[0] * corners[0] + weights[1] * corners[1] + weights[2] * corners[2];
}

}  // namespace

Ties tiesOf(const Ground& ground, const Mesh& carrierAtRest, const Context& context) {
    const RayIndex index(carrierAtRest);
    Ties result{std::vector<Ties::Tie>(ground.graph.points.size())};
    parallelEach(result.ties.size(), batch, [&](std::size_t number) {
        context.checkStop();
        const Vec3f& point = ground.graph.points[number];
        const RayIndex::Nearest nearest = index.nearestTo(point.cast<double>()).value();
        const Corners corners = cornersOf(carrierAtRest, nearest.triangle);
        const Vec3f weights = weightsWithin(corners, nearest.point);
        result.ties[number] = {{nearest.triangle, weights},
                               axesOf(corners).transpose() * (point - pointIn(corners, weights))};
    });
    return result;
}

std::vector<Vec3f> carriedPoints(const Ties& ties, const Mesh& carrier) {
    std::vector<Vec3f> points(ties.ties.size());
    parallelEach(points.size(), batch, [&](std::size_t number) {
        const auto& [place, offset] = ties.ties[number];
        const Corners corners = cornersOf(carrier, place.face);
        points[number] = pointIn(corners, place.weights) + axesOf(corners) * offset;
    });
    return points;
}

SettledPose settledOn(const Ground& ground, const std::vector<Vec3f>& points, const Mesh& surface,
                      const Context& context) {
    const RayIndex index(surface);
    GroundPose pose = ground.posedAt(points);
    std::vector<float> moves(points.size());
    parallelEach(points.size(), batch, [&](std::size_t number) {
        context.checkStop();
        if (const auto nearest = index.nearestTo(points[number].cast<double>())) {
            const Vec3f position = nearest->point.cast<float>();
            pose.points[number].position = widened(position);
            moves[number] = (position - points[number]).norm();
        }
    });
    return {std::move(pose), std::ranges::max(moves)};
}

std::size_t bytesOf(const Ties& ties) {
    return ties.ties.size() * sizeof(Ties::Tie);
}

std::size_t bytesOf(const SettledPose& settled) {
    return bytesOf(settled.pose);
}

}  // namespace formwright
