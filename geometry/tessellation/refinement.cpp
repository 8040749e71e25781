#include "geometry/tessellation/refinement.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "geometry/tessellation/triangle_gauge.h"

namespace formwright {
namespace {

/// Twice the area, in the parameters, below which a triangle is not split again.
constexpr double leastArea = 1e-11;

double cross(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// Edits the triangles of a mesh. New ones are appended and old ones marked, so one pass through
/// the list meets them all. Corner k of triangle t is number 3 t + k, and names the edge from it.
class Refiner {
public:
    Refiner(const PatchSurface& surface, const RefineOptions& options, PatchMesh& mesh)
        : surface_(surface), options_(options), mesh_(mesh), gauge_(surface, mesh, options.limit) {}

    bool run(const Context& context) {
        const std::size_t mostVertices = mesh_.points.size() + options_.mostNewVertices;
        const std::vector<std::uint32_t> doubtful = gauge_.doubtful();
        auto fresh = static_cast<std::uint32_t>(mesh_.triangles.size());
        for (auto next = doubtful.begin();
             next != doubtful.end() || fresh < mesh_.triangles.size();) {
            context.checkStop();
            mend(next != doubtful.end() ? *next++ : fresh++);
            if (mesh_.points.size() > mostVertices) {
                return false;
            }
        }
        std::size_t kept = 0;
        for (std::size_t index = 0; index < gone_.size(); ++index) {
            mesh_.triangles[kept] = mesh_.triangles[index];
            kept += gone_[index] ? 0 : 1;
        }
        mesh_.triangles.resize(mesh_.triangles.size() - gone_.size() + kept);
        return true;
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// The two triangles that could stand in for the two on an edge.
    struct Turn {
        std::array<std::uint32_t, 2> old;
        std::array<Triangle, 2> fresh;  ///< Each ends with the far corner of the first old one.
    };

    std::uint32_t vertexAt(std::uint32_t corner, int ahead = 0) const {
        return mesh_.triangles[corner / 3][(corner + ahead) % 3];
    }

    double areaOf(const Triangle& triangle) const {
        const Vec2& first = mesh_.places[triangle[0]];
        return cross(mesh_.places[triangle[1]] - first, mesh_.places[triangle[2]] - first);
    }

    void linkNewTriangles() {
        const auto first = static_cast<std::uint32_t>(gone_.size());
        lastCorner_.resize(mesh_.points.size(), none);
        gone_.resize(mesh_.triangles.size());
        earlierCorner_.resize(3 * mesh_.triangles.size());
        std::uint32_t corner = 3 * first;
        for (const auto [a, b, c] : std::span(mesh_.triangles).subspan(first)) {
            earlierCorner_[corner] = std::exchange(lastCorner_[a], corner);
            earlierCorner_[corner + 1] = std::exchange(lastCorner_[b], corner + 1);
            earlierCorner_[corner + 2] = std::exchange(lastCorner_[c], corner + 2);
            corner += 3;
        }
    }

    /// The same edge in the triangle across it, or none on the border.
    std::uint32_t twinOf(std::uint32_t edge) const {
        std::uint32_t corner = lastCorner_[vertexAt(edge, 1)];
        while (corner != none && (gone_[corner / 3] || vertexAt(corner, 1) != vertexAt(edge))) {
            corner = earlierCorner_[corner];
        }
        return corner;
    }

    std::optional<Turn> turnOf(std::uint32_t edge) const {
        const std::uint32_t twin = twinOf(edge);
        if (twin == none) {
            return {};
        }
        const std::uint32_t own = vertexAt(edge, 2);
        const std::uint32_t other = vertexAt(twin, 2);
        const Turn turn{{edge / 3, twin / 3},
                        {{{vertexAt(edge), other, own}, {other, vertexAt(edge, 1), own}}}};
        const auto [less, more] = std::minmax({areaOf(turn.fresh[0]), areaOf(turn.fresh[1])});
        return less > 1e-6 * more ? std::optional(turn) : std::nullopt;
    }

    void replace(std::span<const std::uint32_t> old, std::span<const Triangle> fresh) {
        for (const std::uint32_t index : old) {
            gone_[index] = 1;
        }
        mesh_.triangles.insert(mesh_.triangles.end(), fresh.begin(), fresh.end());
        linkNewTriangles();
    }

    void mend(std::uint32_t index) {
        if (!gone_.empty() && gone_[index]) {
            return;
        }
        const Gap gap = gauge_.measure(mesh_.triangles[index]);
        if (gap.distance <= options_.limit) {
            return;
        }
        linkNewTriangles();
        if (gap.distance > 3 * options_.limit || !mendByTurning(index)) {
            insert(index, gap.shares);
        }
    }

    bool mendByTurning(std::uint32_t index) {
        for (std::uint32_t edge = 3 * index; edge < 3 * index + 3; ++edge) {
            const std::optional<Turn> turn = turnOf(edge);
            if (turn && gauge_.holds(turn->fresh[0]) && gauge_.holds(turn->fresh[1])) {
                replace(turn->old, turn->fresh);
                return true;
            }
        }
        return false;
    }

    /// Whether the far corner of the first triangle is inside the second's circumcircle.
    bool breaksDelaunay(const Turn& turn) const {
        const auto from = [&](std::uint32_t vertex) -> Vec2 {
            return (mesh_.places[vertex] - mesh_.places[turn.fresh[0][2]])
                .cwiseProduct(options_.stretch);
        };
        const Vec2 a = from(turn.fresh[0][0]);
        const Vec2 b = from(turn.fresh[0][1]);
        const Vec2 c = from(turn.fresh[1][1]);
        return a.squaredNorm() * cross(b, c) + b.squaredNorm() * cross(c, a) +
                   c.squaredNorm() * cross(a, b) >
               0;
    }

    /// Keeps a new vertex clear of the corners and of the border, and puts it on an inner edge
    /// that it is near, so that no sliver is made.
    Vec3 withoutSlivers(std::uint32_t index, Vec3 shares) const {
        constexpr double least = 0.2;
        int nearest = 0;
        const bool nearEdge = shares.minCoeff(&nearest) < least / 2;
        shares = shares.cwiseMax(least);
        if (nearEdge && twinOf(3 * index + (nearest + 1) % 3) != none) {
            shares[nearest] = 0;
        }
        return shares / shares.sum();
    }

    void insert(std::uint32_t index, const Vec3& worst) {
        const auto [a, b, c] = mesh_.triangles[index];
        if (areaOf({a, b, c}) < leastArea) {
            return;
        }
        const Vec3 shares = withoutSlivers(index, worst);
        const Vec2 place =
            shares[0] * mesh_.places[a] + shares[1] * mesh_.places[b] + shares[2] * mesh_.places[c];
        const auto vertex = static_cast<std::uint32_t>(mesh_.points.size());
        mesh_.places.push_back(place);
        mesh_.points.push_back(surface_.at(place));
        auto next = static_cast<std::uint32_t>(mesh_.triangles.size());
        replace({&index, 1},
                std::array{Triangle{a, b, vertex}, Triangle{b, c, vertex}, Triangle{c, a, vertex}});
        // Lawson's flips. Each new triangle starts with the edge that faces the new vertex.
        for (; next < mesh_.triangles.size(); ++next) {
            const std::optional<Turn> turn = gone_[next] ? std::nullopt : turnOf(3 * next);
            if (turn && breaksDelaunay(*turn)) {
                replace(turn->old, turn->fresh);
            }
        }
    }

    const PatchSurface& surface_;
    const RefineOptions& options_;
    PatchMesh& mesh_;
    TriangleGauge gauge_;

    // Empty until a triangle fails. The corners at each vertex form a list, newest first.
    std::vector<std::uint8_t> gone_;
    std::vector<std::uint32_t> lastCorner_;
    std::vector<std::uint32_t> earlierCorner_;
};

}  // namespace

bool refine(const PatchSurface& surface, const RefineOptions& options, PatchMesh& mesh,
            const Context& context) {
    mesh.wholeCells = 0;
    return Refiner(surface, options, mesh).run(context);
}

}  // namespace formwright
