#include "geometry/buildings/stock_shapes.h"

#include "geometry/buildings/prisms.h"

namespace formwright::cga {

namespace {

/// It owns nothing, so threads that copy it share no counter.
PolyhedronPtr unowned(const Polyhedron& lasting) {
    return {PolyhedronPtr(), &lasting};
}

/// Moves it into the unit cube, and returns where it was.
Box normalise(Polyhedron& polyhedron) {
    const Box bounds = boundsOf(polyhedron);
    const Vec3 scale = (bounds.sizes().array() > 0).select(bounds.sizes(), Vec3::Ones());
    for (Corner& corner : polyhedron.corners) {
        corner.position = (corner.position - bounds.min()).cwiseQuotient(scale);
        corner.normal = corner.normal.cwiseProduct(scale.cast<float>());
    }
    return bounds;
}

/// Each row is a radius, a height, and how far the normal points out and up.
std::vector<Eigen::Vector4d> profileOf(Round form, int rings) {
    if (form == Round::Cylinder) {
        return {{1, 0, 1, 0}, {1, 1, 1, 0}};
    }
    if (form == Round::Cone) {
        return {{1, 0, 1, 1}, {0, 1, 1, 1}};
    }
    if (form == Round::Disk) {
        return {{1, 0, 0, 1}};
    }
    std::vector<Eigen::Vector4d> rows;
    for (int ring = 0; ring <= rings; ++ring) {
        const double radius = ring % rings == 0 ? 0 : std::sin(std::numbers::pi * ring / rings);
        const double height = -std::cos(std::numbers::pi * ring / rings);
        rows.emplace_back(radius, height, radius, height);
    }
    return rows;
}

}  // namespace

const PolyhedronPtr& unitRectangle() {
    static const Polyhedron rectangle = [] {
        Polyhedron made{.isUniform = {true, true, false}, .identity = hashOf("rectangle")};
        made.add(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}});
        return made;
    }();
    static const PolyhedronPtr pointer = unowned(rectangle);
    return pointer;
}

const PolyhedronPtr& unitCube() {
    static const Polyhedron cube = [] {
        Polyhedron floor;
        floor.add(std::vector<Vec3>{{0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0}});
        Polyhedron made = extruded(floor, 1, {});
        made.isUniform = {true, true, true};
        made.identity = hashOf("cube");
        return made;
    }();
    static const PolyhedronPtr pointer = unowned(cube);
    return pointer;
}

PolyhedronPtr roundShape(Round form, int sides, int rings) {
    const std::vector<Eigen::Vector4d> profile = profileOf(form, rings);
    const auto cornerAt = [sides](const Eigen::Vector4d& row, int side) {
        const double angle = 2 * std::numbers::pi * (side % sides) / sides;
        const Vec3 out(std::sin(angle), 0, std::cos(angle));
        return Corner{row[0] * out + row[1] * Vec3::UnitY(),
                      (row[2] * out + row[3] * Vec3::UnitY()).cast<float>()};
    };
    Polyhedron shape{.isClosed = form != Round::Disk,
                     .identity = hashOf("round", form, sides, rings)};
    const auto addLid = [&](const Eigen::Vector4d& row) {
        std::vector<Vec3> lid(sides);
        for (int side = 0; side < sides; ++side) {
            lid[side] = cornerAt(row, side).position;
        }
        shape.add(lid);
    };
    if (form != Round::Disk) {
        addLid(profile.front());
        shape.reverse();
    }
    addLid(profile.back());
    for (std::size_t ring = 1; ring < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            shape.add(std::array{cornerAt(profile[ring - 1], side),
                                 cornerAt(profile[ring - 1], side + 1),
                                 cornerAt(profile[ring], side + 1), cornerAt(profile[ring], side)});
        }
    }
    normalise(shape);
    shape.isUniform[1] = form == Round::Cylinder;
    return std::make_shared<const Polyhedron>(std::move(shape));
}

Asset assetOf(const Mesh& mesh) {
    Polyhedron shape = polyhedronOf(mesh);
    shape.identity = hashOf(mesh.positions, mesh.normals, mesh.uvs, mesh.triangles,
                            mesh.faceMaterials, hashOfMaterials(mesh.materials));
    const Box bounds = normalise(shape);
    return {std::make_shared<const Polyhedron>(std::move(shape)), bounds};
}

}  // namespace formwright::cga
