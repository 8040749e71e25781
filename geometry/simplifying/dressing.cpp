#include "geometry/simplifying/dressing.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

#include "geometry/core/joined_surface.h"
#include "geometry/core/nearest_point.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

/// The corners of the old surface that a new triangle takes after.
struct Forebears {
    std::array<std::uint32_t, 3> corners;
    std::uint32_t lead;  ///< The one of them whose chart it joins.
};

class Dresser {
public:
    explicit Dresser(const ChartedSurface& surface)
        : surface_(surface), source_(surface.mesh()), lastAtPoint_(surface.pointCount(), none) {
        result_.materials = source_.materials;
    }

    Forebears forebearsOf(const Triangle& points) const {
        const Triangle vertices = verticesAt(points);
        const Vec3 normal = source_.faceVector(vertices).normalized();
        const auto [a, b, c] = positionsOf(vertices);
        const Vec3 centre = (a + b + c) / 3;
        Forebears found{};
        std::ranges::transform(points, found.corners.begin(), [&](std::uint32_t point) {
            return cornerToward(point, centre, normal, none);
        });
        const auto merit = [&](std::uint32_t corner) {
            const auto inChart = [&](std::uint32_t other) {
                return surface_.chartAt(other) == surface_.chartAt(corner);
            };
            return static_cast<double>(std::ranges::count_if(found.corners, inChart)) +
                   2 * normalAt(corner).dot(normal);
        };
        found.lead = std::ranges::max(found.corners, {}, merit);
        const std::uint32_t chart = surface_.chartAt(found.lead);
        for (std::uint32_t& corner : found.corners) {
            if (surface_.chartAt(corner) != chart) {
                const std::uint32_t other =
                    cornerToward(surface_.pointAt(corner), centre, normal, chart);
                corner = other == none ? corner : other;
            }
        }
        if (!source_.uvs.empty()) {
            keepToOneSide(found.corners, chart);
        }
        return found;
    }

    void add(const Triangle& points, const Forebears& forebears) {
        const Vec3f normal = source_.faceVector(verticesAt(points)).normalized().cast<float>();
        Triangle& triangle = result_.triangles.emplace_back();
        for (int index = 0; index < 3; ++index) {
            const std::uint32_t corner = forebears.corners[index];
            const std::uint32_t vertex = copyVertex(source_, surface_.vertexAt(corner), result_);
            if (surface_.chartAt(corner) != surface_.chartAt(forebears.lead)) {
                continueMap(&Mesh::uvs, forebears.lead, vertex);
                continueMap(&Mesh::lightmapUvs, forebears.lead, vertex);
            }
            if (!source_.normals.empty() && !normal.isZero() && !normalFits(corner, normal)) {
                result_.normals[vertex] = normal;
            }
            triangle[index] = shareLastVertex(points[index]);
        }
        if (!source_.faceMaterials.empty()) {
            result_.faceMaterials.push_back(source_.faceMaterials[forebears.lead / 3]);
        }
    }

    Mesh take() { return std::move(result_); }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    Triangle verticesAt(Triangle points) const {
        for (std::uint32_t& point : points) {
            point = surface_.vertexAt(surface_.fan(point).front());
        }
        return points;
    }

    std::array<Vec3, 3> positionsOf(const Triangle& vertices) const {
        const auto at = [this](std::uint32_t vertex) -> Vec3 {
            return source_.positions[vertex].cast<double>();
        };
        return {at(vertices[0]), at(vertices[1]), at(vertices[2])};
    }

    Vec3 normalAt(std::uint32_t corner) const {
        return source_.faceVector(source_.triangles[corner / 3]).normalized();
    }

    /// The corners at a point, or of very many an even sample. If a chart is given, only its own.
    auto cornersAt(std::uint32_t point, std::uint32_t chart) const {
        const std::span<const std::uint32_t> fan = surface_.fan(point);
        const std::size_t stride = fan.size() / ChartedSurface::mostCompared + 1;
        const auto sampled = [fan, stride](std::size_t number) { return fan[number * stride]; };
        const auto counts = [this, chart](std::uint32_t corner) {
            return chart == none || surface_.chartAt(corner) == chart;
        };
        return std::views::iota(std::size_t{0}, (fan.size() + stride - 1) / stride) |
               std::views::transform(sampled) | std::views::filter(counts);
    }

    /// The corner at a point whose triangle best leads toward a target, and faces along a normal.
    /// If a chart is given, only its corners count.
    std::uint32_t cornerToward(std::uint32_t point, const Vec3& target, const Vec3& normal,
                               std::uint32_t chart) const {
        constexpr double share = 1e-4;
        const std::span<const std::uint32_t> fan = surface_.fan(point);
        const Vec3 apex = source_.positions[surface_.vertexAt(fan.front())].cast<double>();
        const Vec3 probe = apex + share * (target - apex);
        const double probeDistance = (probe - apex).norm();
        std::uint32_t best = chart == none ? fan.front() : none;
        double least = std::numeric_limits<double>::infinity();
        for (const std::uint32_t corner : cornersAt(point, chart)) {
            const Vec3 nearest =
                nearestOnTriangle(positionsOf(source_.triangles[corner / 3]), probe);
            const double misfit =
                (nearest - probe).norm() - probeDistance * normalAt(corner).dot(normal);
            best = misfit < least ? corner : best;
            least = std::min(misfit, least);
        }
        return best;
    }

