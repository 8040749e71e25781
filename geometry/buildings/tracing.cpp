#include "geometry/buildings/tracing.h"

#include "geometry/planar/face_list.h"

namespace formwright::cga {

void Tracer::look(const Leaf& leaf) {
    const Affine toWorld = leaf.scope.toWorld();
    std::vector<Vec3> corners;
    for (const Face& face : leaf.geometry->faces) {
        corners.clear();
        for (const Corner& corner : leaf.geometry->cornersOf(face)) {
            corners.push_back(toWorld * corner.position);
        }
        const Vec3 normal = faceVectorOf(corners);
        const double distance = normal.dot(corners[0] - ray.origin) / normal.dot(ray.direction);
        if (!(distance > 0 && distance < nearest.distance)) {
            continue;
        }
        const Axes axes = axesFacing(normal, Vec3::UnitX());
        plane::Loop round;
        for (const Vec3& corner : corners) {
            round.emplace_back((axes.transpose() * (corner - ray.at(distance))).head<2>());
        }
        if (plane::contains(round, Vec2::Zero())) {
            nearest = {path, corners, distance};
        }
    }
}

}  // namespace formwright::cga
