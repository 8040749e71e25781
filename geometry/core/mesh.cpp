#include "geometry/core/mesh.h"

#include <algorithm>

#include "geometry/core/error.h"

namespace formwright {
namespace {

template <typename... Arrays>
std::size_t bytesIn(const Arrays&... arrays) {
    return ((arrays.capacity() * sizeof(typename Arrays::value_type)) + ...);
}

template <typename... Arrays>
bool emptyOrOfSize(std::size_t size, const Arrays&... arrays) {
    return ((arrays.empty() || arrays.size() == size) && ...);
}

template <typename... Arrays>
bool allFinite(const Arrays&... arrays) {
    return (std::ranges::all_of(arrays, [](const auto& v) { return v.allFinite(); }) && ...);
}

void validatePositions(const std::vector<Vec3f>& positions) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (!isUsablePosition(positions[i].cast<double>())) {
            throw InvalidInput(message("position %1 is not finite, or too far out").with(i));
        }
    }
}

void validateTriangle(const Mesh& mesh, std::size_t index) {
    const Triangle& triangle = mesh.triangles[index];
    if (std::ranges::max(triangle) >= mesh.positions.size()) {
        throw InvalidInput(message("triangle %1 has a vertex index out of range").with(index));
    }
    if (!mesh.faceMaterials.empty() && mesh.faceMaterials[index] >= mesh.materials.size()) {
        throw InvalidInput(message("triangle %1 has a material index out of range").with(index));
    }
    if (mesh.isQuad(index) && (index + 1 == mesh.triangles.size() || mesh.isQuad(index + 1) ||
                               mesh.triangles[index + 1][0] != triangle[0] ||
                               mesh.triangles[index + 1][1] != triangle[2])) {
        throw InvalidInput(message("triangle %1 is not the first half of a quad").with(index));
    }
}

}  // namespace

Vec3 Mesh::faceVector(const Triangle& triangle) const {
    const Vec3 a = positions[triangle[0]].cast<double>();
    const Vec3 b = positions[triangle[1]].cast<double>();
    const Vec3 c = positions[triangle[2]].cast<double>();
    return (b - a).cross(c - a);
}

Box boundsOf(const std::vector<Vec3f>& points) {
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& point : points) {
        bounds.extend(point);
    }
    return points.empty() ? Box() : bounds.cast<double>();
}

double areaOf(const Mesh& mesh) {
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        area += mesh.faceVector(triangle).norm() / 2;
    }
    return area;
}

double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        volume += mesh.faceVector(triangle).dot(mesh.positions[triangle[0]].cast<double>()) / 6;
    }
    return volume;
}

std::size_t bytesOf(const Mesh& mesh) {
    return sizeof mesh + bytesIn(mesh.positions, mesh.normals, mesh.uvs, mesh.lightmapUvs,
                                 mesh.colours, mesh.sheets, mesh.occlusion, mesh.triangles,
                                 mesh.startsQuad, mesh.faceMaterials);
}

std::size_t bytesOf(const Polylines& lines) {
    return sizeof lines + bytesIn(lines.points, lines.ends);
}

void validate(const Mesh& mesh) {
    if (!emptyOrOfSize(mesh.positions.size(), mesh.normals, mesh.uvs, mesh.lightmapUvs,
                       mesh.colours, mesh.sheets, mesh.occlusion) ||
        !emptyOrOfSize(mesh.triangles.size(), mesh.startsQuad, mesh.faceMaterials)) {
        throw InvalidInput(message("the arrays of a mesh differ in length"));
    }
    validatePositions(mesh.positions);
    if (!allFinite(mesh.normals, mesh.uvs, mesh.lightmapUvs, mesh.colours)) {
        throw InvalidInput(message("a normal, a UV or a colour is not finite"));
    }
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        validateTriangle(mesh, i);
    }
}

void validate(const Polylines& lines) {
    validatePositions(lines.points);
    std::size_t start = 0;
    for (const std::size_t end : lines.ends) {
        if (end < start + 2) {
            throw InvalidInput(message("a polyline has fewer than two points"));
        }
        start = end;
    }
    if (start != lines.points.size()) {
        throw InvalidInput(message("the polylines' ends do not match their points"));
    }
}

}  // namespace formwright
