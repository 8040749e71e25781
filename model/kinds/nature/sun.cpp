#include "model/kinds/nature/sun.h"

#include "geometry/core/blends.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

std::vector<Parameter> sunParameters(double bearing, double height) {
    return {
        numberParameter(sunBearingKey, message("Sun bearing"),
                        message("Where the sun stands, from -Z toward +X."), bearing, {-1e6, 1e6},
                        {-180, 180}, Unit::Degrees),
        numberParameter(sunHeightKey, message("Sun height"), message("Its angle above the level."),
                        height, {-90, 90}, {-10, 90}, Unit::Degrees),
        colourParameter("sun_colour", message("Sun colour"),
                        message("Of its light and its glints."), {1, 0.96, 0.88})};
}

Sunlight sunOf(const Values& values) {
    return {directionAt(values.get<double>(sunBearingKey), values.get<double>(sunHeightKey)),
            values.get<Vec3>("sun_colour")};
}

}  // namespace formwright
