#pragma once

#include <vector>

#include "geometry/curves/span.h"

namespace formwright {

/// A place on a curve.
struct CurvePlace {
    int span = 0;
    double t = 0;
};

/// A curve measured by arc length, for even spacing and for travel at constant speed.
class Path {
public:
    explicit Path(const Spline& spline);

    const std::vector<Span>& spans() const { return spans_; }
    double length() const { return length_; }
    bool isClosed() const;

    /// Distances past either end give that end.
    CurvePlace placeAt(double distance) const;

    Vec3 pointAt(const CurvePlace& place) const { return spans_[place.span].at(place.t); }

    /// At the point, with Z along the curve and Y as near to upward as that allows.
    Affine frameAt(const CurvePlace& place) const;

private:
    /// A stretch that is short enough for one quadrature to measure.
    struct Stretch {
        int span;
        double from;
        double to;
        double start;  ///< The distance along the path.
    };

    void measure(int span, double from, double to, double estimate, int depth);

    std::vector<Span> spans_;
    std::vector<Stretch> stretches_;
    double length_ = 0;
};

/// Unit axes with Z along `forward`, and Y as near to upward as that allows.
Eigen::Matrix3d uprightAxes(const Vec3& forward);

}  // namespace formwright
