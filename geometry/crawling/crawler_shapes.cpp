#include "geometry/crawling/crawler_shapes.h"

#include "geometry/core/error.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/shading.h"
#include "geometry/crawling/tube.h"

namespace formwright {
namespace {

TubeRing ringAlongZ(const Vec3f& centre, float halfWidth, float halfHeight) {
    return {centre, halfWidth * Vec3f::UnitX(), halfHeight * Vec3f::UnitY()};
}

/// Thickest at its joint.
void addLimb(const Vec3f& root, const Vec3f& joint, const Vec3f& tip, float radius, int sides,
             std::uint16_t material, Mesh& mesh) {
    const Vec3f axis = (tip - root).normalized();
    const Vec3f left = Vec3f::UnitY().cross(axis).normalized();
    addTube(
        std::array<TubeRing, 3>{{{root}, {joint, radius * left, radius * axis.cross(left)}, {tip}}},
        sides, material, mesh);
}

}  // namespace

Mesh beetle(double phase, const Vec3f& colour) {
    Mesh mesh;
    mesh.materials = {{"beetle-shell", colour}, {"beetle-legs", 0.4F * colour}};
    addTube(std::array<TubeRing, 5>{{{{0, 0.12F, -0.5F}},
                                     ringAlongZ({0, 0.15F, -0.39F}, 0.19F, 0.1F),
                                     ringAlongZ({0, 0.18F, -0.15F}, 0.27F, 0.15F),
                                     ringAlongZ({0, 0.17F, 0.09F}, 0.23F, 0.13F),
                                     {{0, 0.16F, 0.16F}}}},
            6, 0, mesh);
    addTube(std::array<TubeRing, 4>{{{{0, 0.15F, 0.05F}},
                                     ringAlongZ({0, 0.15F, 0.19F}, 0.18F, 0.1F),
                                     ringAlongZ({0, 0.13F, 0.32F}, 0.1F, 0.07F),
                                     {{0, 0.1F, 0.41F}}}},
            6, 1, mesh);
    for (const float side : {-1.0F, 1.0F}) {
        for (int leg = 0; leg < 3; ++leg) {
            // Three legs step while the other three stand.
            const double angle =
                2 * std::numbers::pi * (phase + ((leg == 1) == (side > 0) ? 0.5 : 0));
            const auto swing = static_cast<float>(0.1 * std::sin(angle));
            const auto lift = static_cast<float>(0.06 * std::max(0.0, std::cos(angle)));
            const float reach = 1 - static_cast<float>(leg);
            addLimb({0.08F * side, 0.1F, 0.12F * reach},
                    {0.33F * side, 0.14F + lift, 0.2F * reach + swing / 2},
                    {0.44F * side, lift, 0.36F * reach - 0.04F + swing}, 0.028F, 3, 1, mesh);
        }
        addLimb({0.03F * side, 0.12F, 0.34F}, {0.09F * side, 0.17F, 0.45F},
                {0.19F * side, 0.14F, 0.5F}, 0.016F, 3, 1, mesh);
    }
    return mesh;
}

Mesh crawlerFrom(std::span<const Mesh* const> parts, double turn) {
    Mesh mesh = joinedSurface(parts);
    const Eigen::Matrix3f rotation(
        Eigen::AngleAxisf(static_cast<float>(radians(turn)), Vec3f::UnitY()));
    for (std::vector<Vec3f>* vectors : {&mesh.positions, &mesh.normals}) {
        for (Vec3f& vector : *vectors) {
            vector = rotation * vector;
        }
    }
    const Box box = boundsOf(mesh.positions);
    if (mesh.triangles.empty() || box.sizes().isZero(0)) {
        throw InvalidInput(message("its crawler has no size"));
    }
    const Vec3 foot(box.center().x(), box.min().y(), box.center().z());
    for (Vec3f& position : mesh.positions) {
        position = ((position.cast<double>() - foot) / box.sizes().maxCoeff()).cast<float>();
    }
    return mesh;
}

Mesh standInFor(const Mesh& shape) {
    const Eigen::AlignedBox3f box = boundsOf(shape.positions).cast<float>();
    const Vec3f half = box.sizes() / 2;
    const Vec3f along(0, 0, half.z());
    Mesh mesh;
    addTube(std::array<TubeRing, 3>{{{box.center() - along},
                                     ringAlongZ(box.center(), 0.8F * half.x(), half.y()),
                                     {box.center() + along}}},
            4, 0, mesh);
    mesh.materials = {shape.materials.empty() ? Material() : shape.materials.front()};
    return mesh;
}

Mesh dotMarker() {
    Mesh mesh;
    addTube(std::array<TubeRing, 4>{{{{0, 0, -0.5F}},
                                     ringAlongZ({0, 0, -0.25F}, 0.45F, 0.45F),
                                     ringAlongZ({0, 0, 0.25F}, 0.45F, 0.45F),
                                     {{0, 0, 0.5F}}}},
            6, 0, mesh);
    mesh.faceMaterials.clear();
    return mesh;
}

Mesh goalMarker() {
    Mesh mesh;
    addTube(std::array<TubeRing, 3>{{{Vec3f::Zero()},
                                     {Vec3f::UnitY(), Vec3f::UnitZ() / 2, Vec3f::UnitX() / 2},
                                     {Vec3f::UnitY()}}},
            3, 0, mesh);
    mesh.faceMaterials.clear();
    Context context;
    return withNormals(mesh, {.creaseAngle = 0, .keepExisting = false}, context);
}

Mesh crossMarker() {
    Mesh mesh;
    for (const float side : {-0.5F, 0.5F}) {
        addLimb({side, 0.15F, -0.5F}, {0, 0.15F, 0}, {-side, 0.15F, 0.5F}, 0.2F, 4, 0, mesh);
    }
    mesh.faceMaterials.clear();
    return mesh;
}

}  // namespace formwright
