#include "geometry/core/viewpoint.h"

#include <algorithm>

namespace formwright {

double Viewpoint::errorAt(const Box& box) const {
    return std::max(errorAnywhere, errorPerDistance * box.exteriorDistance(eye));
}

}  // namespace formwright
