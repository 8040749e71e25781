#include "geometry/buildings/polyhedron.h"

#include <algorithm>
#include <map>

#include "geometry/core/disjoint_sets.h"
#include "geometry/core/weld.h"

namespace formwright::cga {

Vec3 Polyhedron::vectorOf(const Face& face) const {
    const std::span<const Corner> own = cornersOf(face);
    Vec3 sum = Vec3::Zero();
    for (std::size_t index = 2; index < own.size(); ++index) {
        sum += (own[index - 1].position - own[0].position)
                   .cross(own[index].position - own[0].position);
    }
    return sum;
}

void Polyhedron::add(std::span<const Corner> outline, Face like) {
    like.first = corners.size();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        if (outline[index].position != outline[(index + 1) % outline.size()].position) {
            corners.push_back(outline[index]);
        }
    }
    like.count = corners.size() - like.first;
    if (like.count < 3) {
        corners.resize(like.first);
    } else {
        faces.push_back(like);
    }
}

void Polyhedron::add(const std::vector<Vec3>& outline, Face like) {
    std::vector<Corner> plain;
    plain.reserve(outline.size());
    for (const Vec3& position : outline) {
        plain.push_back({position});
    }
    add(plain, like);
}

void Polyhedron::reverse() {
    for (const Face& face : faces) {
        const std::span<Corner> own = std::span(corners).subspan(face.first, face.count);
        std::swap(own[0], own[1]);
        std::ranges::reverse(own.subspan(2));
    }
}

void Polyhedron::appendEdges(const Face& face, std::vector<LooseEdge>& edges) const {
    const std::span<const Corner> own = cornersOf(face);
    for (std::size_t index = 0; index < own.size(); ++index) {
        edges.push_back({own[index].position, own[(index + 1) % own.size()].position});
    }
}

Box boundsOf(const Polyhedron& polyhedron) {
    Box box;
    for (const Corner& corner : polyhedron.corners) {
        box.extend(corner.position);
    }
    return box;
}

double areaOf(const Polyhedron& polyhedron) {
    double area = 0;
    for (const Face& face : polyhedron.faces) {
        area += polyhedron.vectorOf(face).norm() / 2;
    }
    return area;
}

double volumeOf(const Polyhedron& polyhedron) {
    double volume = 0;
    for (const Face& face : polyhedron.faces) {
        volume += polyhedron.vectorOf(face).dot(polyhedron.corners[face.first].position) / 6;
    }
    return volume;
}

bool isWatertight(const Polyhedron& polyhedron) {
    std::vector<LooseEdge> edges;
    for (const Face& face : polyhedron.faces) {
        polyhedron.appendEdges(face, edges);
    }
    return unmatchedEdges(edges).empty();
}

std::vector<std::vector<std::size_t>> connectedFaces(const Polyhedron& polyhedron) {
    DisjointSets joined(polyhedron.faces.size());
    Welder points;
    std::vector<std::size_t> firstFaceAt;
    for (std::size_t face = 0; face < polyhedron.faces.size(); ++face) {
        for (const Corner& corner : polyhedron.cornersOf(polyhedron.faces[face])) {
            const std::uint32_t point = points.add(corner.position.cast<float>());
            firstFaceAt.resize(points.size(), face);
            joined.join(face, firstFaceAt[point]);
        }
    }
    std::vector<std::vector<std::size_t>> groups(polyhedron.faces.size());
    for (std::size_t face = 0; face < groups.size(); ++face) {
        groups[joined.find(face)].push_back(face);
    }
    std::erase(groups, std::vector<std::size_t>());
    return groups;
}

Polyhedron polyhedronOf(const Mesh& mesh) {
    Polyhedron polyhedron{.hasUvs = !mesh.uvs.empty()};
    if (!mesh.faceMaterials.empty()) {
        polyhedron.materials = std::make_shared<const std::vector<Material>>(mesh.materials);
    }
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        const Face like{.material = mesh.faceMaterials.empty() ? std::uint16_t{0}
                                                               : mesh.faceMaterials[index]};
        std::vector<std::uint32_t> vertices(mesh.triangles[index].begin(),
                                            mesh.triangles[index].end());
        if (mesh.isQuad(index)) {
            vertices.push_back(mesh.triangles[++index][2]);
        }
        std::vector<Corner> outline;
        outline.reserve(vertices.size());
        for (const std::uint32_t vertex : vertices) {
            outline.push_back({mesh.positions[vertex].cast<double>(),
                               mesh.normals.empty() ? Vec3f::Zero() : mesh.normals[vertex],
                               mesh.uvs.empty() ? Vec2f::Zero() : mesh.uvs[vertex]});
        }
        polyhedron.add(outline, like);
    }
    polyhedron.isClosed = isWatertight(polyhedron);
    return polyhedron;
}

}  // namespace formwright::cga
