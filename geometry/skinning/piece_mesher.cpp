#include "geometry/skinning/piece_mesher.h"

#include <algorithm>
#include <tuple>

#include "geometry/core/grouped.h"
#include "geometry/core/huge_pages.h"

namespace formwright::skinning {
namespace {

/// The side that a face is nearest to looking toward. The bias keeps slopes of just 45 degrees,
/// which voxels are full of, from breaking up into seams.
int nearestSide(Float4 normal) {
    const float x = 1.02F * std::abs(normal[0]);
    const float y = 1.04F * std::abs(normal[1]);
    const float z = std::abs(normal[2]);
    const int isY = static_cast<int>(y >= std::max(x, z));
    const int axis = isY + 2 * (1 - isY) * static_cast<int>(x < z);
    return 2 * axis + static_cast<int>(normal[axis] < 0);
}

/// The sides toward which u and v grow, so that images are upright on walls and never mirrored.
constexpr std::array<std::array<int, 2>, sideCount> uvSides{
    {{5, 2}, {4, 2}, {0, 5}, {0, 4}, {0, 2}, {1, 2}}};

/// How well the worse of the triangles (a, b, c) and (a, c, d) faces along a unit normal. Slivers
/// count as facing nowhere.
float fitOfSplit(Float4 a, Float4 b, Float4 c, Float4 d, Float4 normal) {
    constexpr float sliverArea = 0.02F;
    const auto fit = [normal](Float4 area) {
        return dot(area, normal) / (lengthOf(area) + sliverArea);
    };
    return std::min(fit(cross(b - a, c - a)), fit(cross(c - a, d - a)));
}

/// Sorts the faces into charts: those of one piece whose UVs are made in the same way, and which
/// may therefore share vertices. Then each chart is written in short passes with few branches.
class PieceMesher {
public:
    PieceMesher(const SurfaceNet& net, const NetShape& shape, const Voxels& voxels)
        : net_(net),
          shape_(shape),
          voxels_(voxels),
          isFlat_(shape.normals.empty()),
          normalOfEdge_(isFlat_ ? net.corners : shape.normalOfEdge),
          copyOfNormal_(isFlat_ ? net.vertices.size() : shape.normals.size()) {
        findUvScales();
    }

    std::vector<Mesh> run(const PieceBatch& batch, const PieceFinder& finder) && {
        const Grouped<Face> charts(batch.size() * uvScales_.size() * sideCount, facesOf(finder));
        std::vector<Mesh> meshes(batch.size());
        for (std::size_t piece = 0, chart = 0; piece < batch.size(); ++piece) {
            Mesh& mesh = meshes[piece];
            reserveFor(batch[piece].faceCount, mesh);
            for (const float scale : uvScales_) {
                for (int side = 0; side < sideCount; ++side, ++chart) {
                    numberVertices(charts[chart], mesh.positions.size());
                    addVertices(side, scale, mesh);
                    addTriangles(charts[chart], mesh);
                }
            }
            mesh.sheets.resize(mesh.sheets.empty() ? 0 : mesh.positions.size());
        }
        return meshes;
    }

private:
    struct Face {
        HalfEdge first;
        std::uint8_t cornerCount;
        MaterialId material;
    };

    static void reserveFor(std::size_t faces, Mesh& mesh) {
        reserveEach(faces * 3 / 2 + 64, mesh.positions, mesh.normals, mesh.uvs);
        reserveEach(2 * faces, mesh.triangles, mesh.startsQuad, mesh.faceMaterials);
    }

    /// They are sorted, so that a piece comes out the same whatever else its net has.
    void findUvScales() {
        const auto scaleOf = [this](std::size_t id) {
            const float tileSize = (*voxels_.palette)[id].look.triplanar.tileSize;
            return tileSize > 0 ? 1 / tileSize : 1;
        };
        for (std::size_t id = 0; id < net_.materials.size(); ++id) {
            if (net_.materials[id] && std::ranges::count(uvScales_, scaleOf(id)) == 0) {
                uvScales_.push_back(scaleOf(id));
            }
        }
        std::ranges::sort(uvScales_);
        for (std::size_t id = 0; id < net_.materials.size(); ++id) {
            if (net_.materials[id]) {
                scaleOfMaterial_[id] =
                    std::ranges::find(uvScales_, scaleOf(id)) - uvScales_.begin();
            }
        }
    }

