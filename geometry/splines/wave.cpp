#include "geometry/splines/wave.h"

#include <algorithm>
#include <cmath>

namespace formwright {

std::vector<Vec3> waved(std::vector<Vec3> points, const Wave& wave, double time) {
    Box bounds;
    for (const Vec3& point : points) {
        bounds.extend(point);
    }
    const Vec3 across = Vec3::Ones() - Vec3::Unit(wave.swingAxis);
    const double reach = wave.radial ? bounds.sizes().cwiseProduct(across).maxCoeff() / 2
                                     : bounds.sizes()[wave.travelAxis];
    const double phase = std::fmod(time / wave.period, 1);
    for (Vec3& point : points) {
        const double travelled = wave.radial ? (point - bounds.center()).cwiseProduct(across).norm()
                                             : (point - bounds.min())[wave.travelAxis];
        const double along = reach > 0 ? std::min(travelled / reach, 1.0) : 0;
        const double share = !wave.anchored ? 1
                             : wave.radial  ? 1 - along * along
                                            : along * (2 - along);
        point[wave.swingAxis] +=
            share * wave.height * std::sin(radians(360 * (travelled / wave.length - phase)));
    }
    return points;
}

}  // namespace formwright
