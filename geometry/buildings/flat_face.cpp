#include "geometry/buildings/flat_face.h"

#include "geometry/planar/areas.h"

namespace formwright::cga {

Axes axesFacing(const Vec3& normal, const Vec3& right) {
    const Vec3 z = normal.squaredNorm() > 1e-200 ? normal.normalized() : Vec3::UnitZ();
    const Vec3 across = right - right.dot(z) * z;
    const bool isUsable = across.squaredNorm() > 1e-12 * right.squaredNorm() + 1e-200;
    const Vec3 x = isUsable ? across.normalized() : z.unitOrthogonal();
    return (Axes() << x, z.cross(x), z).finished();
}

Axes axesRising(const Vec3& up, const Vec3& right) {
    const Axes facing = axesFacing(up, right);
    return (Axes() << facing.col(0), facing.col(2), -facing.col(1)).finished();
}

Axes axesOfFace(const Polyhedron& polyhedron, const Face& face) {
    const std::span<const Corner> corners = polyhedron.cornersOf(face);
    return axesFacing(polyhedron.vectorOf(face), corners[1].position - corners[0].position);
}

std::vector<Vec3> Drawing::raised(const plane::Loop& loop) const {
    std::vector<Vec3> corners;
    corners.reserve(loop.size());
    for (const Vec2& corner : loop) {
        corners.push_back(raised(Vec3(corner.x(), corner.y(), 0)));
    }
    return corners;
}

plane::Areas Drawing::flattened(const std::vector<std::vector<Vec3>>& loops) const {
    std::vector<plane::Loop> flat;
    for (const std::vector<Vec3>& loop : loops) {
        plane::Loop& own = flat.emplace_back();
        for (const Vec3& corner : loop) {
            own.emplace_back((axes.transpose() * (corner - origin)).head<2>());
        }
    }
    return plane::areasOf(std::move(flat));
}

FlatFace flatFace(const Polyhedron& polyhedron, const Face& face) {
    const Drawing drawing{polyhedron.corners[face.first].position, axesOfFace(polyhedron, face)};
    std::vector<LooseEdge> edges;
    polyhedron.appendEdges(face, edges);
    return {drawing, drawing.flattened(loopsOfEdges(unmatchedEdges(edges)))};
}

}  // namespace formwright::cga
