#include "geometry/buildings/site.h"

#include "geometry/core/error.h"

namespace formwright::cga {

Shape shapeOfLot(const Site& site) {
    std::vector<Vec3> corners;
    for (const Vec2& corner : site.lot) {
        corners.emplace_back(corner.x(), site.level, corner.y());
    }
    Polyhedron lot;
    lot.add(corners);
    const double area = plane::signedArea(site.lot);
    if (lot.faces.empty() || std::abs(area) < 1e-12) {
        throw InvalidInput(message("the lot has no area"));
    }
    const Axes axes = axesRising(Vec3::UnitY(), lot.corners[1].position - lot.corners[0].position);
    if (area > 0) {
        lot.reverse();
    }
    Shape shape{{}, nullptr};
    shape.reshape(std::move(lot), axes);
    shape.pivot = {shape.scope.origin, shape.scope.axes};
    shape.random = Random(site.seed);
    return shape;
}

}  // namespace formwright::cga
