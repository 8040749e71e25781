#include "geometry/skinning/contouring.h"

#include "geometry/skinning/hermite_data.h"
#include "geometry/skinning/plane_fit.h"

namespace formwright::skinning {
namespace {

/// Half the side of a vertex's cell. It is a little short, so that no two cells share a point.
constexpr Float4 halfCell{0.499F, 0.499F, 0.499F};

/// The surface counts as smooth where the mean of its unit normals is at least this long.
constexpr float smoothAgreement = 0.985F;

/// A sharp edge often passes through cells that have no vertex, so those nearby must reach for it.
/// They may do so only where the planes are exact and truly meet; anything else would be a spike.
Float4 offsetOnFeature(const SurfaceNet& net, const HermiteData& data, const NetVertex& vertex,
                       Float4 middle) {
    constexpr float farthestReach = 1.25F;
    constexpr float largestMiss = 0.1F;
    PlaneFit fit;
    for (const HalfEdge edge : vertex.ring()) {
        fit.add(data.pointFrom(net, edge), data.normals[edge / 4]);
    }
    const Float4 best = fit.solve(middle, -halfCell, halfCell);
    const Float4 inCell = clamped(best, -halfCell, halfCell);
    const auto passesBest = [&](HalfEdge edge) {
        const float miss = dot(best - data.pointFrom(net, edge), data.normals[edge / 4]);
        return data.isExact[edge / 4] && std::abs(miss) < largestMiss;
    };
    const bool mayReach =
        lengthOf(best - inCell) < farthestReach && std::ranges::all_of(vertex.ring(), passesBest);

    // Several cells may find the same corner. This keeps their vertices from being welded.
    constexpr float shyness = 1.0F / 1024;
    return (1 - shyness) * (mayReach ? best : inCell);
}

}  // namespace

NetShape contouredShape(const SurfaceNet& net) {
    // A curved surface lies between its chords and its tangent planes. Nearer to the planes, the
    // flat faces keep more of its volume.
    constexpr float towardPlanes = 0.75F;
    HermiteData data(net);
    NetShape shape{.offsets = std::vector<Float4>(net.vertices.size()),
                   .normals = std::vector<Float4>(net.vertices.size()),
                   .normalOfEdge = net.corners,
                   .quadNormals = {}};
    for (std::size_t index = 0; index < net.vertices.size(); ++index) {
        const NetVertex& vertex = net.vertices[index];
        if (vertex.degree == 0) {
            continue;
        }
        Float4 middle{};
        Float4 normal{};
        Float4 products{};
        for (const HalfEdge edge : vertex.ring()) {
            const Float4 point = data.pointFrom(net, edge);
            middle += point;
            normal += data.normals[edge / 4];
            products += point * data.normals[edge / 4];
        }
        middle /= static_cast<float>(vertex.degree);
        const float agreement = lengthOf(normal);
        if (agreement >= smoothAgreement * vertex.degree) {
            const float scale = 1 / agreement;
            const float height = scale * dot(products - middle * normal, Float4{1, 1, 1});
            shape.normals[index] = scale * normal;
            shape.offsets[index] =
                clamped(middle + towardPlanes * height * scale * normal, -halfCell, halfCell);
            continue;
        }
        shape.offsets[index] = offsetOnFeature(net, data, vertex, middle);
        std::array<Float4, maxDegree> directions{};
        std::ranges::transform(vertex.ring(), directions.begin(),
                               [&data](HalfEdge edge) { return data.normals[edge / 4]; });
        shape.splitNormals(vertex.ring(), directions);
    }
    shape.quadNormals = std::move(data.normals);
    return shape;
}

}  // namespace formwright::skinning
