#include "geometry/crawling/ground.h"

#include <algorithm>
#include <set>

#include "geometry/core/at_once.h"
#include "geometry/core/error.h"
#include "geometry/core/huge_pages.h"
#include "geometry/core/joined_surface.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 4096;

/// Where the corner opposite a side lies, in lengths of the side.
struct Perch {
    float share;  ///< Of the way along the side.
    float height;
};

/// Every side is lengthened by `slack`, so that no face is without area (Sharp and Crane, 2020).
void layFlat(const Corners& corners, double slack, FlatFace& face, std::span<Perch> perches) {
    std::array<double, 3> lengths{};
    for (int side = 0; side < 3; ++side) {
        lengths[side] =
            (corners[(side + 1) % 3].cast<double>() - corners[side].cast<double>()).norm() + slack;
    }
    const auto [a, b, c] = lengths;
    const double twiceArea = std::sqrt((a + b + c) * (a + b - c) * (b + c - a) * (c + a - b)) / 2;
    for (int side = 0; side < 3; ++side) {
        const double own = lengths[side];
        const double next = lengths[(side + 1) % 3];
        const double last = lengths[(side + 2) % 3];
        perches[side] = {
            static_cast<float>((own * own + last * last - next * next) / (2 * own * own)),
            static_cast<float>(twiceArea / (own * own))};
    }
    face.base = static_cast<float>(a);
    face.apex = face.base * Vec2f(perches[0].share, perches[0].height);
}

std::vector<FlatFace> flatFacesOf(const Ground& ground) {
    constexpr float weightOfHollows = 0.3F;
    const Connectivity& graph = ground.graph;
    auto faces = largeVector<FlatFace>(graph.triangles.size());
    auto perches = largeVector<Perch>(graph.twins.size());
    std::vector<Vec3f> normals(faces.size());
    parallelEach(faces.size(), batch, [&](std::size_t face) {
        const Corners corners = ground.cornersOf(face);
        layFlat(corners, 1e-6 * ground.step, faces[face], std::span(perches).subspan(3 * face, 3));
        normals[face] = areaVector(corners).normalized().cast<float>();
    });
    parallelEach(graph.twins.size(), batch, [&](std::size_t side) {
        Threshold& threshold = faces[side / 3].sides[side % 3];
        const std::uint32_t twin = threshold.twin = graph.twins[side];
        if (twin == noTwin) {
            return;
        }
        threshold.share = 1 - perches[twin].share;
        threshold.height = perches[twin].height;
        const Triangle& beyond = graph.triangles[twin / 3];
        const Vec3f onward = graph.points[beyond[(twin + 2) % 3]] - graph.points[beyond[twin % 3]];
        threshold.bend = (normals[side / 3] - normals[twin / 3]).norm() *
                         (onward.dot(normals[side / 3]) > 0 ? weightOfHollows : 1);
    });
    return faces;
}

std::array<Vec3, 2> sidesOf(const Wedge& wedge, std::size_t point,
                            const std::vector<Vec3f>& positions) {
    return {(positions[wedge.others[0]] - positions[point]).cast<double>(),
            (positions[wedge.others[1]] - positions[point]).cast<double>()};
}

/// By angle, and then more for any face that the normal would nearly lie behind.
void weighWedges(const Connectivity& graph, std::size_t point, std::span<float> weights) {
    constexpr int mostCorrections = 24;
    constexpr double leastCosine = 0.4;
    thread_local std::vector<Vec3> normals;
    normals.clear();
    Vec3 sum = Vec3::Zero();
    for (const Wedge& wedge : graph.around(point)) {
        const auto [first, second] = sidesOf(wedge, point, graph.points);
        const Vec3 across = first.cross(second);
        const double lengths = std::sqrt(first.squaredNorm() * second.squaredNorm());
        const double area = across.norm();
        const bool hasArea = area > 1e-4 * lengths;
        const double chord = hasArea ? std::sqrt(2 - 2 * first.dot(second) / lengths) : 0;
        weights[normals.size()] = static_cast<float>(chord);
        sum += chord * normals.emplace_back((hasArea ? 1 / area : 0) * across);
    }
    for (int round = 0; round < mostCorrections; ++round) {
        const auto facing = [&sum](const Vec3& normal) {
            return normal.isZero(0) ? INFINITY : normal.dot(sum);
        };
        const auto worst = std::ranges::min_element(normals, {}, facing);
        if (facing(*worst) >= leastCosine * sum.norm()) {
            break;
        }
        const double more = 0.15 * sum.norm();
        weights[worst - normals.begin()] += static_cast<float>(more);
        sum += more * *worst;
    }
}

