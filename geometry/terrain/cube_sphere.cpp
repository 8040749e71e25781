#include "geometry/terrain/cube_sphere.h"

#include "geometry/core/grid_surface.h"
#include "geometry/core/parallel.h"

namespace formwright {

namespace {

constexpr std::size_t batch = 4096;

/// The axes of a face's normal, columns and rows, in an order that turns its grid outward.
std::array<int, 3> axesOf(int face) {
    const int axis = face / 2;
    const int shift = face % 2;
    return {axis, (axis + 1 + shift) % 3, (axis + 2 - shift) % 3};
}

}  // namespace

CubeSphere::CubeSphere(int cells) : cells_(cells), tangents_(cells + 1) {
    for (int step = 0; 2 * step < cells; ++step) {
        tangents_[cells - step] = step == 0 ? 1 : std::tan((cells / 2.0 - step) * cellAngle());
        tangents_[step] = -tangents_[cells - step];
    }
}

CubeSphere::Place CubeSphere::placeOf(std::size_t vertex) const {
    const auto [line, column] = std::div(static_cast<int>(vertex), cells_ + 1);
    return {line / (cells_ + 1), column, line % (cells_ + 1)};
}

std::uint32_t CubeSphere::vertexAt(const Place& place) const {
    return (place.face * (cells_ + 1) + place.row) * (cells_ + 1) + place.column;
}

bool CubeSphere::isOnEdge(const Place& place) const {
    return std::min(place.column, place.row) == 0 || std::max(place.column, place.row) == cells_;
}

Eigen::Vector3i CubeSphere::latticePoint(const Place& place) const {
    const auto [out, across, down] = axesOf(place.face);
    Eigen::Vector3i point;
    point[out] = place.face % 2 * cells_;
    point[across] = place.column;
    point[down] = place.row;
    return point;
}

Vec3 CubeSphere::direction(std::size_t vertex) const {
    const Eigen::Vector3i point = latticePoint(placeOf(vertex));
    return Vec3(tangents_[point.x()], tangents_[point.y()], tangents_[point.z()]).normalized();
}

double CubeSphere::weight(std::size_t vertex) const {
    const Place place = placeOf(vertex);
    const double across = 1 + tangents_[place.column] * tangents_[place.column];
    const double down = 1 + tangents_[place.row] * tangents_[place.row];
    const double squared = across + down - 1;
    return (isOnEdge(place) ? 0.5 : 1) * across * down / (squared * std::sqrt(squared));
}

std::uint32_t CubeSphere::leader(std::size_t vertex) const {
    const Place place = placeOf(vertex);
    for (int face = 0; face < place.face && isOnEdge(place); ++face) {
        const Eigen::Vector3i point = latticePoint(place);
        if (const auto [out, across, down] = axesOf(face); point[out] == face % 2 * cells_) {
            return vertexAt({face, point[across], point[down]});
        }
    }
    return vertex;
}

std::size_t CubeSphere::nearest(const CubeSphere& other, std::size_t vertex) const {
    const Place place = other.placeOf(other.leader(vertex));
    const auto scaled = [&](int step) { return (step * cells_ + other.cells_ / 2) / other.cells_; };
    return vertexAt({place.face, scaled(place.column), scaled(place.row)});
}

std::vector<ErodedCell> CubeSphere::erodedCells(std::uint32_t seed) const {
    constexpr std::array<std::array<int, 2>, 8> steps{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    std::vector<ErodedCell> cells(vertexCount());
    for (std::uint32_t vertex = 0; vertex < cells.size(); ++vertex) {
        cells[vertex].neighbours.fill(vertex);
        cells[vertex].key = vertex * 0x8DA6B343 + seed;
        const Place place = placeOf(vertex);
        const std::uint32_t own = leader(vertex);
        for (std::size_t side = 0; side < steps.size(); ++side) {
            const Place next{place.face, place.column + steps[side][0], place.row + steps[side][1]};
            if (std::min(next.column, next.row) < 0 || std::max(next.column, next.row) > cells_) {
                continue;
            }
            const std::uint32_t neighbour = leader(vertexAt(next));
            const auto slots = std::span(cells[own].neighbours).subspan(side / 4 * 4, 4);
            if (std::ranges::count(slots, neighbour) == 0) {
                *std::ranges::find(slots, own) = neighbour;
            }
        }
    }
    return cells;
}

Mesh CubeSphere::meshAt(const std::function<double(std::size_t vertex)>& radiusOf) const {
    Mesh mesh;
    mesh.positions.resize(vertexCount());
    mesh.uvs.resize(vertexCount());
    parallelEach(vertexCount(), batch, [&](std::size_t vertex) {
        const auto [face, column, row] = placeOf(vertex);
        const auto [line, slot] = std::div(face, 3);
        mesh.positions[vertex] = (radiusOf(vertex) * direction(vertex)).cast<float>();
        const Vec2 uv(slot + static_cast<double>(column) / cells_,
                      line + 1 - static_cast<double>(row) / cells_);
        mesh.uvs[vertex] = uv.cwiseQuotient(Vec2(3, 2)).cast<float>();
    });
    mesh.triangles.reserve(std::size_t{12} * cells_ * cells_);
    for (int face = 0; face < 6; ++face) {
        addGridTriangles(cells_, vertexAt({face, 0, 0}), mesh.triangles);
    }
    addNormals(mesh);
    return mesh;
}

/// On an edge each face sees only its own side, so twins add theirs up.
void CubeSphere::addNormals(Mesh& mesh) const {
    mesh.normals.resize(vertexCount());
    parallelEach(vertexCount(), batch, [&](std::size_t vertex) {
        const Place place = placeOf(vertex);
        const auto at = [&](int across, int down) -> Vec3 {
            const Place near{place.face, std::clamp(place.column + across, 0, cells_),
                             std::clamp(place.row + down, 0, cells_)};
            return mesh.positions[vertexAt(near)].cast<double>();
        };
        mesh.normals[vertex] =
            (at(0, 1) - at(0, -1)).cross(at(1, 0) - at(-1, 0)).normalized().cast<float>();
    });
    std::vector<std::uint32_t> onEdges;
    for (int face = 0; face < 6; ++face) {
        for (int row = 0; row <= cells_; ++row) {
            for (int column = 0; column <= cells_; column += row % cells_ == 0 ? 1 : cells_) {
                const std::uint32_t vertex = onEdges.emplace_back(vertexAt({face, column, row}));
                if (leader(vertex) != vertex) {
                    mesh.normals[leader(vertex)] += mesh.normals[vertex];
                }
            }
        }
    }
    for (const std::uint32_t vertex : onEdges) {
        const std::uint32_t first = leader(vertex);
        mesh.normals[vertex] =
            first == vertex ? mesh.normals[vertex].normalized() : mesh.normals[first];
    }
}

}  // namespace formwright
