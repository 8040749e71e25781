#include "geometry/curves/sweep.h"

#include <algorithm>
#include <cmath>

#include "geometry/core/error.h"
#include "geometry/curves/lofting.h"

namespace formwright {
namespace {

using Eigen::Matrix3d;

/// One row of patches turns, or twists, by no more than this many degrees.
constexpr double greatestTurn = 30;

/// A part of the path that one row of patches covers.
struct Leg {
    Span span;
    double start = 0;  ///< Distances along the path.
    double end = 0;
    Matrix3d startAxes = Matrix3d::Identity();
    Matrix3d endAxes = Matrix3d::Identity();
};

double angleBetween(const Vec3& a, const Vec3& b) {
    return std::atan2(a.cross(b).norm(), a.dot(b));
}

/// The axes after the least rotation that takes their Z to the tangent.
Matrix3d turnedTo(const Matrix3d& axes, const Vec3& tangent) {
    const Vec3 normal = axes.col(2).cross(tangent);
    const Vec3 pivot = normal.norm() > 1e-12 ? normal.normalized() : Vec3(axes.col(1));
    return Eigen::AngleAxisd(angleBetween(axes.col(2), tangent), pivot) * axes;
}

/// By two reflections for each short step. Returns the length that it walked.
double carryAxes(const Span& span, Matrix3d& axes) {
    constexpr int steps = 8;
    const auto reflected = [](const Matrix3d& matrix, const Vec3& normal) -> Matrix3d {
        return matrix - 2 * normal * (normal.transpose() * matrix);
    };
    double length = 0;
    for (int step = 1; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const Vec3 chord = span.at(t) - span.at(t - 1.0 / steps);
        const Matrix3d once = reflected(axes, chord.normalized());
        const Vec3 toTangent = span.tangentAt(t) - once.col(2);
        if (chord.norm() > 0 && toTangent.norm() > 1e-9) {
            axes = reflected(once, toTangent.normalized());
        }
        length += chord.norm();
    }
    return length;
}

void addLegs(const Span& span, double longest, int depth, std::vector<Leg>& legs) {
    constexpr int samples = 4;
    constexpr int greatestDepth = 10;
    double turn = 0;
    for (int i = 0; i < samples; ++i) {
        turn += angleBetween(span.tangentAt(static_cast<double>(i) / samples),
                             span.tangentAt((i + 1.0) / samples));
    }
    const bool tooLong = (span.at(1) - span.at(0)).norm() > longest;
    if (depth < greatestDepth && (degrees(turn) > greatestTurn || tooLong)) {
        const auto [before, after] = span.split(0.5);
        addLegs(before, longest, depth + 1, legs);
        addLegs(after, longest, depth + 1, legs);
    } else if (!span.tangentAt(0).isZero(0)) {
        legs.push_back({span});
    }
}

std::vector<Leg> legsOf(const Path& path, double twist, const Context& context) {
    std::vector<Leg> legs;
    for (const Span& span : path.spans()) {
        context.checkStop();
        addLegs(span, path.length() * greatestTurn / std::max(std::abs(twist), 1.0), 0, legs);
    }
    if (legs.empty()) {
        throw InvalidInput(message("the path has no length"));
    }
    Matrix3d axes = uprightAxes(legs.front().span.tangentAt(0));
    double distance = 0;
    for (Leg& leg : legs) {
        leg.start = distance;
        leg.startAxes = axes = turnedTo(axes, leg.span.tangentAt(0));
        leg.end = distance += carryAxes(leg.span, axes);
        leg.endAxes = axes;
    }
    return legs;
}

/// Places the points of the profile along the legs.
class Sweeper {
public:
    Sweeper(std::vector<Leg> legs, bool closed, const SweepOptions& options)
        : legs_(std::move(legs)), closed_(closed), options_(options) {
        if (closed) {
            // A lap of a path that is not flat turns the frame, which is undone evenly on the way.
            const Matrix3d& first = legs_.front().startAxes;
            const Vec3 across = turnedTo(legs_.back().endAxes, first.col(2)).col(0);
            options_.twist -=
                degrees(std::atan2(across.dot(first.col(1)), across.dot(first.col(0))));
        }
    }

