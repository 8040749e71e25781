#include "geometry/curves/lofting.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Eigenvalues>

#include "geometry/curves/path.h"

namespace formwright {
namespace {

std::vector<Vec3> samplesOf(const Spline& spline) {
    constexpr int perSpan = 16;
    std::vector<Vec3> samples;
    for (const Span& span : spansOf(spline)) {
        for (int step = samples.empty() ? 0 : 1; step <= perSpan; ++step) {
            samples.push_back(span.at(static_cast<double>(step) / perSpan));
        }
    }
    return samples;
}

Vec3 middleOf(const std::vector<Vec3>& points) {
    Box bounds;
    for (const Vec3& point : points) {
        bounds.extend(point);
    }
    return bounds.center();
}

/// Twice the area that the points go round, along its normal.
Vec3 areaVector(const std::vector<Vec3>& points) {
    Vec3 sum = Vec3::Zero();
    for (std::size_t i = 2; i < points.size(); ++i) {
        sum += (points[i - 1] - points[0]).cross(points[i] - points[0]);
    }
    return sum;
}

Spline chainOf(const Spline& spline, bool reverse) {
    Spline chain = asBezier(spline);
    if (reverse) {
        std::ranges::reverse(chain.points);
        std::ranges::reverse(chain.weights);
    }
    return chain;
}

/// Exact at multiples of a right angle, so that a whole turn ends where it began.
Vec2 directionAt(double angle) {
    const Vec2 direction(std::cos(radians(angle)), std::sin(radians(angle)));
    return std::fmod(angle, 90) == 0 ? Vec2(direction.array().round() + 0.0) : direction;
}

/// An arc of the unit circle in XY, in rational quadratic spans of at most a right angle.
Spline unitArc(double angle) {
    const int spans = static_cast<int>(std::ceil(angle / 90));
    const double cosine = std::cos(radians(angle / spans / 2));
    Spline arc{2, {Vec3::UnitX()}, {1}};
    for (int span = 1; span <= spans; ++span) {
        const Vec2 direction = directionAt(angle * span / spans);
        const Vec3 end(direction.x(), direction.y(), 0);
        const Vec3 corner = (arc.points.back() + end) / (1 + arc.points.back().dot(end));
        arc.points.insert(arc.points.end(), {corner, end});
        arc.weights.insert(arc.weights.end(), {cosine, 1});
    }
    return arc;
}

}  // namespace

LooseQuilt revolve(const Spline& profile, const RevolveOptions& options) {
    const Vec3 axis = Vec3::Unit(options.axis);
    const auto outward = [&axis](const Vec3& point) -> Vec3 {
        return point - point.dot(axis) * axis;
    };
    const std::vector<Vec3> samples = samplesOf(profile);
    double volume = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        volume += outward(samples[i] + samples[i - 1]).squaredNorm() *
                  (samples[i] - samples[i - 1]).dot(axis);
    }
    const Spline chain = chainOf(profile, volume < 0);
    const Spline arc = unitArc(options.angle);

    LooseQuilt quilt{2, chain.degree, arc.spanCount(), chain.spanCount()};
    for (std::size_t row = 0; row < chain.points.size(); ++row) {
        const Vec3 radius = outward(chain.points[row]);
        for (std::size_t column = 0; column < arc.points.size(); ++column) {
            const Vec3& around = arc.points[column];
            quilt.points.emplace_back(chain.points[row] - radius + around.x() * radius +
                                      around.y() * axis.cross(radius));
            quilt.traits.weights.push_back(arc.weights[column] * chain.weight(row));
        }
    }
    return quilt;
}

LooseQuilt extrude(const Spline& profile, const ExtrudeOptions& options) {
    const std::vector<Vec3> samples = samplesOf(profile);
    const bool clockwise = Path(profile).isClosed() && areaVector(samples).dot(options.offset) < 0;
    const Spline chain = chainOf(profile, clockwise);
    const Vec3 middle = middleOf(samples);
    std::vector<Vec3> points = chain.points;
    for (const Vec3& point : chain.points) {
        const Vec3 scaled =
            options.endScale == 1 ? point : middle + options.endScale * (point - middle);
        points.emplace_back(scaled + options.offset);
    }
    return quiltOfRows(chain, 1, std::move(points));
}

Vec3 planeNormal(const Spline& spline) {
    const std::vector<Vec3> samples = samplesOf(spline);
    Vec3 mean = Vec3::Zero();
    for (const Vec3& sample : samples) {
        mean += sample / static_cast<double>(samples.size());
    }
    Eigen::Matrix3d scatter = Eigen::Matrix3d::Zero();
    for (const Vec3& sample : samples) {
        scatter += (sample - mean) * (sample - mean).transpose();
    }
    const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> spread(scatter);
    const bool straight = spread.eigenvalues()[1] <= 1e-12 * spread.eigenvalues()[2];
    const Vec3 normal = straight ? Vec3(uprightAxes(spread.eigenvectors().col(2)).col(1))
                                 : Vec3(spread.eigenvectors().col(0));
    int largest = 0;
    if (normal.cwiseAbs().maxCoeff(&largest) > 1 - 1e-14) {
        return Vec3::Unit(largest);
    }
    return normal[largest] < 0 ? Vec3(-normal) : normal;
}

Spline flattenedProfile(const Spline& spline) {
    Spline flat = transformed(spline, Affine(uprightAxes(planeNormal(spline)).transpose()));
    const std::vector<Vec3> samples = samplesOf(flat);
    const Vec3 middle = middleOf(samples);
    for (Vec3& point : flat.points) {
        point = Vec3(point.x() - middle.x(), point.y() - middle.y(), 0);
    }
    return chainOf(flat, areaVector(samples).z() < 0);
}

Spline circleSpline(double radius) {
    return transformed(unitArc(360), Affine(Eigen::Scaling(radius)));
}

LooseQuilt quiltOfRows(const Spline& chain, int degreeV, std::vector<Vec3> points) {
    const auto rows = static_cast<int>(points.size() / chain.points.size());
    LooseQuilt quilt{chain.degree, degreeV, chain.spanCount(), (rows - 1) / degreeV,
                     std::move(points)};
    for (int row = 0; row < rows; ++row) {
        std::ranges::copy(chain.weights, std::back_inserter(quilt.traits.weights));
    }
    return quilt;
}

}  // namespace formwright
