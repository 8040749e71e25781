#include "geometry/lsystems/foliage.h"

#include <algorithm>
#include <map>
#include <utility>

#include "geometry/core/triangulate.h"
#include "geometry/primitives/primitives.h"

namespace formwright {

namespace {

/// Adds the faces of a sheet whose positions are there already, and smooth normals for them.
void addSheet(Mesh& mesh, std::span<const Triangle> triangles) {
    const auto first = static_cast<std::uint32_t>(mesh.normals.size());
    std::vector<Vec3> sums(mesh.positions.size() - first, Vec3::Zero());
    for (const Triangle& local : triangles) {
        const Vec3 face = mesh.faceVector(mesh.triangles.emplace_back(
            Triangle{first + local[0], first + local[1], first + local[2]}));
        for (const std::uint32_t corner : local) {
            sums[corner] += face;
        }
    }
    for (const Vec3& sum : sums) {
        mesh.normals.emplace_back(
            (sum.norm() > 1e-100 ? sum.normalized() : Vec3::UnitY()).cast<float>());
    }
}

void addUvs(Mesh& mesh, std::span<const Vec3f> corners) {
    const Vec3f farthest = std::ranges::max(
        corners, {}, [&](const Vec3f& corner) { return (corner - corners[0]).squaredNorm(); });
    const Vec3f along = (farthest - corners[0]).normalized();
    const Vec3f across = along.cross(mesh.normals.back());
    const auto flat = [&](const Vec3f& corner) {
        return Vec2f((corner - corners[0]).dot(across), (corner - corners[0]).dot(along));
    };
    Eigen::AlignedBox2f box;
    for (const Vec3f& corner : corners) {
        box.extend(flat(corner));
    }
    for (const Vec3f& corner : corners) {
        mesh.uvs.emplace_back(
            (flat(corner) - box.min()).cwiseQuotient(box.sizes().cwiseMax(1e-20F)));
    }
}

struct BladeShape {
    std::array<float, 3> halfWidths;  ///< At the rows between its base and its tip.
    std::array<float, 3> heights;
    float fold;  ///< How far its edges stand above its midrib, for their width.
    float droop;
};

constexpr BladeShape leaf{{0.2F, 0.27F, 0.17F}, {0.18F, 0.44F, 0.74F}, 0.3F, 0.18F};
constexpr BladeShape petal{{0.17F, 0.33F, 0.25F}, {0.3F, 0.66F, 0.93F}, 0.35F, -0.2F};

/// It runs up Y from the origin, and faces +Z.
Mesh bladeOf(const BladeShape& shape) {
    Mesh mesh;
    const auto add = [&](float x, float y) {
        mesh.positions.emplace_back(x, y, shape.fold * std::abs(x) - shape.droop * y * y);
        mesh.uvs.emplace_back(0.5F + x / (2 * shape.halfWidths[1]), y);
    };
    add(0, 0);
    for (const int row : {0, 1, 2}) {
        for (const float side : {-1.0F, 0.0F, 1.0F}) {
            add(side * shape.halfWidths[row], shape.heights[row]);
        }
    }
    add(0, 1);
    std::vector<Triangle> triangles{{0, 2, 1}, {0, 3, 2}, {7, 8, 10}, {8, 9, 10}};
    for (const std::uint32_t at : {1, 2, 4, 5}) {
        triangles.push_back({at, at + 1, at + 4});
        triangles.push_back({at, at + 4, at + 3});
    }
    addSheet(mesh, triangles);
    return mesh;
}

Mesh builtInOrgan(std::uint16_t shape, Context& context) {
    return shape < 2 ? bladeOf(shape == 0 ? leaf : petal)
                     : makePrimitive(Primitive::Sphere, {1, 10}, context);
}

}  // namespace

Mesh polygonsOf(const Skeleton& skeleton, const Context& context) {
    Mesh mesh;
    std::map<std::uint8_t, std::uint16_t> materialOf;
    for (std::uint32_t next = 0; const Skeleton::Polygon& polygon : skeleton.polygons) {
        context.checkStop();
        const std::uint32_t first = std::exchange(next, polygon.end);
        const auto corners = std::span(skeleton.corners).subspan(first, polygon.end - first);
        const std::vector<Triangle> triangles = triangulatePolygon(corners, context);
        if (triangles.empty()) {
            continue;
        }
        mesh.positions.insert(mesh.positions.end(), corners.begin(), corners.end());
        addSheet(mesh, triangles);
        addUvs(mesh, corners);
        if (materialOf.try_emplace(polygon.colour, mesh.materials.size()).second) {
            mesh.materials.push_back(skeleton.material(polygon.colour));
        }
        mesh.faceMaterials.resize(mesh.triangles.size(), materialOf[polygon.colour]);
        mesh.sheets.resize(mesh.positions.size(), first);
    }
    return mesh;
}

Instances organsOf(const Skeleton& skeleton, std::span<const std::shared_ptr<const Mesh>> objects,
                   Context& context) {
    Instances instances;
    instances.copies.reserve(skeleton.organs.size());
    std::map<std::pair<std::uint16_t, std::uint8_t>, std::uint32_t> shapeOf;
    for (const Skeleton::Organ& organ : skeleton.organs) {
        const bool isObject = organ.shape < objects.size();
        const bool hasOwnLook = isObject && (!objects[organ.shape]->materials.empty() ||
                                             !objects[organ.shape]->colours.empty());
        const auto [entry, isNew] = shapeOf.try_emplace(
            {organ.shape, hasOwnLook ? 0 : organ.colour}, instances.shapes.size());
        if (isNew && hasOwnLook) {
            instances.shapes.push_back(objects[organ.shape]);
        } else if (isNew) {
            Mesh mesh = isObject ? *objects[organ.shape] : builtInOrgan(organ.shape, context);
            mesh.materials = {skeleton.material(organ.colour)};
            mesh.faceMaterials.assign(mesh.triangles.size(), 0);
            instances.shapes.push_back(std::make_shared<const Mesh>(std::move(mesh)));
        }
        instances.copies.push_back({organ.position, organ.size, organ.orientation,
                                    static_cast<std::uint32_t>(instances.copies.size()),
                                    entry->second});
    }
    context.requireTriangles(static_cast<double>(instances.triangleCount()), "iterations");
    return instances;
}

}  // namespace formwright
