#include "geometry/skinning/piece_mesher.h"

#include <bit>

#include "geometry/core/huge_pages.h"

namespace formwright::skinning {
namespace {

/// The side that a face is nearest to looking toward. The bias keeps slopes of just 45 degrees,
/// which voxels are full of, from breaking up into seams.
int nearestSide(Float4 normal) {
    const float x = 1.02F * std::abs(normal[0]);
    const float y = 1.04F * std::abs(normal[1]);
    const float z = std::abs(normal[2]);
    const int axis = y >= std::max(x, z) ? 1 : (x >= z ? 0 : 2);
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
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

/// Takes the quads in the order of the net, whichever piece each is in, since that reads memory in
/// order.
class PieceMesher {
public:
    PieceMesher(const PieceBatch& batch, const SurfaceNet& net, const NetShape& shape,
                const Voxels& voxels)
        : net_(net),
          shape_(shape),
          voxels_(voxels),
          isFlat_(shape.normals.empty()),
          normalOfEdge_(isFlat_ ? net.corners : shape.normalOfEdge),
          latest_(isFlat_ ? net.vertices.size() : shape.normals.size(), none),
          meshes_(batch.size()) {
        findUvScales();
        reserveLarge(copies_, facesIn(batch) * 3 / 2);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            reserveFor(batch[index].faceCount, meshes_[index]);
        }
    }

    std::vector<Mesh> run(const PieceFinder& finder) && {
        for (std::uint32_t quad = 0; quad < net_.quads.size(); ++quad) {
            if (const int piece = finder.pieceOf(net_.quads[quad]); piece != PieceFinder::none) {
                addFace(quad, piece);
            }
        }
        for (Mesh& mesh : meshes_) {
            mesh.sheets.resize(mesh.sheets.empty() ? 0 : mesh.positions.size());
        }
        return std::move(meshes_);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// What faces must have in common, besides the normal, to share a vertex.
    struct Chart {
        std::uint16_t piece;
        std::uint8_t side;
        std::uint8_t uvScale;  ///< An index into `uvScales_`.

        bool operator==(const Chart& other) const {
            return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
        }
    };

    struct Copy {
        Chart chart;
        std::uint32_t vertex;   ///< In the mesh of its piece.
        std::uint32_t earlier;  ///< Another with the same normal.
    };

    static void reserveFor(std::size_t faces, Mesh& mesh) {
        reserveEach(faces * 3 / 2 + 64, mesh.positions, mesh.normals, mesh.uvs);
        reserveEach(2 * faces, mesh.triangles, mesh.startsQuad, mesh.faceMaterials);
    }

    /// Three or four if the quad is still a face.
    int distinctCorners(std::uint32_t quad) const {
        const std::uint32_t* at = &net_.corners[4 * quad];
        return (at[0] != at[1]) + (at[1] != at[2]) + (at[2] != at[3]) + (at[3] != at[0]);
    }

    void findUvScales() {
        for (std::size_t id = 0; id < net_.materials.size(); ++id) {
            if (!net_.materials[id]) {
                continue;
            }
            const float tileSize = (*voxels_.palette)[id].look.triplanar.tileSize;
            const float scale = tileSize > 0 ? 1 / tileSize : 1;
            scaleOfMaterial_[id] = std::ranges::find(uvScales_, scale) - uvScales_.begin();
            if (scaleOfMaterial_[id] == uvScales_.size()) {
                uvScales_.push_back(scale);
            }
        }
    }

    std::uint32_t vertexFor(HalfEdge edge, Chart chart) {
        std::uint32_t& latest = latest_[normalOfEdge_[edge]];
        for (std::uint32_t copy = latest; copy != none; copy = copies_[copy].earlier) {
            if (copies_[copy].chart == chart) {
                return copies_[copy].vertex;
            }
        }
        const std::uint32_t vertex = addVertex(edge, chart);
        copies_.push_back({chart, vertex, latest});
        latest = copies_.size() - 1;
        return vertex;
    }

    std::uint32_t addVertex(HalfEdge edge, Chart chart) {
        const std::uint32_t vertex = net_.corners[edge];
        const Vec3f position = shape_.positionOf(net_, vertex, voxels_.voxelSize);
        const Float4 normal =
            isFlat_ ? sideNormals[chart.side] : shape_.normals[normalOfEdge_[edge]];

        // Adding zero turns -0 into 0.
        const auto along = [&](int toward) {
            return signOf(toward) * position[axisOf(toward)] * uvScales_[chart.uvScale] + 0.0F;
        };
        Mesh& mesh = meshes_[chart.piece];
        const std::uint32_t index = mesh.uvs.size();
        mesh.positions.emplace_back(position[0], position[1], position[2]);
        mesh.normals.emplace_back(normal[0] + 0.0F, normal[1] + 0.0F, normal[2] + 0.0F);
        mesh.uvs.emplace_back(along(uvSides[chart.side][0]), along(uvSides[chart.side][1]));
        if (const std::uint32_t sheet = net_.vertices[vertex].sheet; sheet != 0) {
            mesh.sheets.resize(index);
            mesh.sheets.push_back(sheet);
        }
        if (isFlat_) {
            mesh.occlusion.push_back(occlusionAt(net_.vertices[vertex], chart.side));
        }
        return index;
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

    void addFace(std::uint32_t quad, std::uint16_t piece) {
        const int cornerCount = distinctCorners(quad);
        if (cornerCount < 3) {
            return;
        }
        const bool isQuad = cornerCount == 4;
        HalfEdge first = 4 * quad;
        if (isQuad) {
            first += !isFlat_ && cutsAcross(quad) ? 1 : 0;
        } else {
            while (net_.corners[first] != net_.corners[nextInQuad(first, 3)]) {
                ++first;
            }
        }
        const MaterialId material = net_.quads[quad].material;
        const std::uint8_t side =
            isFlat_ ? net_.quads[quad].side : nearestSide(shape_.quadNormals[quad]);
        std::array<std::uint32_t, 4> at{};
        for (int corner = 0; corner < cornerCount; ++corner) {
            at[corner] =
                vertexFor(nextInQuad(first, corner), {piece, side, scaleOfMaterial_[material]});
        }
        Mesh& mesh = meshes_[piece];

        // A dark corner at the end of the diagonal would draw a streak along it.
        const std::span<const std::uint8_t> dark = mesh.occlusion;
        if (isFlat_ && dark[at[0]] + dark[at[2]] > dark[at[1]] + dark[at[3]]) {
            at = {at[1], at[2], at[3], at[0]};
        }
        for (int corner = 2; corner < cornerCount; ++corner) {
            mesh.triangles.push_back({at[0], at[corner - 1], at[corner]});
            mesh.startsQuad.push_back(isQuad && corner == 2 ? 1 : 0);
            mesh.faceMaterials.push_back(material);
        }
    }

    const SurfaceNet& net_;
    const NetShape& shape_;
    const Voxels& voxels_;
    bool isFlat_;
    std::span<const std::uint32_t> normalOfEdge_;
    std::vector<std::uint32_t> latest_;  ///< The last copy that was made with each normal.
    std::vector<Copy> copies_;
    std::vector<float> uvScales_;
    std::array<std::uint8_t, 256> scaleOfMaterial_{};
    std::vector<Mesh> meshes_;
};

}  // namespace

std::vector<Mesh> meshesOfPieces(const PieceBatch& batch, const PieceFinder& finder,
                                 const SurfaceNet& net, const NetShape& shape,
                                 const Voxels& voxels) {
    return PieceMesher(batch, net, shape, voxels).run(finder);
}

}  // namespace formwright::skinning
