#include "geometry/buildings/prisms.h"

#include <algorithm>

namespace formwright::cga {

namespace {

void addMoved(Polyhedron& solid, const Polyhedron& source, const Face& face, const Vec3& shift) {
    std::vector<Vec3> outline;
    for (const Corner& corner : source.cornersOf(face)) {
        outline.emplace_back(corner.position + shift);
    }
    solid.add(outline, {.isBorder = face.isBorder});
}

void append(Polyhedron& whole, const Polyhedron& part) {
    for (const Face& face : part.faces) {
        whole.add(part.cornersOf(face), face);
    }
}

Polyhedron prismOn(const Polyhedron& source, std::span<const Face> faces, const Vec3& shift) {
    // One that goes against its faces is raised from its far end.
    const bool isSunk = source.vectorOf(faces.front()).dot(shift) < 0;
    const Vec3 low = isSunk ? shift : Vec3::Zero();
    const Vec3 high = isSunk ? Vec3::Zero() : shift;
    Polyhedron prism;
    std::vector<LooseEdge> edges;
    for (const Face& face : faces) {
        addMoved(prism, source, face, low);
        source.appendEdges(face, edges);
    }
    prism.reverse();
    for (const Face& face : faces) {
        addMoved(prism, source, face, high);
    }
    for (const auto& [from, to] : unmatchedEdges(edges)) {
        prism.add(std::array<Corner, 4>{{{from + low}, {to + low}, {to + high}, {from + high}}});
    }
    return prism;
}

}  // namespace

Polyhedron extruded(const Polyhedron& faces, double distance,
                    const std::optional<Vec3>& direction) {
    const auto normalOf = [&faces](const Face& face) { return faces.vectorOf(face).normalized(); };
    Polyhedron solid{.isClosed = true};
    for (auto first = faces.faces.begin(); first != faces.faces.end();) {
        const Vec3 normal = normalOf(*first);
        const auto end = std::find_if(first + 1, faces.faces.end(), [&](const Face& face) {
            return normalOf(face).dot(normal) < 1 - 1e-9;
        });
        append(solid, prismOn(faces, {first, end}, distance * direction.value_or(normal)));
        first = end;
    }
    return solid;
}

Polyhedron tapered(const Polyhedron& faces, const std::function<double(double)>& height) {
    Polyhedron solid{.isClosed = true};
    for (const Face& face : faces.faces) {
        const Axes axes = axesOfFace(faces, face);
        std::vector<LooseEdge> edges;
        faces.appendEdges(face, edges);
        edges = unmatchedEdges(edges);
        Vec3 middle = Vec3::Zero();
        for (const LooseEdge& edge : edges) {
            middle += edge[0] / edges.size();
        }
        const double rise =
            height(std::abs((middle - faces.corners[face.first].position).dot(axes.col(1))));
        Polyhedron pyramid;
        addMoved(pyramid, faces, face, Vec3::Zero());
        pyramid.reverse();
        for (const auto& [from, to] : edges) {
            pyramid.add(std::array<Corner, 3>{{{from}, {to}, {middle + rise * axes.col(2)}}});
        }
        if (rise < 0) {
            pyramid.reverse();
        }
        append(solid, pyramid);
    }
    return solid;
}

}  // namespace formwright::cga
