#include "geometry/fractals/fractal_shapes.h"

#include <algorithm>

#include "geometry/core/disjoint_sets.h"
#include "geometry/core/error.h"
#include "geometry/core/huge_pages.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/shading.h"
#include "geometry/core/weld.h"
#include "geometry/primitives/primitives.h"
#include "geometry/primitives/speck.h"

namespace formwright {

namespace {

/// A base with more is taken to have no faces that meet.
constexpr std::size_t mostTrianglesToMatch = 12;

/// Rounds, so that a corner is the same whichever maps led to it.
Vec3f snapped(const Vec3& point) {
    return ((point * 0x1p20).array().round() * 0x1p-20 + 0.0).cast<float>();
}

struct Face {
    std::uint32_t triangle;
    std::uint32_t triangles;
    Vec3 centre;
    Vec3 area;
};

std::vector<Face> facesOf(const Mesh& mesh) {
    std::vector<Face> faces;
    for (std::uint32_t index = 0; index < mesh.triangles.size(); index += faces.back().triangles) {
        const auto [a, b, c] = mesh.triangles[index];
        const Vec3f diagonal = mesh.positions[a] + mesh.positions[c];
        const Vec3f centre =
            mesh.isQuad(index) ? Vec3f(diagonal / 2) : Vec3f((diagonal + mesh.positions[b]) / 3);
        faces.push_back({index, mesh.isQuad(index) ? 2U : 1U, centre.cast<double>(),
                         mesh.faceVector(mesh.triangles[index])});
    }
    return faces;
}

/// What a map does to the vector of a face, turned outward again if it mirrors.
Eigen::Matrix3d onAreas(const Affine& map) {
    const Eigen::Matrix3d axes = map.linear();
    Eigen::Matrix3d cofactors;
    cofactors << axes.col(1).cross(axes.col(2)), axes.col(2).cross(axes.col(0)),
        axes.col(0).cross(axes.col(1));
    return axes.determinant() < 0 ? Eigen::Matrix3d(-cofactors) : cofactors;
}

/// A number for each face of each copy, which those with the same centre share.
std::vector<std::uint32_t> placesOf(const std::vector<Face>& faces, const Maps& copies,
                                    const Context& context) {
    Mesh centres;
    reserveLarge(centres.positions, faces.size() * copies.size());
    for (const Affine& copy : copies) {
        context.checkStop();
        for (const Face& face : faces) {
            centres.positions.push_back(snapped(copy * face.centre));
        }
    }
    return weld(centres).pointOfVertex;
}

/// Which faces lie between two copies, and which solid each copy is a part of.
class Contacts {
public:
    Contacts(const std::vector<Face>& faces, const Maps& copies, bool canMeet,
             const Context& context)
        : isHidden(faces.size() * copies.size()), solids_(copies.size()) {
        if (!canMeet) {
            return;
        }
        const std::vector<std::uint32_t> places = placesOf(faces, copies, context);
        std::vector<std::uint32_t> firstAt;
        const auto areaOf = [&](std::size_t index) {
            return Vec3(onAreas(copies[index / faces.size()]) * faces[index % faces.size()].area);
        };
        for (std::uint32_t index = 0; index < places.size(); ++index) {
            const std::uint32_t place = places[index];
            if (place == firstAt.size()) {
                firstAt.push_back(index);
            } else if (const std::uint32_t other = firstAt[place];
                       !isHidden[other] &&
                       (areaOf(index) + areaOf(other)).norm() < 1e-6 * areaOf(index).norm()) {
                isHidden[index] = isHidden[other] = true;
                solids_.join(index / faces.size(), other / faces.size());
            }
        }
    }

    std::uint32_t solidOf(std::uint32_t copy) { return solids_.find(copy); }

