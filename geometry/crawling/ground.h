#pragma once

#include "geometry/crawling/connectivity.h"

namespace formwright {

/// A point that is bound to a face, and so moves with it.
struct Place {
    std::uint32_t face;
    Vec3f weights;

    /// Between the values at the points of its face.
    float in(const std::vector<float>& values, const Triangle& points) const {
        return weights[0] * values[points[0]] + weights[1] * values[points[1]] +
               weights[2] * values[points[2]];
    }
};

/// How to go on over one side of a face.
struct Threshold {
    std::uint32_t twin;

    // With the next face unfolded, where its far corner lies, in lengths of the side.
    float share;   ///< Of the way along the side.
    float height;  ///< Beyond it.

    float bend;  ///< About the angle between the faces, in radians. A hollow counts for less.
};

/// A face laid flat, with its corners at (0, 0), (base, 0) and `apex`. It fills one cache line.
struct alignas(64) FlatFace {
    std::array<Threshold, 3> sides;
    float base;
    Vec2f apex;

    Vec2f gradientOf(const std::vector<float>& values, const Triangle& points) const {
        const float alongBase = (values[points[1]] - values[points[0]]) / base;
        return {alongBase,
                (values[points[2]] - values[points[0]] - alongBase * apex.x()) / apex.y()};
    }
};

/// A position or a direction with a fourth number, 0, which lets one instruction work on all of it.
using Wide = Eigen::Vector4f;

inline Wide widened(const Vec3f& vector) {
    return {vector.x(), vector.y(), vector.z(), 0};
}

/// Zero stays zero.
inline Wide unit(const Wide& vector) {
    return vector * (1 / std::sqrt(vector.squaredNorm() + std::numeric_limits<float>::min()));
}

struct Footing {
    Wide position;
    Wide normal;
};

/// Where the points of a ground are at one moment.
struct GroundPose {
    std::vector<Footing> points;

    /// Its normal is a little short of unit length.
    [[gnu::always_inline]] Footing at(const Vec3f& weights, const Triangle& corners) const {
        const Footing& a = points[corners[0]];
        const Footing& b = points[corners[1]];
        const Footing& c = points[corners[2]];
        return {weights[0] * a.position + weights[1] * b.position + weights[2] * c.position,
                weights[0] * a.normal + weights[1] * b.normal + weights[2] * c.normal};
    }
};

/// A surface at rest, made ready to be crawled on.
class Ground {
public:
    /// `surface` was made from `parts`. `detail` steps span its diagonal. Throws LimitExceeded.
    Ground(const Surface& surface, std::span<const Mesh* const> parts, int detail,
           const Context& context);

    /// The parts must have the vertices that they had at rest, wherever those are now.
    GroundPose posed(std::span<const Mesh* const> parts) const;

    /// With a position for each point of the graph.
    GroundPose posedAt(const std::vector<Vec3f>& positions) const;

    [[gnu::always_inline]] Vec3f positionOf(const Place& place) const {
        return rest.at(place.weights, graph.triangles[place.face]).position.head<3>();
    }

    /// The axes of a flat face in space.
    [[gnu::always_inline]] std::array<Wide, 2> axesOf(std::uint32_t face) const {
        const auto [a, b, c] = graph.triangles[face];
        const FlatFace& flat = faces[face];
        const Wide along = (rest.points[b].position - rest.points[a].position) / flat.base;
        return {along, (rest.points[c].position - rest.points[a].position - flat.apex.x() * along) /
                           flat.apex.y()};
    }

    /// What of a vector lies in a flat face.
    Vec2f flattened(std::uint32_t face, const Vec3f& vector) const {
        const auto [along, across] = axesOf(face);
        return {along.dot(widened(vector)), across.dot(widened(vector))};
    }

    Place placeOfPoint(std::uint32_t point, std::uint32_t face) const;
    Corners cornersOf(std::uint32_t face) const;
    double size() const { return bounds.diagonal().norm(); }

    /// Among the faces that `admits`, or among all if that is empty.
    std::optional<Place> nearestPlace(const Vec3& point,
                                      const std::function<bool(std::uint32_t)>& admits = {}) const;

    Box bounds;
    double area;
    float step;         ///< The distance between the control points of a path.
    float longestEdge;  ///< No edge is longer.
    Connectivity graph;
    std::vector<FlatFace> faces;
    GroundPose rest;
    std::unique_ptr<const RayIndex> rays;

private:
    std::vector<std::uint32_t> sourceVertices_;  ///< Of the first points, with the parts joined.
    std::vector<float> normalWeights_;           ///< Of the wedges.
};

/// Faces that are there twice, as in a double-sided export, count once. Throws an Error.
Ground groundOf(std::span<const Mesh* const> parts, int detail, const Context& context);

/// The weights of the point in a triangle's plane, held within the triangle.
Vec3f weightsWithin(const Corners& corners, const Vec3& point);

/// Points and faces alone, for a ray index.
Mesh bareMeshOf(const Ground& ground, const GroundPose& pose);

std::size_t bytesOf(const Ground& ground);
std::size_t bytesOf(const GroundPose& pose);

}  // namespace formwright