    /// Each with the number of its chart.
    Grouped<Face>::Entries facesOf(const PieceFinder& finder) const {
        Grouped<Face>::Entries faces;
        reserveLarge(faces, net_.quads.size());
        for (std::uint32_t quad = 0; quad < net_.quads.size(); ++quad) {
            const NetQuad& own = net_.quads[quad];
            const int piece = finder.pieceOf(own);
            if (piece == PieceFinder::none) {
                continue;
            }
            if (const std::uint8_t cornerCount = distinctCorners(quad); cornerCount >= 3) {
                const int side = isFlat_ ? own.side : nearestSide(shape_.quadNormals[quad]);
                const std::size_t scale = piece * uvScales_.size() + scaleOfMaterial_[own.material];
                faces.emplace_back(scale * sideCount + side,
                                   Face{firstEdgeOf(quad, cornerCount), cornerCount, own.material});
            }
        }
        return faces;
    }

    /// Three or four if the quad is still a face.
    std::uint8_t distinctCorners(std::uint32_t quad) const {
        const std::uint32_t* at = &net_.corners[4 * quad];
        return (at[0] != at[1]) + (at[1] != at[2]) + (at[2] != at[3]) + (at[3] != at[0]);
    }

    /// A quad is cut from its first corner, and a triangle's doubled corner comes first and last.
    HalfEdge firstEdgeOf(std::uint32_t quad, int cornerCount) const {
        HalfEdge first = 4 * quad;
        if (cornerCount == 4) {
            return first + static_cast<HalfEdge>(!isFlat_ && cutsAcross(quad));
        }
        while (net_.corners[first] != net_.corners[nextInQuad(first, 3)]) {
            ++first;
        }
        return first;
    }

    /// A chart's faces are scattered over a net that is larger than the cache.
    [[gnu::always_inline]] void fetchAhead(std::span<const Face> faces, std::size_t index) const {
        constexpr std::size_t lead = 24;
        const HalfEdge later = faces[std::min(index + lead, faces.size() - 1)].first;
        __builtin_prefetch(&normalOfEdge_[later]);
        __builtin_prefetch(&net_.corners[later]);
        const HalfEdge edge = nextInQuad(faces[index].first, 2);
        __builtin_prefetch(&net_.vertices[net_.corners[edge]].corner);
        __builtin_prefetch(&shape_.offsets[net_.corners[edge]]);
        if (!isFlat_) {
            __builtin_prefetch(&shape_.normals[normalOfEdge_[edge]]);
        }
    }

    /// Fills `corners_` and `newEdges_` for a chart, which has one vertex for each of its normals.
    void numberVertices(std::span<const Face> faces, std::uint32_t firstVertex) {
        corners_.resize(faces.size());
        newEdges_.resize(4 * faces.size());
        const std::uint32_t firstCopy = nextCopy_;
        std::uint32_t count = 0;
        for (std::size_t index = 0; index < faces.size(); ++index) {
            const Face face = faces[index];
            fetchAhead(faces, index);
            for (int corner = 0; corner < face.cornerCount; ++corner) {
                const HalfEdge edge = nextInQuad(face.first, corner);
                std::uint32_t& copy = copyOfNormal_[normalOfEdge_[edge]];

                // A copy from an earlier chart wraps round to a number above any of this one.
                const std::uint32_t number = std::min(copy - firstCopy, count);
                copy = firstCopy + number;
                corners_[index][corner] = firstVertex + number;
                newEdges_[count] = edge;
                count += static_cast<std::uint32_t>(number == count);
            }
        }
        newEdges_.resize(count);
        nextCopy_ += count;
    }

    void addVertices(int side, float uvScale, Mesh& mesh) const {
        const std::size_t first = mesh.positions.size();
        const std::size_t end = first + newEdges_.size();
        mesh.positions.resize(end);
        mesh.normals.resize(end);
        mesh.uvs.resize(end);
        const auto [towardU, towardV] = uvSides[side];
        for (std::size_t index = first; index < end; ++index) {
            const HalfEdge edge = newEdges_[index - first];
            const std::uint32_t vertex = net_.corners[edge];
            const Vec3f& position = mesh.positions[index] =
                shape_.positionOf(net_, vertex, voxels_.voxelSize);

            // Adding zero turns -0 into 0.
            const auto along = [&](int toward) {
                return position[axisOf(toward)] * (signOf(toward) * uvScale) + 0.0F;
            };
            const Float4 normal =
                (isFlat_ ? sideNormals[side] : shape_.normals[normalOfEdge_[edge]]) + 0.0F;
            mesh.normals[index] = {normal[0], normal[1], normal[2]};
            mesh.uvs[index] = {along(towardU), along(towardV)};
            if (const std::uint32_t sheet = net_.vertices[vertex].sheet; sheet != 0) {
                mesh.sheets.resize(index);
                mesh.sheets.push_back(sheet);
            }
            if (isFlat_) {
                mesh.occlusion.push_back(occlusionAt(net_.vertices[vertex], side));
            }
        }
    }

