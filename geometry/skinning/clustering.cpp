#include "geometry/skinning/clustering.h"

#include <bit>
#include <numeric>
#include <optional>

#include "geometry/core/disjoint_sets.h"
#include "geometry/core/grouped.h"
#include "geometry/skinning/plane_fit.h"

namespace formwright::skinning {
namespace {

using Members = std::span<const std::uint32_t>;

/// Two corners are in one node if this is less than its side.
int separation(const NetVertex& a, const NetVertex& b) {
    return (a.corner[0] ^ b.corner[0]) | (a.corner[1] ^ b.corner[1]) | (a.corner[2] ^ b.corner[2]);
}

/// From the first corner of its node.
Float4 cornerInNode(const NetVertex& vertex, int nodeSide) {
    const auto along = [&](int axis) {
        return static_cast<float>(vertex.corner[axis] & (nodeSide - 1));
    };
    return Float4{along(0), along(1), along(2)};
}

int sideOfStep(Float4 step) {
    const int axis = step[0] != 0 ? 0 : (step[1] != 0 ? 1 : 2);
    return 2 * axis + (step[axis] < 0 ? 1 : 0);
}

struct TangentPlane {
    Float4 point;
    Float4 normal;
};

class Clusterer {
public:
    Clusterer(SurfaceNet& net, NetShape& shape, float tolerance)
        : net_(net),
          shape_(shape),
          tolerance_(tolerance),
          hasBoundaries_(net.materials.count() > 1),
          joined_(net.vertices.size()),
          sheets_(net.vertices.size()),
          isFixed_(net.vertices.size()),
          merged_(net.vertices.size()),
          mergedOffsets_(shape.offsets) {
        std::iota(sheets_.begin(), sheets_.end(), 0);
        merged_ = sheets_;
        for (std::size_t index = 0; index < net.vertices.size(); ++index) {
            isFixed_[index] = net.vertices[index].degree == 0 || net.vertices[index].isPinched;
        }
    }

    void run() {
        for (int side = 2; side <= 1 << largestNodeBits; side *= 2) {
            joinSheets(side);
            forEachGroup(sheets_, [&](Members members) { tryToMerge(members, side); });
        }
        forEachGroup(merged_, [this](Members members) { shade(members); });
        for (std::uint32_t& vertex : net_.corners) {
            vertex = merged_[vertex];
        }
        shape_.offsets = std::move(mergedOffsets_);
    }

private:
    /// Afterwards each vertex names the first of those that it is joined to within its node.
    void joinSheets(int nodeSide) {
        for (HalfEdge edge = 0; edge < net_.corners.size(); ++edge) {
            const std::uint32_t from = net_.corners[edge];
            const std::uint32_t to = net_.endOf(edge);
            if (sheets_[from] != sheets_[to] &&
                separation(net_.vertices[from], net_.vertices[to]) < nodeSide) {
                joined_.join(from, to);
            }
        }
        for (std::uint32_t vertex = 0; vertex < sheets_.size(); ++vertex) {
            sheets_[vertex] = joined_.find(vertex);
        }
    }

    /// Visits the vertices that name the same one, in order, if they are several.
    template <typename Visit>
    static void forEachGroup(const std::vector<std::uint32_t>& names, const Visit& visit) {
        const auto groups = groupedIndices(names.size(), names.size(),
                                           [&names](std::size_t vertex) { return names[vertex]; });
        for (std::size_t name = 0; name < groups.size(); ++name) {
            if (groups[name].size() > 1) {
                visit(groups[name]);
            }
        }
    }

    void tryToMerge(Members members, int nodeSide) {
        const auto isFixed = [this](std::uint32_t vertex) { return isFixed_[vertex] != 0; };
        if (std::ranges::any_of(members, isFixed) || !isPlainDisc(members, nodeSide)) {
            return;
        }
        const std::optional<Float4> point = pointFor(members, nodeSide);
        if (!point) {
            isFixed_[members[0]] = 1;  // No larger node would do better.
            return;
        }
        for (const std::uint32_t vertex : members) {
            merged_[vertex] = members[0];
        }
        mergedOffsets_[members[0]] = *point - cornerInNode(net_.vertices[members[0]], nodeSide);
    }

