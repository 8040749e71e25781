#include "model/kinds/patches/presets.h"

#include <cmath>
#include "geometry/patches/patch_shapes.h"
#include "model/data/net_data.h"

namespace formwright {
namespace {

Values valuesOf(const LooseQuilt& quilt) {
    return {{"net", NetData::make(ControlNet::weld({quilt}))}};
}

}  // namespace

std::vector<Preset> patchPresets() {
    const auto dome = [](double x, double z) { return (1 - std::abs(x)) + (1 - std::abs(z)); };
    const auto wave = [](double x, double z) {
        return 0.4 + 1.8 * x * (x * x - 1) + 0.45 * (1 - z * z);
    };
    return {
        {"cubic", message("Cubic Patch"), [=] { return valuesOf(heightQuilt(3, 1, 1, wave)); }},
        {"quadratic", message("Quadratic Patch"),
         [=] { return valuesOf(heightQuilt(2, 1, 1, dome)); }},
        {"torus", message("Patch Torus"), [] { return valuesOf(torusQuilt(1, 0.4)); }},
    };
}

}  // namespace formwright
