#include "model/kinds/patches/presets.h"

#include <cmath>

#include "geometry/patches/patch_shapes.h"
#include "geometry/patches/seams.h"
#include "model/data/net_data.h"

namespace formwright {
namespace {

Preset preset(std::string id, Message label, const std::function<LooseQuilt()>& make) {
    return {
        std::move(id), std::move(label), [make] {
            return Values{{"net", NetData::make(withDetectedSeams(ControlNet::weld({make()})))}};
        }};
}

double dome(double x, double z) {
    return (1 - std::abs(x)) + (1 - std::abs(z));
}

double wave(double x, double z) {
    return 0.4 + 1.8 * x * (x * x - 1) + 0.45 * (1 - z * z);
}

double hills(double x, double z) {
    return 0.4 + 0.45 * std::sin(4 * x) * std::cos(3 * z);
}

/// A smooth quilt of three patches each way, with a mound in the middle.
LooseQuilt moundQuilt(int degree) {
    LooseQuilt quilt = heightQuilt(degree, 3, 3, [](double /*x*/, double /*z*/) { return 0.0; });
    const std::vector<double> profile =
        degree == 2 ? std::vector<double>{0, 0, 0.5, 1, 0.5, 0, 0}
                    : std::vector<double>{0, 0, 0.25, 0.625, 1, 1, 0.625, 0.25, 0, 0};
    for (std::size_t slot = 0; slot < quilt.points.size(); ++slot) {
        quilt.points[slot].y() =
            0.125 + profile[slot % profile.size()] * profile[slot / profile.size()];
    }
    return quilt;
}

LooseQuilt turned(const std::vector<Vec2>& profile) {
    return revolveQuadratic(profile);
}

/// A wall two metres high, which bulges toward its front.
LooseQuilt wall(const std::vector<Vec3>& plan) {
    return extrudeQuadratic(plan, {0, 2, 0});
}

/// The inside of a doorway: two posts and a round head, facing whoever walks through.
LooseQuilt arch() {
    std::vector<Vec3> profile;
    for (const Vec2& point : std::vector<Vec2>{
             {-1, 0}, {-1, 0.5}, {-1, 1}, {-1, 2}, {0, 2}, {1, 2}, {1, 1}, {1, 0.5}, {1, 0}}) {
        profile.emplace_back(point.x(), point.y(), -0.5);
    }
    return extrudeQuadratic(profile, {0, 0, 1});
}

}  // namespace

std::vector<Preset> patchPresets() {
    return {
        preset("cubic", message("Cubic Patch"), [] { return heightQuilt(3, 1, 1, wave); }),
        preset("quadratic", message("Quadratic Patch"), [] { return heightQuilt(2, 1, 1, dome); }),
        preset("cubic-quilt", message("Cubic Quilt"), [] { return moundQuilt(3); }),
        preset("quadratic-quilt", message("Quadratic Quilt"), [] { return moundQuilt(2); }),
        preset("cylinder", message("Patch Cylinder"),
               [] { return turned({{1, 0}, {1, 1}, {1, 2}}); }),
        preset("cone", message("Patch Cone"), [] { return turned({{1, 0}, {0.5, 1}, {0, 2}}); }),
        preset("sphere", message("Patch Sphere"),
               [] { return turned({{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}}); }),
        preset("torus", message("Patch Torus"), [] { return torusQuilt(1, 0.4); }),
        preset("bevel", message("Bevel"), [] { return wall({{-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}); }),
        preset("end-cap", message("End Cap"),
               [] { return wall({{-1, 0, 0}, {-1, 0, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}); }),
        preset("arch", message("Arch"), arch),
        preset("b-spline", message("B-Spline Surface"), [] { return heightSpline(7, hills); }),
        preset("nurbs", message("NURBS Sphere"), nurbsSphere),
    };
}

}  // namespace formwright
