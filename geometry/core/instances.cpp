#include "geometry/core/instances.h"

#include <algorithm>

#include "geometry/core/joined_surface.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

/// Where the vertices and the triangles of a mesh begin in a larger one.
struct Offset {
    std::uint32_t vertex = 0;
    std::uint32_t triangle = 0;

    Offset after(const Mesh& mesh) const {
        return {vertex + static_cast<std::uint32_t>(mesh.positions.size()),
                triangle + static_cast<std::uint32_t>(mesh.triangles.size())};
    }
};

template <typename Value>
void copyRange(const std::vector<Value>& source, std::size_t from, std::size_t count,
               std::vector<Value>& target, std::size_t to) {
    if (!source.empty()) {
        std::ranges::copy(std::span(source).subspan(from, count), target.data() + to);
    }
}

void placeCopy(const Mesh& shapes, Offset from, const Mesh& shape, const Instance& copy, Mesh& mesh,
               Offset to) {
    const Eigen::Matrix3f turn = copy.orientation.toRotationMatrix();
    for (std::size_t vertex = 0; vertex < shape.positions.size(); ++vertex) {
        mesh.positions[to.vertex + vertex] =
            copy.position + copy.scale * (turn * shape.positions[vertex]);
        mesh.normals[to.vertex + vertex] = turn * shape.normals[vertex];
        mesh.sheets[to.vertex + vertex] =
            to.vertex + (shape.sheets.empty() ? 0 : shape.sheets[vertex]);
    }
    for (std::size_t face = 0; face < shape.triangles.size(); ++face) {
        const auto [a, b, c] = shape.triangles[face];
        mesh.triangles[to.triangle + face] = {to.vertex + a, to.vertex + b, to.vertex + c};
    }
    copyRange(shapes.uvs, from.vertex, shape.positions.size(), mesh.uvs, to.vertex);
    copyRange(shapes.colours, from.vertex, shape.positions.size(), mesh.colours, to.vertex);
    copyRange(shapes.faceMaterials, from.triangle, shape.triangles.size(), mesh.faceMaterials,
              to.triangle);
}

}  // namespace

std::size_t Instances::triangleCount() const {
    std::size_t count = 0;
    for (const Instance& copy : copies) {
        count += shapes[copy.shape]->triangles.size();
    }
    return count;
}

float Instances::shapeRadius() const {
    float squared = 0;
    for (const auto& shape : shapes) {
        for (const Vec3f& position : shape->positions) {
            squared = std::max(squared, position.squaredNorm());
        }
    }
    return std::sqrt(squared);
}

std::size_t bytesOf(const Instances& instances) {
    return instances.copies.capacity() * sizeof(Instance);
}

Mesh meshOf(const Instances& instances, const Context& context) {
    context.requireTriangles(static_cast<double>(instances.triangleCount()), "count");
    std::vector<const Mesh*> shapes;
    std::vector<Offset> ofShape(1);
    shapes.reserve(instances.shapes.size());
    for (const auto& shape : instances.shapes) {
        ofShape.push_back(ofShape.back().after(*shapes.emplace_back(shape.get())));
    }
    const Mesh joined = joinedSurface(shapes);
    std::vector<Offset> ofCopy(instances.copies.size() + 1);
    for (std::size_t index = 0; index < instances.copies.size(); ++index) {
        ofCopy[index + 1] = ofCopy[index].after(*shapes[instances.copies[index].shape]);
    }
    const auto [vertices, triangles] = ofCopy.back();
    Mesh mesh;
    mesh.positions.resize(vertices);
    mesh.normals.resize(vertices);
    mesh.sheets.resize(vertices);
    mesh.uvs.resize(joined.uvs.empty() ? 0 : vertices);
    mesh.colours.resize(joined.colours.empty() ? 0 : vertices);
    mesh.triangles.resize(triangles);
    mesh.faceMaterials.resize(joined.faceMaterials.empty() ? 0 : triangles);
    mesh.materials = joined.materials;
    parallelEach(instances.copies.size(), 64, [&](std::size_t index) {
        context.checkStop();
        const Instance& copy = instances.copies[index];
        placeCopy(joined, ofShape[copy.shape], *shapes[copy.shape], copy, mesh, ofCopy[index]);
    });
    return mesh;
}

}  // namespace formwright
