#include "geometry/solids/surface.h"

#include <algorithm>

#include "geometry/core/at_once.h"
#include "geometry/core/error.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

/// Moves points on open edges onto others that are within a distance. Returns whether any moved.
bool closeGaps(Mesh& mesh, const Shell& shell, const Sides& sides, float distance) {
    std::vector<std::uint32_t> rim;
    for (const std::uint32_t side : sides.open) {
        std::ranges::copy(endsOf(shell, side), std::back_inserter(rim));
    }
    // Along a slant, since a rim often lies in a plane of the axes.
    const Vec3f slant = Vec3f(0.62F, 0.55F, 0.56F).normalized();
    const auto along = [&](std::uint32_t point) { return slant.dot(shell.points[point]); };
    std::ranges::sort(rim, {}, [&](std::uint32_t point) { return std::pair(along(point), point); });
    std::vector<Vec3f> moved = shell.points;
    for (auto point = rim.begin(); point != rim.end(); ++point) {
        for (auto next = point + 1; next != rim.end() && along(*next) <= along(*point) + distance;
             ++next) {
            if ((shell.points[*next] - shell.points[*point]).norm() <= distance) {
                moved[*next] = moved[*point];
            }
        }
    }
    if (moved == shell.points) {
        return false;
    }
    const std::vector<std::uint32_t> pointOf = weld(mesh).pointOfVertex;
    for (std::size_t vertex = 0; vertex < pointOf.size(); ++vertex) {
        mesh.positions[vertex] = moved[pointOf[vertex]];
    }
    return true;
}

/// Whether each face must turn to agree with most of those that it is joined to.
std::vector<bool> facesThatDisagree(const Shell& shell, const Sides& sides) {
    std::vector<bool> turns(shell.faces.size());
    std::vector<bool> isSeen(shell.faces.size());
    for (std::uint32_t first = 0; first < shell.faces.size(); ++first) {
        if (isSeen[first]) {
            continue;
        }
        isSeen[first] = true;
        std::vector group{first};
        std::size_t turning = 0;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (std::uint32_t side = 3 * group[next]; side < 3 * group[next] + 3; ++side) {
                const std::uint32_t twin = sides.twins[side];
                if (twin != noTwin && !isSeen[twin / 3]) {
                    isSeen[twin / 3] = true;
                    turns[twin / 3] =
                        turns[side / 3] != (endsOf(shell, side) == endsOf(shell, twin));
                    turning += turns[twin / 3] ? 1 : 0;
                    group.push_back(twin / 3);
                }
            }
        }
        if (2 * turning > group.size()) {
            std::ranges::for_each(group, [&turns](std::uint32_t face) { turns[face].flip(); });
        }
    }
    return turns;
}

/// The triangles of closed islands that face inward, and are no cavities, and of their cavities.
std::vector<std::uint32_t> trianglesInsideOut(const Shell& shell) {
    std::vector<std::uint32_t> origins;
    bool turnsAll = false;
    std::vector<Shell> islands;
    atOnce([&] { islands = islandsOf(shell.points, shell.faces); },
           [&] { turnsAll = volumeOf(shell) < 0; });
    if (islands.size() == 1 && !turnsAll) {
        return origins;
    }
    for (Shell& island : islands) {
        for (ShellFace& face : turnsAll ? std::span(island.faces) : std::span<ShellFace>()) {
            std::swap(face.points[1], face.points[2]);
        }
    }
    for (const Shell& body : withCavitiesJoined(std::move(islands))) {
        if ((volumeOf(body) < 0) != turnsAll) {
            std::ranges::transform(body.faces, std::back_inserter(origins), &ShellFace::origin);
        }
    }
    return origins;
}

/// A turned triangle gets its own copy of each vertex whose normal would face backward.
void turnTriangles(Mesh& mesh, std::span<const std::uint32_t> triangles) {
    constexpr std::uint32_t none = ~0U;
    std::vector<std::uint32_t> turnedCopies(mesh.positions.size(), none);
    mesh.startsQuad.clear();
    for (const std::uint32_t index : triangles) {
        Triangle& triangle = mesh.triangles[index];
        std::swap(triangle[1], triangle[2]);
        const Vec3f facing = mesh.faceVector(triangle).cast<float>();
        for (std::uint32_t& vertex : triangle) {
            if (!mesh.normals.empty() && mesh.normals[vertex].dot(facing) < 0) {
                if (turnedCopies[vertex] == none) {
                    turnedCopies[vertex] = copyVertex(mesh, vertex, mesh);
                    mesh.normals.back() *= -1;
                }
                vertex = turnedCopies[vertex];
            }
        }
    }
}

}  // namespace

Surface::Surface(std::span<const Mesh* const> parts, const Context& context, Rays wanted)
    : source(joinedSurface(parts)) {
    const auto measure = [this] {
        bounds = boundsOf(source.positions);
        area = areaOf(source);
    };
    const auto survey = [&] {
        context.checkStop();
        shell = shellOf(source);
        sides = sidesOf(shell);
    };
    const auto turn = [&](const std::vector<std::uint32_t>& triangles) {
        if (!triangles.empty()) {
            turnTriangles(source, triangles);
            survey();
        }
    };
    atOnce(survey, measure);
    if (!(area > 0)) {
        throw InvalidInput(message("its source has no faces"));
    }
    if (!sides.open.empty() && closeGaps(source, shell, sides, static_cast<float>(1e-6 * size()))) {
        survey();
    }
    if (!sides.open.empty()) {
        const std::vector<bool> turns = facesThatDisagree(shell, sides);
        std::vector<std::uint32_t> triangles;
        for (std::size_t face = 0; face < turns.size(); ++face) {
            if (turns[face]) {
                triangles.push_back(shell.faces[face].origin);
            }
        }
        turn(triangles);
    }
    if (sides.open.empty()) {
        turn(trianglesInsideOut(shell));
    }
    if (wanted == Rays::Indexed) {
        rays = std::make_unique<const RayIndex>(source);
    }
}

std::size_t bytesOf(const Surface& surface) {
    constexpr std::size_t perFace = 100;  // For the shell, the sides and the ray index.
    return bytesOf(surface.source) + perFace * surface.shell.faces.size();
}

}  // namespace formwright
