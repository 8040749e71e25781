#include "model/kinds/curve/presets.h"

#include <cmath>

#include "geometry/curves/joints.h"
#include "geometry/curves/lofting.h"
#include "model/kinds/curve/parameters.h"

namespace formwright {
namespace {

Curve bezier() {
    return withDetectedJoints({.points = {{-1.5, 0.5, 0},
                                          {-1.25, 1.75, 0},
                                          {-0.5, 1.75, 0},
                                          {0, 1, 0},
                                          {0.4, 0.4, 0},
                                          {1.25, 0.25, 0},
                                          {1.5, 1.5, 0}}});
}

Curve zigzag(CurveType type) {
    return {.type = type,
            .points = {{-1.5, 0.25, 0},
                       {-1, 1.75, 0},
                       {-0.25, 0.5, 0},
                       {0.25, 1.5, 0},
                       {1, 0.25, 0},
                       {1.5, 1.25, 0}}};
}

Curve beta() {
    Curve curve = zigzag(CurveType::Beta);
    curve.tension = 4;
    return curve;
}

Curve circle() {
    const Eigen::Matrix3d ontoGround{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    Spline spline = transformed(circleSpline(1), Affine(ontoGround));
    spline.points.pop_back();
    spline.weights.pop_back();
    return {.type = CurveType::Nurbs,
            .degree = 2,
            .points = spline.points,
            .closed = true,
            .weights = spline.weights,
            .knots = {0, 1, 1, 2, 2, 3, 3, 4, 4}};
}

Curve helix() {
    constexpr int perTurn = 8;
    Curve curve{.type = CurveType::CatmullRom};
    for (int step = 0; step <= 3 * perTurn; ++step) {
        const double angle = radians(360.0 * step / perTurn);
        curve.points.emplace_back(std::cos(angle), 0.25 + 0.7 * step / perTurn, -std::sin(angle));
    }
    return curve;
}

/// Half of a goblet's outline, for revolving.
Curve profile() {
    return withDetectedJoints({.points = {{0, 0, 0},
                                          {0.2, 0, 0},
                                          {0.4, 0, 0},
                                          {0.6, 0, 0},
                                          {0.6, 0.12, 0},
                                          {0.08, 0.05, 0},
                                          {0.08, 0.5, 0},
                                          {0.08, 1.05, 0},
                                          {0.75, 0.9, 0},
                                          {0.65, 2, 0},
                                          {0.63, 2.04, 0},
                                          {0.6, 2.04, 0},
                                          {0.59, 2, 0},
                                          {0.65, 1.3, 0},
                                          {0.35, 1.05, 0},
                                          {0, 1.05, 0}}});
}

}  // namespace

std::vector<Preset> curvePresets() {
    const auto preset = [](const char* id, const Message& label,
                           const std::function<Curve()>& make) {
        return Preset{id, label, [make] { return valuesOf(make()); }};
    };
    return {
        preset("bezier", message("Bézier Curve"), bezier),
        preset("b-spline", message("B-Spline"), [] { return zigzag(CurveType::BSpline); }),
        preset("catmull-rom", message("Catmull-Rom Spline"),
               [] { return zigzag(CurveType::CatmullRom); }),
        preset("beta", message("Beta-Spline"), beta),
        preset("circle", message("NURBS Circle"), circle),
        preset("helix", message("Helix"), helix),
        preset("profile", message("Goblet Profile"), profile),
    };
}

}  // namespace formwright
