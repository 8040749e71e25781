#include "geometry/core/caps.h"

#include <algorithm>
#include <map>

#include "geometry/core/triangulate.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

using Loop = std::vector<Vec3f>;

/// The rims of the holes, each running as its cap will.
std::vector<Loop> rimsOf(std::span<const Mesh* const> surface, const Context& context) {
    using Side = std::pair<std::uint32_t, std::uint32_t>;
    Welder welder;
    std::vector<Side> sides;
    for (const Mesh* mesh : surface) {
        context.checkStop();
        std::vector<std::uint32_t> points;
        points.reserve(mesh->positions.size());
        for (const Vec3f& position : mesh->positions) {
            points.push_back(welder.add(position));
        }
        for (const auto& [a, b, c] : mesh->triangles) {
            sides.insert(sides.end(),
                         {{points[a], points[b]}, {points[b], points[c]}, {points[c], points[a]}});
        }
    }
    std::ranges::sort(sides);
    std::multimap<std::uint32_t, std::uint32_t> next;
    for (const auto& [from, to] : sides) {
        if (!std::ranges::binary_search(sides, Side(to, from))) {
            next.emplace(to, from);
        }
    }
    std::vector<Loop> loops;
    while (!next.empty()) {
        Loop& loop = loops.emplace_back();
        for (auto side = next.begin(); side != next.end();) {
            const auto [from, to] = *side;
            loop.push_back(welder.position(from));
            next.erase(side);
            side = next.find(to);
        }
    }
    return loops;
}

void addCap(const Loop& loop, Mesh& mesh, const Context& context) {
    Vec3 area = Vec3::Zero();
    for (std::size_t i = 2; i < loop.size(); ++i) {
        area += (loop[i - 1] - loop[0]).cast<double>().cross((loop[i] - loop[0]).cast<double>());
    }
    const Vec3f normal = area.isZero(0) ? Vec3f::UnitY() : Vec3f(area.normalized().cast<float>());
    const Vec3f across = normal.unitOrthogonal();
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const Vec3f& point : loop) {
        mesh.positions.push_back(point);
        mesh.normals.push_back(normal);
        mesh.uvs.emplace_back(point.dot(across), point.dot(normal.cross(across)));
    }
    for (const auto& [a, b, c] : triangulatePolygon(loop, context)) {
        mesh.triangles.push_back({first + a, first + b, first + c});
    }
}

}  // namespace

Mesh capHoles(std::span<const Mesh* const> surface, const Context& context) {
    Mesh caps;
    for (const Loop& loop : rimsOf(surface, context)) {
        if (loop.size() >= 3) {
            addCap(loop, caps, context);
        }
    }
    return caps;
}

}  // namespace formwright