    std::vector<bool> isHidden;

private:
    DisjointSets solids_;
};

/// Makes room for so many copies of the base, since growing would move all that is there.
void reserveLike(const Mesh& base, double copies, Mesh& mesh) {
    const auto inAll = [copies](std::size_t inBase) {
        return static_cast<std::size_t>(std::ceil(copies * inBase));
    };
    const std::size_t vertices = inAll(std::min(base.positions.size(), 3 * base.triangles.size()));
    reserveEach(vertices, mesh.positions, mesh.normals, mesh.sheets);
    reserveLarge(mesh.uvs, base.uvs.empty() ? 0 : vertices);
    reserveLarge(mesh.triangles, inAll(base.triangles.size()));
}

Mesh flatShaded(const std::vector<Vec3>& corners, std::vector<Triangle> triangles,
                Context& context) {
    Mesh mesh;
    for (const Vec3& corner : corners) {
        mesh.positions.emplace_back(corner.cast<float>());
    }
    mesh.triangles = std::move(triangles);
    return withBoxUvs(withNormals(mesh, {1, false}, context), 2, context);
}

}  // namespace

std::vector<Vec3> cornersOf(FractalBase base) {
    // Single precision holds these exactly, so that the corners of copies meet exactly.
    const auto exact = [](double x, double y, double z) {
        return Vec3(snapped({x, y, z}).cast<double>());
    };
    const double root3 = std::numbers::sqrt3;
    if (base == FractalBase::Triangle) {
        return {exact(-2 / root3, 0, 0), exact(2 / root3, 0, 0), exact(0, 2, 0)};
    }
    const double radius = std::numbers::sqrt2;
    return {exact(-radius * root3 / 2, 0, radius / 2), exact(radius * root3 / 2, 0, radius / 2),
            exact(0, 0, -radius), exact(0, 2, 0)};
}

Mesh baseMesh(FractalBase base, Context& context) {
    if (base == FractalBase::Cube) {
        Mesh cube = makePrimitive(Primitive::Cube, {}, context);
        for (Vec3f& position : cube.positions) {
            position += fractalCentre.cast<float>();
        }
        return cube;
    }
    if (base == FractalBase::Square) {
        return flatShaded({{-1, 0, 0}, {1, 0, 0}, {1, 2, 0}, {-1, 2, 0}}, {{0, 1, 2}, {0, 2, 3}},
                          context);
    }
    return base == FractalBase::Triangle
               ? flatShaded(cornersOf(base), {{0, 1, 2}}, context)
               : flatShaded(cornersOf(base), {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}, context);
}

Mesh meshOfCopies(const Mesh& base, const Maps& copies, const std::vector<Material>& materials,
                  const Context& context) {
    context.requireTriangles(static_cast<double>(base.triangles.size() * copies.size()), "depth");
    const std::vector<Face> faces = facesOf(base);
    Contacts contacts(faces, copies, base.triangles.size() <= mostTrianglesToMatch, context);
    const std::uint32_t sheetsInBase = base.sheets.empty() ? 1 : std::ranges::max(base.sheets) + 1;
    Mesh mesh;
    mesh.materials = materials.empty() ? base.materials : materials;
    const std::size_t shownFaces = std::ranges::count(contacts.isHidden, false);
    reserveLike(base, static_cast<double>(shownFaces) / std::max<std::size_t>(1, faces.size()),
                mesh);
    std::vector<std::uint32_t> vertexOf;
    for (std::uint32_t copy = 0; copy < copies.size(); ++copy) {
        context.checkStop();
        const Eigen::Matrix3d turn = onAreas(copies[copy]);
        const bool mirrors = copies[copy].linear().determinant() < 0;
        vertexOf.assign(base.positions.size(), UINT32_MAX);
        const auto placed = [&](std::uint32_t vertex) {
            if (vertexOf[vertex] == UINT32_MAX) {
                vertexOf[vertex] = copyVertex(base, vertex, mesh);
                const Vec3 position = copies[copy] * base.positions[vertex].cast<double>();
                if (!isUsablePosition(position)) {
                    throw InvalidInput(message(
                        "the maps throw the copies too far; make them shrink, or lower “depth”"));
                }
                mesh.positions.back() = snapped(position);
                if (const Vec3 normal = turn * base.normals[vertex].cast<double>();
                    normal.norm() > 1e-100) {
                    mesh.normals.back() = normal.normalized().cast<float>();
                }
                mesh.sheets.resize(mesh.positions.size());
                mesh.sheets.back() += contacts.solidOf(copy) * sheetsInBase;
            }
            return vertexOf[vertex];
        };
        for (std::size_t index = 0; index < faces.size(); ++index) {
            const Face& face = faces[index];
            for (std::uint32_t half = 0;
                 half < face.triangles && !contacts.isHidden[copy * faces.size() + index]; ++half) {
                const std::uint32_t triangle =
                    face.triangle + (mirrors ? face.triangles - 1 - half : half);
                const auto [a, b, c] = base.triangles[triangle];
                mesh.triangles.push_back(
                    {placed(a), placed(mirrors ? c : b), placed(mirrors ? b : c)});
                mesh.startsQuad.push_back(face.triangles == 2 && half == 0 ? 1 : 0);
                if (!materials.empty() || !base.faceMaterials.empty()) {
                    mesh.faceMaterials.push_back(materials.empty()
                                                     ? base.faceMaterials[triangle]
                                                     : copy * materials.size() / copies.size());
                }
            }
        }
    }
    return mesh;
}

Polylines linesOfCopies(const Maps& copies, int sides) {
    const Vec3 start = fractalCentre - Vec3::UnitX();
    const Vec3 end = fractalCentre + Vec3::UnitX();
    const Affine toNextSide = Eigen::Translation3d(end) *
                              Eigen::AngleAxisd(radians(360.0 / sides), Vec3::UnitZ()) *
                              Eigen::Translation3d(-start);
    const auto meet = [](const Vec3f& a, const Vec3f& b) { return (a - b).norm() < 2e-6F; };
    Polylines lines;
    Affine side = Affine::Identity();
    for (int number = 0; number < sides; ++number, side = side * toNextSide) {
        for (const Affine& copy : copies) {
            const Vec3f from = (side * (copy * start)).cast<float>();
            if (lines.points.empty() || !meet(lines.points.back(), from)) {
                lines.points.push_back(from);
                lines.ends.emplace_back();
            }
            lines.points.emplace_back((side * (copy * end)).cast<float>());
            lines.ends.back() = lines.points.size();
        }
    }
    if (lines.ends.size() == 1 && meet(lines.points.back(), lines.points.front())) {
        lines.points.back() = lines.points.front();
    }
    return lines;
}

Instances instancesOf(std::span<const CloudPoint> cloud, double size,
                      const std::vector<Material>& materials) {
    Mesh dot = speckOf(1);
    Instances instances;
    for (std::size_t index = 0; index < std::max<std::size_t>(materials.size(), 1); ++index) {
        if (!materials.empty()) {
            dot.materials = {materials[index]};
            dot.faceMaterials.assign(dot.triangles.size(), 0);
        }
        instances.shapes.push_back(std::make_shared<const Mesh>(dot));
    }
    instances.copies.reserve(cloud.size());
    for (const CloudPoint& point : cloud) {
        instances.copies.push_back({point.position, static_cast<float>(size / 2),
                                    Orientation::Identity(),
                                    static_cast<std::uint32_t>(instances.copies.size()),
                                    materials.empty() ? 0 : point.map});
    }
    return instances;
}

}  // namespace formwright