/// The surface may have turned triangles and closed gaps, so corners are matched by distance.
std::vector<std::uint32_t> sourceVerticesOf(const Surface& surface, const Connectivity& graph,
                                            std::span<const Mesh* const> parts) {
    std::vector<std::size_t> firstTriangles(parts.size() + 1);
    std::vector<std::size_t> firstVertices(parts.size() + 1);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        firstTriangles[part + 1] = firstTriangles[part] + parts[part]->triangles.size();
        firstVertices[part + 1] = firstVertices[part] + parts[part]->positions.size();
    }
    std::vector<std::uint32_t> vertices(graph.shellSides.size());
    parallelEach(vertices.size(), batch, [&](std::size_t point) {
        const std::uint32_t origin = surface.shell.faces[graph.shellSides[point] / 3].origin;
        const auto part =
            std::ranges::upper_bound(firstTriangles, origin) - firstTriangles.begin() - 1;
        const Mesh& mesh = *parts[part];
        const auto away = [&](std::uint32_t vertex) {
            return (mesh.positions[vertex] - graph.points[point]).squaredNorm();
        };
        vertices[point] = firstVertices[part] +
                          std::ranges::min(mesh.triangles[origin - firstTriangles[part]], {}, away);
    });
    return vertices;
}

/// The triangles of the source that repeat an earlier one, in rising order.
std::vector<std::uint32_t> doubledTrianglesOf(const Surface& surface) {
    std::vector<std::uint32_t> doubled;
    std::set<Triangle> seen;
    for (std::size_t face = 0; face < surface.shell.faces.size(); ++face) {
        if (std::ranges::count(std::span(surface.sides.twins).subspan(3 * face, 3), noTwin) > 0) {
            Triangle points = surface.shell.faces[face].points;
            std::ranges::sort(points);
            if (!seen.insert(points).second) {
                doubled.push_back(surface.shell.faces[face].origin);
            }
        }
    }
    return doubled;
}

float stepOf(const Surface& surface, int detail) {
    constexpr double leastShareOfDistance = 1e-5;
    const double step = surface.size() / detail;
    if (step < leastShareOfDistance * surface.bounds.center().norm()) {
        throw InvalidInput(
            message("its source is too small for its distance from its own origin; "
                    "centre it, or lower detail"));
    }
    return static_cast<float>(step);
}

}  // namespace

Ground::Ground(const Surface& surface, std::span<const Mesh* const> parts, int detail,
               const Context& context)
    : bounds(surface.bounds),
      area(surface.area),
      step(stepOf(surface, detail)),
      longestEdge(1.3F * step),
      graph(connectivityOf(surface, longestEdge, context)),
      sourceVertices_(sourceVerticesOf(surface, graph, parts)),
      normalWeights_(graph.wedges.size()) {
    context.checkStop();
    const auto poseAtRest = [this] {
        parallelEach(graph.points.size(), batch, [this](std::size_t point) {
            weighWedges(graph, point, std::span(normalWeights_).subspan(graph.firstWedges[point]));
        });
        rest = posedAt(graph.points);
    };
    const auto indexFaces = [this] {
        Mesh bare;
        bare.positions = graph.points;
        bare.triangles = graph.triangles;
        rays = std::make_unique<const RayIndex>(bare);
    };
    atOnce(poseAtRest, indexFaces, [this] { faces = flatFacesOf(*this); });
}