    std::size_t legCount() const { return legs_.size(); }

    /// The cubic Bézier span that one point of the profile traces over a leg.
    std::array<Vec3, 4> trace(std::size_t index, const Vec3& point) const {
        constexpr double step = 1e-4;
        const Leg& leg = legs_[index];
        const Vec3 start = placed(leg, 0, point);
        const Vec3 end = placed(leg, 1, point);
        const auto handle = [&](double t, double towards) -> Vec3 {
            const Vec3 here = placed(leg, t, point);
            const Vec3 near = placed(leg, t + towards, point) - here;
            const Vec3 far = placed(leg, t + 2 * towards, point) - here;
            return here + (4 * near - far) / (6 * step);
        };
        const std::size_t count = legs_.size();
        const bool hasBefore = closed_ || index > 0;
        const bool hasAfter = closed_ || index + 1 < count;
        const Vec3 first = hasBefore ? mitre(start - leg.span.at(0), leg.startAxes,
                                             legs_[(index + count - 1) % count].endAxes)
                                     : Vec3::Zero();
        const Vec3 last = hasAfter ? mitre(end - leg.span.at(1), leg.endAxes,
                                           legs_[(index + 1) % count].startAxes)
                                   : Vec3::Zero();
        return {start + first, handle(0, step) + (2 * first + last) / 3,
                handle(1, -step) + (first + 2 * last) / 3, end + last};
    }

private:
    /// For a t near one end of the leg.
    Vec3 placed(const Leg& leg, double t, const Vec3& point) const {
        const bool nearStart = t < 0.5;
        const Vec3 centre = leg.span.at(t);
        const double distance = nearStart ? leg.start + (centre - leg.span.at(0)).norm()
                                          : leg.end - (centre - leg.span.at(1)).norm();
        const double along = distance / legs_.back().end;
        const Eigen::AngleAxisd turn(radians(options_.turn + along * options_.twist),
                                     Vec3::UnitZ());
        const Matrix3d axes =
            turnedTo(nearStart ? leg.startAxes : leg.endAxes, leg.span.tangentAt(t));
        return centre + std::lerp(1.0, options_.endScale, along) * (axes * (turn * point));
    }

    /// The slide along the path that takes a point onto the plane that halves a corner.
    static Vec3 mitre(const Vec3& offset, const Matrix3d& own, const Matrix3d& other) {
        constexpr double sharpest = 0.05;  // Keeps the mitre of a hairpin from running away.
        const Vec3 halfway = own.col(2) + other.col(2);
        return -offset.dot(halfway) / std::max(own.col(2).dot(halfway), sharpest) * own.col(2);
    }

    std::vector<Leg> legs_;
    bool closed_;
    SweepOptions options_;
};

}  // namespace

LooseQuilt sweep(const Path& path, const Spline& profile, const SweepOptions& options,
                 const Context& context) {
    const Sweeper sweeper(legsOf(path, options.twist, context), path.isClosed(), options);
    context.requireTriangles(2.0 * static_cast<double>(sweeper.legCount()) * profile.spanCount());
    const std::size_t columns = profile.points.size();
    std::vector<Vec3> points((3 * sweeper.legCount() + 1) * columns);
    for (std::size_t leg = 0; leg < sweeper.legCount(); ++leg) {
        context.checkStop();
        for (std::size_t column = 0; column < columns; ++column) {
            const std::array<Vec3, 4> traced = sweeper.trace(leg, profile.points[column]);
            for (std::size_t row = 0; row < traced.size(); ++row) {
                points[(3 * leg + row) * columns + column] = traced[row];
            }
        }
    }
    if (path.isClosed() && options.endScale == 1 && std::fmod(options.twist, 360) == 0) {
        std::copy_n(points.begin(), columns, points.end() - columns);
    }
    return quiltOfRows(profile, 3, std::move(points));
}

}  // namespace formwright
