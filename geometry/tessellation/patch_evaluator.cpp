#include "geometry/tessellation/patch_evaluator.h"

#include "geometry/splines/knots.h"

namespace formwright {
namespace {

/// The Bernstein polynomials at one parameter, and their derivatives.
struct Basis {
    std::array<double, maxDegree + 1> values;
    std::array<double, maxDegree + 1> slopes;

    Basis(int degree, double t) {
        bernstein(degree - 1, t, values.data());
        double before = 0;
#pragma GCC unroll 4
        for (int i = 0; i <= degree; ++i) {
            const double own = i < degree ? values[i] : 0;
            values[i] = (1 - t) * own + t * before;
            slopes[i] = degree * (before - own);
            before = own;
        }
    }
};

/// Calls work(degreeU, degreeV), for the usual degrees with constants that let loops unroll.
template <typename Work>
[[gnu::flatten]] auto withDegrees(const BezierPatch& patch, const Work& work) {
    if (patch.degreeU == 2 && patch.degreeV == 2) {
        return work(2, 2);
    }
    if (patch.degreeU == 3 && patch.degreeV == 3) {
        return work(3, 3);
    }
    return work(patch.degreeU, patch.degreeV);
}

/// The control points of a derivative.
std::vector<Weighted> hodograph(const BezierPatch& patch, std::span<const Weighted> points,
                                bool alongU) {
    const int order = patch.degreeU + 1;
    std::vector<Weighted> differences;
    differences.reserve(points.size());
    for (int row = 0; row <= patch.degreeV - (alongU ? 0 : 1); ++row) {
        for (int column = 0; column <= patch.degreeU - (alongU ? 1 : 0); ++column) {
            const int index = row * order + column;
            differences.emplace_back((alongU ? patch.degreeU : patch.degreeV) *
                                     (points[index + (alongU ? 1 : order)] - points[index]));
        }
    }
    return differences;
}

}  // namespace

PatchEvaluator::PatchEvaluator(BezierPatch patch) : patch_(std::move(patch)) {
    offsets_.reserve(patch_.points.size());
    for (std::size_t i = 0; i < patch_.points.size(); ++i) {
        const Vec3 offset = patch_.points[i] - patch_.points[0];
        offsets_.emplace_back((patch_.weights.empty() ? 1 : patch_.weights[i]) *
                              offset.homogeneous());
        leastCross_ = std::max(leastCross_, 1e-13 * offset.squaredNorm());
    }
    const TangentPoint middle = tangents({0.5, 0.5});
    const Vec3 cross = middle.du.cross(middle.dv);
    const Vec3 normal =
        isSound(cross, middle.du, middle.dv) ? cross.normalized() : normalAt(patch_, 0.5, 0.5);
    hasArea_ = !normal.isZero();
    middleNormal_ = hasArea_ ? normal : middleNormal_;
}

Vec3 PatchEvaluator::position(const Vec2& place) const {
    return withDegrees(patch_, [&](int degreeU, int degreeV) {
        const Basis u(degreeU, place.x());
        const Basis v(degreeV, place.y());
        Weighted sum = Weighted::Zero();
#pragma GCC unroll 4
        for (int row = 0; row <= degreeV; ++row) {
            sum += v.values[row] *
                   weightedSum(&offsets_[row * (degreeU + 1)], u.values.data(), degreeU);
        }
        return Vec3(patch_.points[0] + sum.head<3>() * (1 / sum.w()));
    });
}

TangentPoint PatchEvaluator::tangents(const Vec2& place) const {
    return withDegrees(patch_, [&](int degreeU, int degreeV) {
        const Basis u(degreeU, place.x());
        const Basis v(degreeV, place.y());
        Weighted point = Weighted::Zero();
        Weighted du = Weighted::Zero();
        Weighted dv = Weighted::Zero();
#pragma GCC unroll 4
        for (int row = 0; row <= degreeV; ++row) {
            const Weighted* points = &offsets_[row * (degreeU + 1)];
            const Weighted onRow = weightedSum(points, u.values.data(), degreeU);
            point += v.values[row] * onRow;
            dv += v.slopes[row] * onRow;
            du += v.values[row] * weightedSum(points, u.slopes.data(), degreeU);
        }
        return project(point, du, dv);
    });
}

inline bool PatchEvaluator::isSound(const Vec3& cross, const Vec3& du, const Vec3& dv) const {
    return cross.squaredNorm() >
           leastCross_ * leastCross_ + 1e-14 * du.squaredNorm() * dv.squaredNorm();
}

Vec3 PatchEvaluator::normal(const Vec2& place, const Vec3& du, const Vec3& dv) const {
    return unitNormal(place, du, dv);
}

inline Vec3 PatchEvaluator::unitNormal(const Vec2& place, const Vec3& du, const Vec3& dv) const {
    const Vec3 cross = du.cross(dv);
    return isSound(cross, du, dv) ? Vec3(cross * (1 / cross.norm())) : limitNormal(place);
}

[[gnu::noinline]] Vec3 PatchEvaluator::limitNormal(const Vec2& place) const {
    // A pole is the usual case, and there a small step inward is enough.
    const TangentPoint inside = tangents(place + 1e-6 * (Vec2(0.4871, 0.5213) - place));
    if (const Vec3 cross = inside.du.cross(inside.dv); isSound(cross, inside.du, inside.dv)) {
        return cross.normalized();
    }
    const Vec3 limit = hasArea_ ? normalAt(patch_, place.x(), place.y()) : Vec3::Zero();
    return limit.isZero() ? middleNormal_ : limit;
}

[[gnu::flatten]] std::vector<SurfacePoint> PatchEvaluator::grid(int stepsU, int stepsV,
                                                                StepMethod method,
                                                                const Context& context) const {
    const int degree = patch_.degreeU;
    GridStepper<Weighted> points(method, offsets_, degree, stepsU, stepsV);
    GridStepper<Weighted> du(method, hodograph(patch_, offsets_, true), degree - 1, stepsU, stepsV);
    GridStepper<Weighted> dv(method, hodograph(patch_, offsets_, false), degree, stepsU, stepsV);
    std::vector<SurfacePoint> samples;
    samples.reserve((stepsU + 3) * (stepsV + 3));  // With room for the sides' own points.
    const Vec2 cell(1.0 / stepsU, 1.0 / stepsV);
    for (int row = 0; row <= stepsV; ++row) {
        context.checkStop();
        const auto onRow = std::array{points.row(row), du.row(row), dv.row(row)};
        for (int column = 0; column <= stepsU; ++column) {
            const TangentPoint at = project(onRow[0][column], onRow[1][column], onRow[2][column]);
            samples.push_back(
                {at.position, unitNormal(Vec2(column, row).cwiseProduct(cell), at.du, at.dv)});
        }
    }
    return samples;
}

inline TangentPoint PatchEvaluator::project(const Weighted& point, const Weighted& du,
                                            const Weighted& dv) const {
    if (patch_.weights.empty()) {
        return {patch_.points[0] + point.head<3>(), du.head<3>(), dv.head<3>()};
    }
    const double scale = 1 / point.w();
    const Vec3 offset = point.head<3>() * scale;
    return {patch_.points[0] + offset, (du.head<3>() - du.w() * offset) * scale,
            (dv.head<3>() - dv.w() * offset) * scale};
}

}  // namespace formwright
