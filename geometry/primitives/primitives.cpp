#include "geometry/primitives/primitives.h"

#include <cmath>

namespace formwright {
namespace {

/// A point of a profile as (radius, height), with its outward normal. Repeat one for a crease.
struct ProfilePoint {
    Vec2 position;
    Vec2 normal;
};

using Profile = std::vector<ProfilePoint>;

/// The point `step` of `steps` round the unit circle, exact on the axes so that seams close.
Vec2 onCircle(int step, int steps) {
    const double angle = 2 * std::numbers::pi * (step % steps) / steps;
    const Vec2 point(std::cos(angle), std::sin(angle));
    return 4 * step % steps == 0 ? Vec2(point.array().round() + 0.0) : point;
}

void addVertex(Mesh& mesh, const Vec3& position, const Vec3& normal, const Vec2& uv) {
    mesh.positions.emplace_back(position.cast<float>());
    mesh.normals.emplace_back(normal.normalized().cast<float>());
    mesh.uvs.emplace_back(uv.cast<float>());
}

/// Joins the last `columns` by `rows` vertices with quads, or with triangles at a pole.
void connectGrid(Mesh& mesh, std::uint32_t columns, std::uint32_t rows) {
    const std::uint32_t first = mesh.positions.size() - columns * rows;
    for (std::uint32_t row = 0; row + 1 < rows; ++row) {
        for (std::uint32_t column = 0; column + 1 < columns; ++column) {
            const std::uint32_t near = first + row * columns + column;
            const std::uint32_t far = near + columns + 1;
            const bool hasFirst = !mesh.faceVector({near, near + 1, far}).isZero(0);
            const bool hasSecond = !mesh.faceVector({near, far, far - 1}).isZero(0);
            if (hasFirst) {
                mesh.triangles.push_back({near, near + 1, far});
                mesh.startsQuad.push_back(hasSecond);
            }
            if (hasSecond) {
                mesh.triangles.push_back({near, far, far - 1});
                mesh.startsQuad.push_back(0);
            }
        }
    }
}

void addSquare(Mesh& mesh, const Vec3& centre, const Vec3& right, const Vec3& up, int segments) {
    for (int row = 0; row <= segments; ++row) {
        for (int column = 0; column <= segments; ++column) {
            const Vec2 uv = Vec2(column, row) / segments;
            addVertex(mesh, centre + (2 * uv.x() - 1) * right + (2 * uv.y() - 1) * up,
                      right.cross(up), uv);
        }
    }
    connectGrid(mesh, segments + 1, segments + 1);
}

Mesh cube(double half) {
    Mesh mesh;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {1.0, -1.0}) {
            const Vec3 out = side * Vec3::Unit(axis);
            const Vec3 up = axis == 1 ? Vec3(0, 0, -side) : Vec3(0, 1, 0);
            addSquare(mesh, half * out, half * up.cross(out), half * up, 1);
        }
    }
    return mesh;
}

Mesh lathe(const Profile& profile, double scale, int segments) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < profile.size(); ++i) {
        along.push_back(along.back() + (profile[i].position - profile[i - 1].position).norm());
    }
    Mesh mesh;
    for (std::size_t row = 0; row < profile.size(); ++row) {
        for (int column = 0; column <= segments; ++column) {
            const Vec2 around = onCircle(column, segments);
            const auto turned = [&around](const Vec2& flat) {
                return Vec3(0.0 + flat.x() * around.x(), flat.y(), 0.0 - flat.x() * around.y());
            };
            addVertex(mesh, scale * turned(profile[row].position), turned(profile[row].normal),
                      {static_cast<double>(column) / segments, along[row] / along.back()});
        }
    }
    connectGrid(mesh, segments + 1, profile.size());
    return mesh;
}

Profile sphereProfile(int segments) {
    const int rings = (segments + 1) / 2;
    Profile profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const Vec2 fromPole = onCircle(ring, 2 * rings);
        const Vec2 point(fromPole.y(), 0.0 - fromPole.x());
        profile.push_back({point, point});
    }
    return profile;
}

Profile torusProfile(int segments) {
    const int rings = std::max(3, segments / 2);
    Profile profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const Vec2 out = onCircle(ring, rings);
        profile.push_back({Vec2(0.72, 0) + 0.28 * out, out});
    }
    return profile;
}

Profile cylinderProfile() {
    return {{{0, -1}, {0, -1}}, {{1, -1}, {0, -1}}, {{1, -1}, {1, 0}},
            {{1, 1}, {1, 0}},   {{1, 1}, {0, 1}},   {{0, 1}, {0, 1}}};
}

Profile vaseProfile(int segments) {
    // Cubic Bézier spans: up the outside from the foot, over the lip and down the inside.
    const std::vector<Vec2> chain{
        {0.30, -1.00}, {0.32, -0.80}, {0.62, -0.50}, {0.62, -0.10}, {0.62, 0.28},   {0.24, 0.36},
        {0.24, 0.64},  {0.24, 0.78},  {0.31, 0.87},  {0.37, 0.93},  {0.415, 0.975}, {0.365, 1.027},
        {0.32, 0.982}, {0.25, 0.912}, {0.17, 0.80},  {0.17, 0.64},  {0.17, 0.32},   {0.55, 0.24},
        {0.55, -0.10}, {0.55, -0.50}, {0.26, -0.90}, {0.00, -0.90}};
    const int steps = std::max(2, segments / 6);
    Profile profile{{{0, -1}, {0, -1}}, {chain.front(), {0, -1}}};
    for (std::size_t span = 0; span + 3 < chain.size(); span += 3) {
        const Vec2* p = &chain[span];
        for (int step = span == 0 ? 0 : 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const double s = 1 - t;
            const Vec2 before = s * s * p[0] + 2 * s * t * p[1] + t * t * p[2];
            const Vec2 after = s * s * p[1] + 2 * s * t * p[2] + t * t * p[3];
            const Vec2 tangent = after - before;
            profile.push_back({s * before + t * after, {tangent.y(), -tangent.x()}});
        }
    }
    return profile;
}

}  // namespace

Mesh makePrimitive(Primitive shape, const PrimitiveOptions& options, Context& context) {
    const int segments = options.segments;
    const double half = options.size / 2;
    context.checkStop();
    context.requireTriangles(2.5 * segments * segments, "segments");
    Mesh mesh;
    switch (shape) {
    case Primitive::Cube:
        return cube(half);
    case Primitive::Sphere:
        return lathe(sphereProfile(segments), half, segments);
    case Primitive::Torus:
        return lathe(torusProfile(segments), half, segments);
    case Primitive::Cylinder:
        return lathe(cylinderProfile(), half, segments);
    case Primitive::Vase:
        return lathe(vaseProfile(segments), half, segments);
    case Primitive::Plane:
        addSquare(mesh, Vec3::Zero(), {half, 0, 0}, {0, 0, -half}, segments);
    }
    return mesh;
}

}  // namespace formwright
