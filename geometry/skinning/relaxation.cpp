#include "geometry/skinning/relaxation.h"

#include <bit>

#include "geometry/core/huge_pages.h"
#include "geometry/skinning/hermite_data.h"
#include "geometry/skinning/net_smoother.h"

namespace formwright::skinning {
namespace {

using Vectors = std::vector<Float4>;

bool restoresVolume(const SkinOptions& options) {
    return options.keepVolume && options.iterations > 0;
}

/// Over how many rings the lost volume is spread before it is given back.
int spreadOf(const SkinOptions& options) {
    return (options.iterations + 1) / 2;
}

/// Twice the quad's area, along its normal.
inline Float4 areaOfQuad(const SurfaceNet& net, const Vectors& offsets, std::size_t quad) {
    const std::uint32_t* at = &net.corners[4 * quad];
    const std::array<Float4, 4>& square = faceCorners[net.quads[quad].side];
    return cross(offsets[at[2]] - offsets[at[0]] + 2 * square[2],
                 offsets[at[3]] - offsets[at[1]] + 2 * square[3]);
}

inline void addToCorners(const SurfaceNet& net, std::size_t quad, Float4 value, Vectors& sums) {
    const std::uint32_t* at = &net.corners[4 * quad];
    Float4* to = sums.data();
    to[at[0]] += value;
    to[at[1]] += value;
    to[at[2]] += value;
    to[at[3]] += value;
}

/// The sum of areaOfQuad() round each vertex.
Vectors areasOfVertices(const SurfaceNet& net, const Vectors& offsets) {
    Vectors areas = net.zeroAtEachVertex();
    for (std::size_t quad = 0; quad < net.quads.size(); ++quad) {
        addToCorners(net, quad, areaOfQuad(net, offsets, quad), areas);
    }
    return areas;
}

/// Moves each face along its axis to where the density is 0. That leaves plain blocks alone, and
/// takes out the terraces of a gentle slope, which are too wide for a few steps to smooth.
Vectors offsetsByDensities(const SurfaceNet& net) {
    Vectors offsets = net.zeroAtEachVertex();
    const auto isGraded = [](const Chunk* chunk) { return chunk && !chunk->densities().empty(); };
    if (std::ranges::none_of(net.window.chunks(), isGraded)) {
        return offsets;
    }
    // In a loop of their own, the reads of many densities overlap.
    std::vector<float> lifts(net.quads.size());
    std::ranges::transform(net.quads, lifts.begin(),
                           [&net](const NetQuad& quad) { return sharedLift(net.window, quad); });
    Vectors counts = net.zeroAtEachVertex();
    for (std::size_t quad = 0; quad < net.quads.size(); ++quad) {
        const Float4 outward = sideNormals[net.quads[quad].side];
        addToCorners(net, quad, lifts[quad] * outward, offsets);
        addToCorners(net, quad, outward * outward, counts);
    }
    for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        offsets[vertex] /= counts[vertex] < 1 ? 1 : counts[vertex];
    }
    return offsets;
}

/// The share of a lost distance that is given back. Smoothing a terrace moves the surface a little
/// one way and then a little the other; to give that back would bring back the terrace.
float shareGivenBack(float squaredDistance) {
    constexpr float squaredRipple = 0.12F * 0.12F;
    const float fourth = squaredDistance * squaredDistance;
    return fourth / (fourth + squaredRipple * squaredRipple);
}

/// What makes up for the shrinking of the boundaries, with the vertices near them following.
/// Empty if there is no taut boundary.
Vectors lineRestorations(const NetSmoother& smoother, std::span<const Restraint> restraints,
                         const Vectors& start, const Vectors& relaxed, int spread) {
    Vectors lost;
    for (const Restraint& restraint : restraints) {
        if (restraint.tautness > 0) {
            lost.resize(start.size());
            lost[restraint.vertex] =
                restraint.tautness * (start[restraint.vertex] - relaxed[restraint.vertex]);
        }
    }
    return lost.empty() ? lost : smoother.blurred(std::move(lost), spread);
}

Vectors relaxedKeepingVolume(const SurfaceNet& net, std::span<const Restraint> restraints,
                             const SkinOptions& options) {
    const NetSmoother smoother(net, restraints);
    const Vectors start = offsetsByDensities(net);
    Vectors offsets = smoother.relaxed(start, options.iterations, true);

    // The volume that each vertex has swept, and the area that will sweep it back.
    Vectors normals = areasOfVertices(net, offsets);
    Vectors losses = areasOfVertices(net, start);
    for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        constexpr float memory = 0.01F;  // Of which way is out, for parts that have collapsed.
        const Float4 before = losses[vertex];
        const Float4 meanArea = before + normals[vertex];
        normals[vertex] = directionOf(normals[vertex] + memory * before, Float4{});
        losses[vertex] = Float4{dot(start[vertex] - offsets[vertex], meanArea),
                                std::abs(dot(normals[vertex], meanArea))} /
                         static_cast<float>(std::max<int>(net.vertices[vertex].degree, 1));
    }
    for (const Restraint& restraint : restraints) {
        losses[restraint.vertex] *= 1 - restraint.tautness;
    }
    losses = smoother.blurred(std::move(losses), spreadOf(options));
    const Vectors lines = lineRestorations(smoother, restraints, start, offsets, spreadOf(options));