    /// By how many of the four voxels at a corner of a block's face are solid, in front of it.
    std::uint8_t occlusionAt(const NetVertex& vertex, int side) const {
        constexpr int perVoxel = 85;
        const int u = (axisOf(side) + 1) % 3;
        const int v = (axisOf(side) + 2) % 3;
        const Spot last = stepped(unpacked(vertex.corner), axisOf(side), -(side & 1));
        int count = 0;
        for (const Spot& row : {last, stepped(last, v, -1)}) {
            count += net_.window.isSolid(row) + net_.window.isSolid(stepped(row, u, -1));
        }
        return perVoxel * count;
    }

    /// Whether to cut from the quad's second corner to its fourth.
    bool cutsAcross(std::uint32_t quad) const {
        const HalfEdge first = 4 * quad;
        const auto offset = [&](int corner) {
            return shape_.offsets[net_.corners[first + corner]];
        };
        const std::uint32_t* normals = &normalOfEdge_[first];
        if (std::max({normals[0], normals[1], normals[2], normals[3]}) < net_.vertices.size()) {
            // Away from creases, the shorter diagonal folds less.
            const std::array<Float4, 4>& square = faceCorners[net_.quads[quad].side];
            const Float4 along = offset(2) - offset(0) + 2 * square[2];
            const Float4 across = offset(3) - offset(1) + 2 * square[3];
            return dot(across, across) < dot(along, along);
        }
        const PackedSpot& base = net_.vertices[net_.corners[first]].corner;
        const auto point = [&](int corner) {
            const PackedSpot& spot = net_.vertices[net_.corners[first + corner]].corner;
            const auto step = [&](int axis) { return static_cast<float>(spot[axis] - base[axis]); };
            return offset(corner) + Float4{step(0), step(1), step(2)};
        };
        const std::array at{point(0), point(1), point(2), point(3)};
        const Float4 normal = directionOf(shape_.quadNormals[quad], Float4{});
        return fitOfSplit(at[1], at[2], at[3], at[0], normal) >
               fitOfSplit(at[0], at[1], at[2], at[3], normal);
    }

    void addTriangles(std::span<const Face> faces, Mesh& mesh) const {
        std::size_t next = mesh.triangles.size();
        const auto resize = [&mesh](std::size_t size) {
            mesh.triangles.resize(size);
            mesh.startsQuad.resize(size);
            mesh.faceMaterials.resize(size);
        };
        resize(next + 2 * faces.size());
        const std::span triangles(mesh.triangles);
        const std::span startsQuad(mesh.startsQuad);
        const std::span materials(mesh.faceMaterials);
        const std::span<const std::uint8_t> dark = mesh.occlusion;
        for (auto corners = corners_.begin(); const Face face : faces) {
            auto [a, b, c, d] = *corners++;

            // A dark corner at the end of the diagonal would draw a streak along it.
            if (!dark.empty() && dark[a] + dark[c] > dark[b] + dark[d]) {
                std::tie(a, b, c, d) = std::tuple(b, c, d, a);
            }
            // The second half of a face with three corners is written over or cut off.
            triangles[next] = {a, b, c};
            triangles[next + 1] = {a, c, d};
            materials[next] = materials[next + 1] = face.material;
            startsQuad[next] = face.cornerCount - 3;
            next += face.cornerCount - 2;
        }
        resize(next);
    }

    const SurfaceNet& net_;
    const NetShape& shape_;
    const Voxels& voxels_;
    bool isFlat_;
    std::span<const std::uint32_t> normalOfEdge_;
    std::vector<float> uvScales_;
    std::array<std::uint8_t, 256> scaleOfMaterial_{};  ///< An index into `uvScales_`.

    /// The last vertex made with each normal, counted from 1 through all charts.
    std::vector<std::uint32_t> copyOfNormal_;
    std::uint32_t nextCopy_ = 1;

    // Of the chart that is being written.
    std::vector<std::array<std::uint32_t, 4>> corners_;  ///< Each face's vertices in the mesh.
    std::vector<HalfEdge> newEdges_;                     ///< One that leaves each vertex.
};

}  // namespace

std::vector<Mesh> meshesOfPieces(const PieceBatch& batch, const PieceFinder& finder,
                                 const SurfaceNet& net, const NetShape& shape,
                                 const Voxels& voxels) {
    return PieceMesher(net, shape, voxels).run(batch, finder);
}

}  // namespace formwright::skinning