    /// Whether the sheet is a disc whose rim crosses at least three sides of the node, and each
    /// once, and which at most one boundary between materials passes through.
    bool isPlainDisc(Members members, int nodeSide) const {
        int eulerQuarters = 0;
        std::array<int, sideCount> arcs{};
        int arcCount = 0;
        unsigned boundaryExits = 0;
        bool hasBoundary = false;
        for (const std::uint32_t member : members) {
            const NetVertex& vertex = net_.vertices[member];
            const unsigned boundaries = hasBoundaries_ ? net_.boundariesAt(vertex) : 0;
            if (boundaries != 0 && std::popcount(boundaries) != 2) {
                return false;
            }
            hasBoundary = hasBoundary || boundaries != 0;
            unsigned inside = 0;
            for (int slot = 0; slot < vertex.degree; ++slot) {
                const NetVertex& end = net_.vertices[net_.endOf(vertex.edges[slot])];
                inside |= static_cast<unsigned>(separation(vertex, end) < nodeSide) << slot;
            }
            // A quad lies between its own edge and the next.
            const unsigned nextInside = inside >> 1 | (inside & 1) << (vertex.degree - 1);
            eulerQuarters += 4 - 2 * std::popcount(inside) + std::popcount(inside & nextInside);
            for (unsigned out = ~inside & ((1U << vertex.degree) - 1); out != 0; out &= out - 1) {
                const int slot = std::countr_zero(out);
                const int side = sideOfStep(net_.stepOf(vertex.edges[slot]));
                const bool turns = (nextInside >> slot & 1) == 0;
                const bool isBoundary = (boundaries >> slot & 1) != 0;
                if ((turns && arcs[side]++ > 0) || (isBoundary && (boundaryExits >> side & 1))) {
                    return false;
                }
                arcCount += turns ? 1 : 0;
                boundaryExits |= static_cast<unsigned>(isBoundary) << side;
            }
        }
        return eulerQuarters == 4 && arcCount >= 3 &&
               std::popcount(boundaryExits) == (hasBoundary ? 2 : 0);
    }

    /// Nothing if no point is near enough to all the planes.
    std::optional<Float4> pointFor(Members members, int nodeSide) {
        planes_.clear();
        Float4 middle{};
        for (const std::uint32_t member : members) {
            const Float4 point =
                cornerInNode(net_.vertices[member], nodeSide) + shape_.offsets[member];
            middle += point;
            listPlanes(member, point);
        }
        middle /= static_cast<float>(members.size());
        PlaneFit fit;
        for (const TangentPlane& plane : planes_) {
            fit.add(plane.point, plane.normal);
        }
        const Float4 low = Float4{} - 0.5F;
        const Float4 high = low + static_cast<float>(nodeSide);
        const Float4 point = fit.solve(middle, low, high);
        const auto isNear = [&](const TangentPlane& plane) {
            return std::abs(dot(point - plane.point, plane.normal)) <= tolerance_;
        };
        const bool isInReach = lengthOf(point - clamped(point, low, high)) < 1;
        return isInReach && std::ranges::all_of(planes_, isNear) ? std::optional(point)
                                                                 : std::nullopt;
    }

    void listPlanes(std::uint32_t member, Float4 point) {
        const NetVertex& vertex = net_.vertices[member];
        const unsigned boundaries = hasBoundaries_ ? net_.boundariesAt(vertex) : 0;
        for (int slot = 0; slot < vertex.degree; ++slot) {
            const HalfEdge edge = vertex.edges[slot];
            const Float4 normal = shape_.quadNormals[edge / 4];
            planes_.push_back({point, normal});
            if ((boundaries >> slot & 1) != 0) {
                const Float4 along =
                    net_.stepOf(edge) + shape_.offsets[net_.endOf(edge)] - shape_.offsets[member];
                planes_.push_back({point, directionOf(cross(along, normal), normal)});
            }
        }
    }

    /// A merged vertex is creased only if one of its members was.
    void shade(Members members) {
        std::vector<HalfEdge> edges;
        std::vector<Float4> directions;
        bool isCreased = false;
        for (const std::uint32_t member : members) {
            const std::span<const HalfEdge> ring = net_.vertices[member].ring();
            for (const HalfEdge edge : ring) {
                edges.push_back(edge);
                directions.push_back(shape_.normals[shape_.normalOfEdge[edge]]);
                isCreased = isCreased || shape_.normalOfEdge[edge] != shape_.normalOfEdge[ring[0]];
            }
        }
        if (!isCreased) {
            const Float4 sum = std::accumulate(directions.begin(), directions.end(), Float4{});
            std::ranges::fill(directions, directionOf(sum, directions[0]));
        }
        shape_.splitNormals(edges, directions);
    }

    SurfaceNet& net_;
    NetShape& shape_;
    float tolerance_;
    bool hasBoundaries_;
    DisjointSets joined_;
    std::vector<std::uint32_t> sheets_;  ///< The first of the vertices that each is joined to.
    std::vector<std::uint8_t> isFixed_;
    std::vector<std::uint32_t> merged_;
    std::vector<Float4> mergedOffsets_;
    std::vector<TangentPlane> planes_;
};

}  // namespace

void clusterVertices(SurfaceNet& net, NetShape& shape, float tolerance) {
    Clusterer(net, shape, tolerance).run();
}

}  // namespace formwright::skinning
