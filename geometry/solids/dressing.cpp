#include "geometry/solids/dressing.h"

#include <algorithm>

#include "geometry/core/huge_pages.h"
#include "geometry/core/joined_surface.h"

namespace formwright {
namespace {

/// Of the point of a triangle's plane that is nearest to a position.
Vec3f weightsIn(const Corners& corners, const Vec3f& position) {
    const Vec3 normal = areaVector(corners);
    if (normal.squaredNorm() == 0) {
        return Vec3f::UnitX();
    }
    const double second = areaVector({corners[0], position, corners[2]}).dot(normal);
    const double third = areaVector({corners[0], corners[1], position}).dot(normal);
    return (Vec3(normal.squaredNorm() - second - third, second, third) / normal.squaredNorm())
        .cast<float>();
}

/// Projects a position along the axis that a normal is nearest to.
Vec2f boxUv(const Vec3f& position, int axis, bool looksBack) {
    const float side = looksBack ? -1 : 1;
    const Vec3f up = axis == 1 ? Vec3f(0, 0, -side) : Vec3f::UnitY();
    return {position.dot(up.cross(side * Vec3f::Unit(axis))), position.dot(up)};
}

/// Faces that meet at a point and look about the same way get one normal there.
std::vector<Vec3f> cornerNormals(std::span<const ShellFace> faces,
                                 std::span<const Vec3f> faceNormals, std::size_t pointCount) {
    constexpr float creaseCosine = 0.75F;
    constexpr std::uint32_t none = ~0U;
    struct Group {
        Vec3f sum;
        std::uint32_t earlier;  ///< Another at the same point.
    };
    std::vector<Group> groups;
    std::vector<std::uint32_t> latest(pointCount, none);
    std::vector<std::uint32_t> groupOfCorner(3 * faces.size());
    for (std::size_t corner = 0; corner < groupOfCorner.size(); ++corner) {
        const Vec3f& normal = faceNormals[corner / 3];
        std::uint32_t& first = latest[faces[corner / 3].points[corner % 3]];
        std::uint32_t group = first;
        while (group != none &&
               groups[group].sum.dot(normal) < creaseCosine * groups[group].sum.norm()) {
            group = groups[group].earlier;
        }
        if (group == none) {
            groups.push_back({Vec3f::Zero(), first});
            group = first = groups.size() - 1;
        }
        groups[group].sum += normal;
        groupOfCorner[corner] = group;
    }
    for (Group& group : groups) {
        group.sum = group.sum.isZero(0) ? Vec3f::UnitY() : group.sum.normalized();
    }
    std::vector<Vec3f> normals(groupOfCorner.size());
    std::ranges::transform(groupOfCorner, normals.begin(),
                           [&groups](std::uint32_t group) { return groups[group].sum; });
    return normals;
}

class ShellDresser {
public:
    ShellDresser(const Shell& shell, const Mesh& source, std::span<const Vec3f> restPoints)
        : shell_(shell),
          source_(source),
          rest_(restPoints.empty() ? std::span(shell.points) : restPoints),
          latest_(shell.points.size(), none) {
        reserveEach(shell.points.size() * 3 / 2, mesh_.positions, mesh_.normals, mesh_.uvs,
                    copies_);
        reserveEach(shell.faces.size(), mesh_.triangles, mesh_.faceMaterials);
    }

