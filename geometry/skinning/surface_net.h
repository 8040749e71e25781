#pragma once

#include <bitset>
#include <span>

#include "geometry/skinning/corner_fans.h"
#include "geometry/skinning/voxel_window.h"

namespace formwright::skinning {

/// Four times a quad's number, plus that of the corner that it leaves.
using HalfEdge = std::uint32_t;

inline HalfEdge nextInQuad(HalfEdge edge, int steps = 1) {
    return (edge & ~3U) | ((edge + steps) & 3U);
}

using PackedSpot = std::array<std::uint8_t, 3>;

inline Spot unpacked(const PackedSpot& spot) {
    return {spot[0], spot[1], spot[2]};
}

/// One fan of faces round a corner of the grid.
struct NetVertex {
    /// Counter-clockwise. Each runs between its own quad and that of the one before.
    std::array<HalfEdge, maxDegree> edges;

    PackedSpot corner;
    std::uint8_t degree : 3;  ///< 0 on the rim of the net, where some of its quads are missing.
    std::uint8_t sheet : 2;   ///< Tells apart the fans of one corner.
    bool isPinched : 1;

    std::span<const HalfEdge> ring() const { return {edges.data(), degree}; }
};

/// One exposed face of a voxel.
struct NetQuad {
    PackedSpot voxel;
    std::uint8_t side;
    MaterialId material;
};

/// The manifold of quads that every skin shares, within a box. Vertices and quads are in the order
/// of the grid, so a sum over those of a neighbourhood comes out the same in any net that has them.
struct SurfaceNet {
    /// How far beyond its corners the voxels are that a net and the shapes on it may read.
    static constexpr int margin = 3;

    /// `expectedQuads` only saves time.
    SurfaceNet(const Volume& volume, const CellBox& box, std::size_t expectedQuads);

    VoxelWindow window;
    std::vector<NetVertex> vertices;
    std::vector<NetQuad> quads;
    std::vector<std::uint32_t> corners;  ///< The vertex that each half-edge leaves.

    /// The first vertex of each layer along z, and then their number.
    std::vector<std::uint32_t> layerStarts;

    std::bitset<256> materials;

    const NetQuad& quadOf(HalfEdge edge) const { return quads[edge / 4]; }
    std::uint32_t endOf(HalfEdge edge) const { return corners[nextInQuad(edge)]; }

    /// From the centre of its quad to the corner of the grid that a half-edge leaves.
    Float4 cornerInQuad(HalfEdge edge) const { return faceCorners[quadOf(edge).side][edge % 4]; }

    /// From that corner to the next.
    Float4 stepOf(HalfEdge edge) const {
        return cornerInQuad(nextInQuad(edge)) - cornerInQuad(edge);
    }

    /// With room for one more, which the smoother uses for a missing neighbour.
    std::vector<Float4> zeroAtEachVertex() const;

    /// Bit k is set where the vertex's k-th edge runs between two materials.
    unsigned boundariesAt(const NetVertex& vertex) const;
};

/// Where a skin puts the vertices of a net, and how it shades them. Lengths are in voxels.
struct NetShape {
    /// Of each vertex from its own corner, so that they do not depend on where the net begins.
    std::vector<Float4> offsets;

    /// One for each vertex, and then more for the sides of creases.
    std::vector<Float4> normals;

    std::vector<std::uint32_t> normalOfEdge;  ///< By half-edge. Only one vertex uses each normal.
    std::vector<Float4> quadNormals;          ///< Of any length.

    /// In metres.
    Vec3f positionOf(const SurfaceNet& net, std::uint32_t vertex, double voxelSize) const {
        const auto along = [&](int axis) {
            const int corner = net.window.origin()[axis] + net.vertices[vertex].corner[axis];
            return static_cast<float>((corner + double{offsets[vertex][axis]}) * voxelSize);
        };
        return {along(0), along(1), along(2)};
    }

    /// Gives the half-edges that leave one point a normal for each group of their `directions`
    /// that lie within a crease angle. Those must be of unit length.
    void splitNormals(std::span<const HalfEdge> edges, std::span<const Float4> directions);
};

}  // namespace formwright::skinning
