#include "model/kinds/growing/plant_parts.h"

#include "geometry/lsystems/branches.h"
#include "geometry/lsystems/foliage.h"

namespace formwright {

std::vector<Part> Plant::partsOf(const Skeleton& pose, Context& context) const {
    std::vector<Part> parts;
    if (tubes) {
        for (Mesh& mesh : tubesOf(pose, *tubes, context)) {
            parts.push_back({"", std::make_shared<const Mesh>(std::move(mesh))});
        }
    } else if (!pose.segments.empty()) {
        parts.push_back({"", std::make_shared<const Polylines>(linesOf(pose))});
    }
    if (Mesh polygons = polygonsOf(pose, context); !polygons.triangles.empty()) {
        parts.push_back({"", std::make_shared<const Mesh>(std::move(polygons))});
    }
    if (!pose.organs.empty()) {
        parts.push_back({"", std::make_shared<const Instances>(organsOf(pose, objects, context))});
    }
    return parts;
}

}  // namespace formwright
