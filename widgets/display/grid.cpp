#include "widgets/display/grid.h"

#include <algorithm>
#include <cmath>

namespace formwright {

double gridStep(const View& view, const GridScale& scale) {
    const double leastPixels = scale.binary ? 8 : 10;
    const double least = leastPixels * view.metresPerPixel(view.camera.target) / scale.step;
    return scale.step * (scale.binary ? std::exp2(std::max(0.0, std::ceil(std::log2(least))))
                                      : std::pow(10, std::ceil(std::log10(least))));
}

}  // namespace formwright