    Mesh run(const ShellMaterials& materials, const Context& context) && {
        mesh_.materials =
            source_.faceMaterials.empty() ? std::vector{materials.plain} : source_.materials;
        const auto listed = std::ranges::find(mesh_.materials, materials.made);
        const auto newIndex = static_cast<std::uint16_t>(listed - mesh_.materials.begin());
        if (listed == mesh_.materials.end()) {
            mesh_.materials.push_back(materials.made);
        }
        std::vector<ShellFace> newFaces;
        for (const ShellFace& face : shell_.faces) {
            const auto hasMoved = [this](std::uint32_t point) {
                return rest_[point] != shell_.points[point];
            };
            if (face.origin == madeFace || std::ranges::any_of(face.points, hasMoved)) {
                newFaces.push_back(face);
            } else {
                addOldFace(face);
            }
        }
        context.checkStop();
        std::ranges::fill(latest_, none);
        std::vector<Vec3f> faceNormals(newFaces.size());
        std::ranges::transform(
            newFaces, faceNormals.begin(), [this](const ShellFace& face) -> Vec3f {
                return areaVector(shell_.cornersOf(face)).normalized().cast<float>();
            });
        const std::vector<Vec3f> normals =
            cornerNormals(newFaces, faceNormals, shell_.points.size());
        for (std::size_t face = 0; face < newFaces.size(); ++face) {
            addNewFace(newFaces[face], faceNormals[face],
                       std::span(normals).subspan(3 * face).first<3>());
        }
        mesh_.faceMaterials.resize(mesh_.triangles.size(), newIndex);
        return std::move(mesh_);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// Stands beside each vertex of the mesh.
    struct Copy {
        std::uint64_t key;      ///< What a corner must have to use it.
        std::uint32_t earlier;  ///< Another at the same point.
    };

    template <typename Fits>
    std::uint32_t findCopy(std::uint32_t point, std::uint64_t key, const Fits& fits) const {
        // The hub of a huge fan must not cost more than its corners.
        std::uint32_t copy = latest_[point];
        for (int tries = 0; copy != none && tries < 16; copy = copies_[copy].earlier, ++tries) {
            if (copies_[copy].key == key && fits(copy)) {
                return copy;
            }
        }
        return none;
    }

    /// Registers the newest vertex of the mesh.
    std::uint32_t noteCopy(std::uint32_t point, std::uint64_t key) {
        mesh_.positions.back() = shell_.points[point];
        copies_.push_back({key, latest_[point]});
        return latest_[point] = copies_.size() - 1;
    }

    /// Adds a vertex that lies between those of a triangle of the source.
    void addBlend(std::uint32_t origin, const Vec3f& position) {
        const Triangle& vertices = source_.triangles[origin];
        const Vec3f weights = weightsIn(cornersOf(source_, origin), position);
        copyVertex(source_, vertices[0], mesh_);
        const auto blend = [&](auto attribute) {
            if (const auto& values = source_.*attribute; !values.empty()) {
                (mesh_.*attribute).back() = weights[0] * values[vertices[0]] +
                                            weights[1] * values[vertices[1]] +
                                            weights[2] * values[vertices[2]];
            }
        };
        blend(&Mesh::normals);
        blend(&Mesh::uvs);
        blend(&Mesh::lightmapUvs);
        blend(&Mesh::colours);
        mesh_.normals.back().normalize();
        if (!mesh_.sheets.empty()) {
            mesh_.sheets.back() = 0;
        }
    }

    std::uint32_t vertexOnSource(std::uint32_t point, std::uint32_t origin) {
        const Triangle& vertices = source_.triangles[origin];
        const auto* same = std::ranges::find_if(vertices, [&](std::uint32_t vertex) {
            return source_.positions[vertex] == rest_[point];
        });
        const bool isOld = same != vertices.end();
        const std::uint64_t key = isOld ? *same : source_.positions.size() + origin;
        if (const std::uint32_t copy = findCopy(point, key, [](std::uint32_t) { return true; });
            copy != none) {
            return copy;
        }
        if (isOld) {
            copyVertex(source_, *same, mesh_);
        } else {
            addBlend(origin, rest_[point]);
        }
        return noteCopy(point, key);
    }

    void addOldFace(const ShellFace& face) {
        Triangle& triangle = mesh_.triangles.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            triangle[corner] = vertexOnSource(face.points[corner], face.origin);
        }
        mesh_.faceMaterials.push_back(materialOfFace(source_, face.origin));
    }

    void addPlainVertex(const Vec2f& uv) {
        mesh_.positions.emplace_back();
        mesh_.normals.emplace_back();
        mesh_.uvs.push_back(uv);
        const auto fill = [this](auto attribute, const auto& value) {
            if (!(source_.*attribute).empty()) {
                (mesh_.*attribute).push_back(value);
            }
        };
        fill(&Mesh::lightmapUvs, Vec2f(0, 0));
        fill(&Mesh::colours, Vec3f(1, 1, 1));
        fill(&Mesh::sheets, 0U);
    }

    void addNewFace(const ShellFace& face, const Vec3f& faceNormal,
                    std::span<const Vec3f, 3> normals) {
        int axis = 0;
        faceNormal.cwiseAbs().maxCoeff(&axis);
        const bool looksBack = faceNormal[axis] < 0;
        const bool isMade = face.origin == madeFace;
        const std::uint64_t key =
            isMade ? 2 * axis + (looksBack ? 1 : 0) : 6 + std::uint64_t{face.origin};
        Triangle& triangle = mesh_.triangles.emplace_back();
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t point = face.points[corner];
            triangle[corner] = findCopy(point, key, [&](std::uint32_t copy) {
                return mesh_.normals[copy] == normals[corner];
            });
            if (triangle[corner] != none) {
                continue;
            }
            if (isMade) {
                addPlainVertex(boxUv(shell_.points[point], axis, looksBack));
            } else {
                addBlend(face.origin, rest_[point]);
            }
            mesh_.normals.back() = normals[corner];
            triangle[corner] = noteCopy(point, key);
        }
    }

    const Shell& shell_;
    const Mesh& source_;
    std::span<const Vec3f> rest_;
    std::vector<std::uint32_t> latest_;  ///< The last vertex that was made at each point.
    std::vector<Copy> copies_;
    Mesh mesh_;
};

}  // namespace

Mesh dressedShell(const Shell& shell, const Mesh& source, const ShellMaterials& materials,
                  std::span<const Vec3f> restPoints, const Context& context) {
    return ShellDresser(shell, source, restPoints).run(materials, context);
}

}  // namespace formwright