    auto restraint = restraints.begin();
    for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
        const float depth = losses[vertex][0] / (losses[vertex][1] + 1e-4F);
        const Float4 normal = normals[vertex];
        Float4 back = shareGivenBack(depth * depth) * depth * normal;
        Float4 withLine{};
        if (!lines.empty()) {
            withLine = shareGivenBack(dot(lines[vertex], lines[vertex])) * lines[vertex];
            back += withLine - dot(withLine, normal) * normal;
        }
        if (restraint != restraints.end() && restraint->vertex == vertex) {
            back = restraint->mobility * mixed(back, withLine, restraint->tautness);
            ++restraint;
        }
        offsets[vertex] += back;
    }
    return offsets;
}

/// Each run of quads of one material has a normal. Those that differ little are merged.
void shadeBoundary(const SurfaceNet& net, std::uint32_t index, NetShape& shape) {
    const NetVertex& vertex = net.vertices[index];
    const unsigned boundaries = net.boundariesAt(vertex);
    const int runs = std::popcount(boundaries);
    const auto runOf = [&](int slot) {
        return std::popcount(boundaries & ((2U << slot) - 1)) % runs;
    };
    std::array<Float4, maxDegree> sums{};
    for (int slot = 0; slot < vertex.degree; ++slot) {
        sums[runOf(slot)] += shape.quadNormals[vertex.edges[slot] / 4];
    }
    std::array<Float4, maxDegree> directions{};
    for (int slot = 0; slot < vertex.degree; ++slot) {
        directions[slot] = directionOf(sums[runOf(slot)], shape.normals[index]);
    }
    shape.splitNormals(vertex.ring(), directions);
}

void shade(const SurfaceNet& net, std::span<const Restraint> restraints, NetShape& shape) {
    reserveLarge(shape.normalOfEdge, net.corners.size());
    shape.normalOfEdge = net.corners;
    shape.normals = net.zeroAtEachVertex();
    shape.quadNormals = largeVector<Float4>(net.quads.size());
    for (std::size_t quad = 0; quad < net.quads.size(); ++quad) {
        shape.quadNormals[quad] = areaOfQuad(net, shape.offsets, quad);
        addToCorners(net, quad, shape.quadNormals[quad], shape.normals);
    }
    for (std::size_t index = 0; index < net.vertices.size(); ++index) {
        Float4& normal = shape.normals[index];
        normal = directionOf(normal, Float4{});
        if (dot(normal, normal) == 0) {
            normal = sideNormals[net.quadOf(net.vertices[index].edges[0]).side];
        }
    }
    for (const Restraint& restraint : restraints) {
        if (restraint.tautness > 0) {
            shadeBoundary(net, restraint.vertex, shape);
        }
    }
}

}  // namespace

int relaxationReach(const SkinOptions& options) {
    // Normals need one ring. Densities need another, and so do the areas.
    return options.iterations + 1 + (restoresVolume(options) ? spreadOf(options) + 2 : 0);
}

NetShape relaxedShape(const SurfaceNet& net, const Palette& palette, const SkinOptions& options) {
    const std::vector<Restraint> restraints = restraintsOf(net, palette, restoresVolume(options));
    NetShape shape;
    shape.offsets = restoresVolume(options)
                        ? relaxedKeepingVolume(net, restraints, options)
                        : NetSmoother(net, restraints)
                              .relaxed(net.zeroAtEachVertex(), options.iterations, false);

    // Vertices that have run together stay just far enough apart not to be welded.
    for (Float4& offset : shape.offsets) {
        offset *= 1 - 1.0F / 1024;
    }
    shade(net, restraints, shape);
    return shape;
}

}  // namespace formwright::skinning