GroundPose Ground::posed(std::span<const Mesh* const> parts) const {
    std::vector<Vec3f> joined;
    for (const Mesh* part : parts) {
        joined.insert(joined.end(), part->positions.begin(), part->positions.end());
    }
    std::vector<Vec3f> positions;
    positions.reserve(graph.points.size());
    for (const std::uint32_t vertex : sourceVertices_) {
        positions.push_back(joined[vertex]);
    }
    for (const auto& [first, second] : graph.parents) {
        positions.emplace_back((positions[first] + positions[second]) / 2);
    }
    return posedAt(positions);
}

GroundPose Ground::posedAt(const std::vector<Vec3f>& positions) const {
    GroundPose pose{std::vector<Footing>(positions.size())};
    for (std::size_t point = 0; point < positions.size(); ++point) {
        pose.points[point].position = widened(positions[point]);
    }
    parallelEach(positions.size(), batch, [&, scale = 1 / step](std::size_t point) {
        const auto sideTo = [&](std::uint32_t other) -> Wide {
            return scale * (pose.points[other].position - pose.points[point].position);
        };
        Wide sum = Wide::Zero();
        for (auto wedge = graph.firstWedges[point]; wedge < graph.firstWedges[point + 1]; ++wedge) {
            const auto [first, second] = graph.wedges[wedge].others;
            sum += normalWeights_[wedge] * unit(sideTo(first).cross3(sideTo(second)));
        }
        pose.points[point].normal = sum.isZero(0) ? Wide::UnitY() : unit(sum);
    });
    return pose;
}

Place Ground::placeOfPoint(std::uint32_t point, std::uint32_t face) const {
    const Triangle& points = graph.triangles[face];
    return {face, Vec3f::Unit(std::ranges::find(points, point) - points.begin())};
}

Corners Ground::cornersOf(std::uint32_t face) const {
    const auto [a, b, c] = graph.triangles[face];
    return {graph.points[a], graph.points[b], graph.points[c]};
}

std::optional<Place> Ground::nearestPlace(const Vec3& point,
                                          const std::function<bool(std::uint32_t)>& admits) const {
    const auto found = rays->nearestTo(point, admits);
    return found ? std::optional(Place{found->triangle,
                                       weightsWithin(cornersOf(found->triangle), found->point)})
                 : std::nullopt;
}

Ground groundOf(std::span<const Mesh* const> parts, int detail, const Context& context) {
    const Surface surface(parts, context, Surface::Rays::None);
    const std::vector<std::uint32_t> doubled = doubledTrianglesOf(surface);
    if (doubled.empty()) {
        return {surface, parts, detail, context};
    }
    const Mesh joined = joinedSurface(parts);
    Mesh single;
    single.positions = joined.positions;
    for (std::uint32_t triangle = 0; triangle < joined.triangles.size(); ++triangle) {
        if (!std::ranges::binary_search(doubled, triangle)) {
            single.triangles.push_back(joined.triangles[triangle]);
        }
    }
    const std::array<const Mesh*, 1> whole{&single};
    return {Surface(whole, context, Surface::Rays::None), whole, detail, context};
}

Vec3f weightsWithin(const Corners& corners, const Vec3& point) {
    const Vec3 normal = areaVector(corners);
    Vec3 weights;
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3 first = corners[(corner + 1) % 3].cast<double>() - point;
        const Vec3 second = corners[(corner + 2) % 3].cast<double>() - point;
        weights[corner] = std::max(0.0, first.cross(second).dot(normal));
    }
    return weights.sum() > 0 ? Vec3f((weights / weights.sum()).cast<float>())
                             : Vec3f::Constant(1.0F / 3);
}

Mesh bareMeshOf(const Ground& ground, const GroundPose& pose) {
    Mesh mesh;
    mesh.positions.resize(pose.points.size());
    std::ranges::transform(pose.points, mesh.positions.begin(),
                           [](const Footing& point) -> Vec3f { return point.position.head<3>(); });
    mesh.triangles = ground.graph.triangles;
    return mesh;
}

std::size_t bytesOf(const Ground& ground) {
    constexpr std::size_t perFace = 240;  // With its share of the points and of the ray index.
    return perFace * ground.faces.size();
}

std::size_t bytesOf(const GroundPose& pose) {
    return pose.points.size() * sizeof(Footing);
}

}  // namespace formwright