    const Vec2f& uvAt(std::uint32_t corner) const { return source_.uvs[surface_.vertexAt(corner)]; }

    /// A chart can meet itself along a seam, as a sphere's does, and a sliver there may lean toward
    /// the far side. Its corners on the seam then follow one that is not.
    void keepToOneSide(std::array<std::uint32_t, 3>& corners, std::uint32_t chart) const {
        const auto anchor = std::ranges::find_if(corners, [&](std::uint32_t corner) {
            return surface_.chartAt(corner) == chart &&
                   std::ranges::all_of(
                       cornersAt(surface_.pointAt(corner), chart),
                       [&](std::uint32_t rival) { return uvAt(rival) == uvAt(corner); });
        });
        if (anchor == corners.end()) {
            return;
        }
        const auto away = [&](std::uint32_t corner) {
            return (uvAt(corner) - uvAt(*anchor)).norm();
        };
        for (std::uint32_t& corner : corners) {
            if (auto rivals = cornersAt(surface_.pointAt(corner), chart); !rivals.empty()) {
                const std::uint32_t nearest = *std::ranges::min_element(rivals, {}, away);
                corner = 2 * away(nearest) < away(corner) ? nearest : corner;
            }
        }
    }

    /// Gives a vertex of the result the value that an old triangle's map would have there.
    void continueMap(std::vector<Vec2f> Mesh::* map, std::uint32_t corner, std::uint32_t vertex) {
        const std::vector<Vec2f>& values = source_.*map;
        if (values.empty()) {
            return;
        }
        const Triangle& triangle = source_.triangles[corner / 3];
        const auto [a, b, c] = positionsOf(triangle);
        const Vec3 normal = (b - a).cross(c - a);
        const Vec3 dual = normal.isZero(0) ? normal : Vec3(normal / normal.squaredNorm());
        const Vec3 away = result_.positions[vertex].cast<double>() - a;
        const auto rise = [&](int to) -> Vec2 {
            return (values[triangle[to]] - values[triangle[0]]).cast<double>();
        };
        const Vec2 change =
            away.cross(c - a).dot(dual) * rise(1) + (b - a).cross(away).dot(dual) * rise(2);
        (result_.*map)[vertex] = values[triangle[0]] + change.cast<float>();
    }

    /// A normal is kept unless it faces away, or was just its face's own at a crease.
    bool normalFits(std::uint32_t corner, const Vec3f& faceNormal) const {
        const Vec3f& normal = source_.normals[surface_.vertexAt(corner)];
        const auto isSame = [&](std::uint32_t vertex) {
            return (source_.normals[vertex] - normal).squaredNorm() < 1e-5F;
        };
        const auto isSameAt = [&](std::uint32_t other) {
            return source_.normals[surface_.vertexAt(other)] == normal;
        };
        const double agreement = normal.dot(faceNormal);
        const bool wasFlat = std::ranges::all_of(source_.triangles[corner / 3], isSame) &&
                             !std::ranges::all_of(surface_.fan(surface_.pointAt(corner)), isSameAt);
        return normal.isZero() || agreement > (wasFlat ? 0.99999 : 0.3);
    }

    /// Takes the newest vertex back if there is an equal one at its point. Returns the one to use.
    std::uint32_t shareLastVertex(std::uint32_t point) {
        const std::uint32_t vertex = result_.positions.size() - 1;
        std::uint32_t other = lastAtPoint_[point];
        for (std::size_t tries = 0; other != none && tries < ChartedSurface::mostCompared;
             ++tries) {
            if (mapAlike(result_, vertex, other) &&
                (result_.normals.empty() || result_.normals[vertex] == result_.normals[other])) {
                const auto drop = [](auto&... arrays) {
                    ((arrays.empty() ? void() : arrays.pop_back()), ...);
                };
                drop(result_.positions, result_.normals, result_.uvs, result_.lightmapUvs,
                     result_.colours, result_.sheets);
                return other;
            }
            other = earlierAtPoint_[other];
        }
        earlierAtPoint_.push_back(std::exchange(lastAtPoint_[point], vertex));
        return vertex;
    }

    const ChartedSurface& surface_;
    const Mesh& source_;
    Mesh result_;

    // Lists of the result's vertices at each point.
    std::vector<std::uint32_t> lastAtPoint_;
    std::vector<std::uint32_t> earlierAtPoint_;
};

}  // namespace

Mesh dressedLike(const ChartedSurface& surface, std::span<const Triangle> triangles,
                 const Context& context) {
    constexpr std::size_t batch = 1024;
    Dresser dresser(surface);
    std::vector<Forebears> forebears(triangles.size());
    parallelEach(triangles.size(), batch, [&](std::size_t index) {
        context.checkStop();
        forebears[index] = dresser.forebearsOf(triangles[index]);
    });
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        dresser.add(triangles[index], forebears[index]);
    }
    return dresser.take();
}

}  // namespace formwright
