#include "model/kinds/patches/waving_presets.h"

#include "model/data/net_data.h"

namespace formwright {
namespace {

/// A flat cubic B-spline, which stays smooth wherever a wave takes its points.
DataPtr sheet(int columns, int rows, const Vec3& corner, const Vec3& alongU, const Vec3& alongV) {
    LooseQuilt quilt{3, 3, columns - 3, rows - 3};
    const Knots knotsU = quilt.traits.knotsU = clampedKnots(3, columns);
    const Knots knotsV = quilt.traits.knotsV = clampedKnots(3, rows);
    // At the means of their knots, the points spread a texture evenly.
    const auto share = [](const Knots& knots, int i) {
        return (knots[i + 1] + knots[i + 2] + knots[i + 3]) / 3 / knots.back();
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            quilt.points.emplace_back(corner + share(knotsU, column) * alongU +
                                      share(knotsV, row) * alongV);
        }
    }
    return NetData::make(ControlNet::weld({quilt}));
}

Values flag() {
    return {{"net", sheet(13, 5, {-1.25, 0.5, 0}, {2.5, 0, 0}, {0, 1.5, 0})},
            {"level", 8},
            {"colour", Vec3(0.82, 0.29, 0.25)},
            {"wave", std::string("travelling")},
            {"wave_swing", std::string("z")},
            {"wave_height", 0.25},
            {"wave_length", 1.4},
            {"wave_period", 1.0}};
}

Values ripples() {
    return {{"net", sheet(23, 23, {-1.5, 0.15, 1.5}, {3, 0, 0}, {0, 0, -3})},
            {"level", 4},
            {"colour", Vec3(0.36, 0.62, 0.8)},
            {"wave", std::string("rings")},
            {"wave_height", 0.1},
            {"wave_length", 0.65},
            {"wave_period", 1.0}};
}

}  // namespace

std::vector<Preset> wavingPresets() {
    return {{"flag", message("Flag"), flag}, {"ripples", message("Ripples"), ripples}};
}

}  // namespace formwright
