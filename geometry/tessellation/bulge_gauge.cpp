#include "geometry/tessellation/bulge_gauge.h"

#include <cstring>

namespace formwright {
namespace {

constexpr int laneCount = 4;
using Lanes = float __attribute__((vector_size(laneCount * sizeof(float))));

Lanes larger(Lanes a, Lanes b) {
    return a > b ? a : b;
}

Lanes smaller(Lanes a, Lanes b) {
    return a < b ? a : b;
}

Lanes magnitude(Lanes a) {
    return larger(a, -a);
}

/// Four vectors of four numbers.
struct Vectors {
    Lanes x, y, z, w;

    Vectors operator-(const Vectors& other) const {
        return {x - other.x, y - other.y, z - other.z, w - other.w};
    }

    Lanes dot(const Vectors& other) const { return x * other.x + y * other.y + z * other.z; }

    Vectors cross(const Vectors& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x, w};
    }
};

using Batch = std::span<const Triangle, laneCount>;

/// One member of one corner of each triangle.
Vectors gather(const BulgeGauge::Vertex* vertices, Batch triangles, int corner,
               Eigen::Vector4f BulgeGauge::Vertex::* member) {
    const auto load = [&](int lane) {
        Lanes row;
        std::memcpy(&row, (vertices[triangles[lane][corner]].*member).data(), sizeof row);
        return row;
    };
    const Lanes low = __builtin_shufflevector(load(0), load(1), 0, 4, 1, 5);
    const Lanes high = __builtin_shufflevector(load(0), load(1), 2, 6, 3, 7);
    const Lanes nextLow = __builtin_shufflevector(load(2), load(3), 0, 4, 1, 5);
    const Lanes nextHigh = __builtin_shufflevector(load(2), load(3), 2, 6, 3, 7);
    return {__builtin_shufflevector(low, nextLow, 0, 1, 4, 5),
            __builtin_shufflevector(low, nextLow, 2, 3, 6, 7),
            __builtin_shufflevector(high, nextHigh, 0, 1, 4, 5),
            __builtin_shufflevector(high, nextHigh, 2, 3, 6, 7)};
}

struct Corners {
    Vectors position;
    Vectors normal;
};

struct Edges {
    Lanes middle;  ///< The height of the surface over the middle.
    Lanes lean;    ///< How much the slopes at the two ends differ in size.
    Lanes cosine;  ///< Between the normals at the ends.
    Lanes turns;
};

Edges edgesBetween(const Corners& from, const Corners& to) {
    const Vectors chord = to.position - from.position;
    const Lanes start = from.normal.dot(chord);
    const Lanes end = to.normal.dot(chord);
    return {(end - start) * 0.125F, magnitude(start + end), from.normal.dot(to.normal),
            larger(magnitude(chord.w), magnitude(to.normal.w - from.normal.w))};
}

/// As quadraticPeak().
Lanes peakOf(Lanes a, Lanes b, Lanes c) {
    const std::array shares{a * (b + c - a), b * (c + a - b), c * (a + b - c)};
    const Lanes inside = magnitude(4 * c * (a * (b / (shares[0] + shares[1] + shares[2]))));
    const Lanes onEdges = larger(magnitude(a), larger(magnitude(b), magnitude(c)));
    return smaller(shares[0], smaller(shares[1], shares[2])) > 0 ? inside : onEdges;
}

struct Bulges {
    Lanes distance;
    Lanes doubt;
    Lanes lean;
    Lanes middles[3];
};

[[gnu::flatten]] Bulges bulgesOf(const BulgeGauge::Vertex* vertices, Batch triangles) {
    const auto cornersAt = [&](int corner) {
        return Corners{gather(vertices, triangles, corner, &BulgeGauge::Vertex::position),
                       gather(vertices, triangles, corner, &BulgeGauge::Vertex::normal)};
    };
    const Corners first = cornersAt(0);
    const Corners second = cornersAt(1);
    const Corners third = cornersAt(2);
    const Edges a = edgesBetween(first, second);
    const Edges b = edgesBetween(second, third);
    const Edges c = edgesBetween(third, first);
    const Lanes turns = larger(a.turns, larger(b.turns, c.turns));
    const Lanes cosine = smaller(a.cosine, smaller(b.cosine, c.cosine));
    const Vectors face = (second.position - first.position).cross(third.position - first.position);
    const Lanes facing = face.dot(first.normal);
    const auto readable =
        (turns < 1.01F) & (cosine > 0.85F) & (facing * magnitude(facing) >= 0.7F * face.dot(face));
    const Lanes lean = larger(a.lean, larger(b.lean, c.lean));
    // The cubic t (1 - t) (1/2 - t) peaks at 0.048. What normals cannot show grows with the size.
    return {peakOf(a.middle, b.middle, c.middle) + 0.05F * lean,
            readable ? 0.2F * turns + (1 - cosine) : Lanes{} + 1,
            lean,
            {a.middle, b.middle, c.middle}};
}

}  // namespace

Bulge BulgeGauge::measure(const Triangle& triangle) {
    copyNewVertices();
    const Bulges bulges =
        bulgesOf(vertices_.data(), std::array{triangle, triangle, triangle, triangle});
    return {bulges.distance[0],
            bulges.doubt[0],
            bulges.lean[0],
            {bulges.middles[0][0], bulges.middles[1][0], bulges.middles[2][0]}};
}

std::vector<std::uint32_t> BulgeGauge::doubtful(double limit) {
    copyNewVertices();
    const std::span<const Triangle> triangles = mesh_.triangles;
    std::vector<std::uint32_t> found;
    std::uint32_t first = 0;
    for (; first + laneCount <= triangles.size(); first += laneCount) {
        const Bulges bulges =
            bulgesOf(vertices_.data(), triangles.subspan(first).first<laneCount>());
        const auto close = bulges.distance < static_cast<float>(limit) * (1 - bulges.doubt);
        for (int lane = 0; lane < laneCount; ++lane) {
            if (!close[lane]) {
                found.push_back(first + lane);
            }
        }
    }
    for (; first < triangles.size(); ++first) {
        found.push_back(first);
    }
    return found;
}

void BulgeGauge::copyNewVertices() {
    std::size_t index = vertices_.size();
    vertices_.resize(mesh_.points.size());
    for (; index < vertices_.size(); ++index) {
        const Vec3 offset = mesh_.points[index].position - mesh_.points[0].position;
        const Vec3& normal = mesh_.points[index].normal;
        const Vec2f turns = mesh_.places[index].cast<float>().cwiseProduct(turns_);
        vertices_[index] = {Eigen::Vector4f(offset.x(), offset.y(), offset.z(), turns.x()),
                            Eigen::Vector4f(normal.x(), normal.y(), normal.z(), turns.y())};
    }
}

}  // namespace formwright
