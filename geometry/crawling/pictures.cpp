#include "geometry/crawling/pictures.h"

namespace formwright {
namespace {

float highestOf(const GoalField& field) {
    float highest = 0;
    for (const float value : field.values) {
        highest = std::isfinite(value) ? std::max(highest, value) : highest;
    }
    return highest;
}

Vec3f colourAt(float share) {
    const std::array<Vec3f, 5> stops{{{1, 0.93F, 0.55F},
                                      {0.55F, 0.85F, 0.55F},
                                      {0.25F, 0.7F, 0.72F},
                                      {0.3F, 0.48F, 0.78F},
                                      {0.42F, 0.3F, 0.62F}}};
    const float place = std::clamp(share, 0.0F, 0.999F) * (stops.size() - 1);
    const auto low = static_cast<std::size_t>(place);
    return stops[low] + (place - static_cast<float>(low)) * (stops[low + 1] - stops[low]);
}

Footing footingOf(const Body& body, std::uint32_t point, float height) {
    const auto& [position, normal] = body.pose.points[point];
    return {position + height * normal, normal};
}

/// Goes round a face, and reports its corners that are above a level and where its sides cross it.
template <typename Visit>
void walkAbove(const Body& body, const Triangle& points, const std::vector<float>& values,
               float level, float height, const Visit& visit) {
    for (int corner = 0; corner < 3; ++corner) {
        const std::uint32_t from = points[corner];
        const std::uint32_t to = points[(corner + 1) % 3];
        if (values[from] > level) {
            visit(footingOf(body, from, height), false);
        }
        if ((values[from] > level) != (values[to] > level)) {
            visit(between(footingOf(body, from, height), footingOf(body, to, height),
                          (level - values[from]) / (values[to] - values[from])),
                  true);
        }
    }
}

}  // namespace

Mesh fieldColours(const GoalField& field, const Body& body, float height) {
    const float highest = highestOf(field);
    Mesh mesh = bareMeshOf(body.ground, body.pose);
    mesh.normals.resize(mesh.positions.size());
    mesh.uvs.assign(mesh.positions.size(), Vec2f::Zero());
    mesh.colours.assign(mesh.positions.size(), Vec3f::Constant(0.45F));
    for (std::size_t point = 0; point < mesh.positions.size(); ++point) {
        mesh.normals[point] = body.pose.points[point].normal.head<3>();
        mesh.positions[point] += height * mesh.normals[point];
        if (std::isfinite(field.values[point])) {
            mesh.colours[point] = colourAt(highest > 0 ? field.values[point] / highest : 0);
        }
    }
    return mesh;
}

Polylines fieldContours(const GoalField& field, const Body& body, float height) {
    constexpr float levels = 24;
    const float spacing = highestOf(field) / levels;
    Polylines lines;
    for (std::uint32_t face = 0; spacing > 0 && face < body.ground.faces.size(); ++face) {
        if (!field.reaches(body.ground, face)) {
            continue;
        }
        const Triangle& points = body.ground.graph.triangles[face];
        const auto [low, high] = std::minmax(
            {field.values[points[0]], field.values[points[1]], field.values[points[2]]});
        for (int level = static_cast<int>(low / spacing) + 1; level * double{spacing} < high;
             ++level) {
            walkAbove(body, points, field.values, static_cast<float>(level) * spacing, height,
                      [&lines](const Footing& footing, bool isOnLevel) {
                          if (isOnLevel) {
                              lines.points.emplace_back(footing.position.head<3>());
                          }
                      });
        }
    }
    for (std::uint32_t end = 2; end <= lines.points.size(); end += 2) {
        lines.ends.push_back(end);
    }
    return lines;
}

Mesh regionCover(const RegionDepths& region, const Body& body, float height) {
    Mesh mesh;
    for (const Triangle& points : body.ground.graph.triangles) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        walkAbove(body, points, region, 0, height, [&mesh](const Footing& footing, bool /*cut*/) {
            mesh.positions.emplace_back(footing.position.head<3>());
            mesh.normals.emplace_back(footing.normal.head<3>());
        });
        for (std::uint32_t corner = first + 2; corner < mesh.positions.size(); ++corner) {
            mesh.triangles.push_back({first, corner - 1, corner});
        }
    }
    mesh.uvs.assign(mesh.positions.size(), Vec2f::Zero());
    return mesh;
}

}  // namespace formwright
