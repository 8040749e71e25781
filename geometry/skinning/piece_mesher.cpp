#include "geometry/skinning/piece_mesher.h"

#include <utility>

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

class PieceMesher {
public:
    PieceMesher(const SurfaceNet& net, const NetShape& shape, const Voxels& voxels)
        : net_(net),
          shape_(shape),
          voxels_(voxels),
          isFlat_(shape.normals.empty()),
          normalOfEdge_(isFlat_ ? net.corners : shape.normalOfEdge),
          latest_(isFlat_ ? net.vertices.size() : shape.normals.size(), none) {
        findUvScales();
    }

    Mesh meshOf(std::span<const std::uint32_t> allQuads) {
        triangleFaces_ = triangleCount_ = 0;
        const std::vector<std::uint32_t> quads = withoutCollapsed(allQuads);
        copies_.clear();
        mesh_.triangles.resize(2 * quads.size() - triangleFaces_);
        mesh_.startsQuad.resize(mesh_.triangles.size());
        mesh_.faceMaterials.resize(mesh_.triangles.size());
        for (const std::uint32_t quad : quads) {
            addFace(quad);
        }
        writeVertices();
        for (const Copy& copy : copies_) {
            latest_[normalOfEdge_[copy.edge]] = none;
        }
        return std::exchange(mesh_, {});
    }

private:
    static constexpr std::uint32_t none = ~0U;

    /// A vertex of the mesh.
    struct Copy {
        HalfEdge edge;
        std::uint32_t mapping;  ///< Its side, plus 8 times an index into `uvScales_`.
        std::uint32_t earlier;  ///< Another with the same normal.
    };

    /// Three or four if the quad is still a face.
    int distinctCorners(std::uint32_t quad) const {
        const std::uint32_t* at = &net_.corners[4 * quad];
        return (at[0] != at[1]) + (at[1] != at[2]) + (at[2] != at[3]) + (at[3] != at[0]);
    }

    std::vector<std::uint32_t> withoutCollapsed(std::span<const std::uint32_t> quads) {
        std::vector<std::uint32_t> kept;
        kept.reserve(quads.size());
        for (const std::uint32_t quad : quads) {
            if (const int count = distinctCorners(quad); count >= 3) {
                kept.push_back(quad);
                triangleFaces_ += 4 - count;
            }
        }
        return kept;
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

    std::uint32_t copyFor(HalfEdge edge, std::uint32_t mapping) {
        std::uint32_t& latest = latest_[normalOfEdge_[edge]];
        for (std::uint32_t copy = latest; copy != none; copy = copies_[copy].earlier) {
            if (copies_[copy].mapping == mapping) {
                return copy;
            }
        }
        copies_.push_back({edge, mapping, latest});
        return latest = copies_.size() - 1;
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

    void addFace(std::uint32_t quad) {
        const MaterialId material = net_.quads[quad].material;
        const int side = isFlat_ ? net_.quads[quad].side : nearestSide(shape_.quadNormals[quad]);
        const std::uint32_t mapping = side + 8 * scaleOfMaterial_[material];
        const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            mesh_.faceMaterials[triangleCount_] = material;
            mesh_.triangles[triangleCount_++] = {a, b, c};
        };
        HalfEdge first = 4 * quad;
        const bool isQuad = triangleFaces_ == 0 || distinctCorners(quad) == 4;
        if (isQuad) {
            first += !isFlat_ && cutsAcross(quad) ? 1 : 0;
        } else {
            while (net_.corners[first] != net_.corners[nextInQuad(first, 3)]) {
                ++first;
            }
        }
        const std::uint32_t a = copyFor(first, mapping);
        const std::uint32_t b = copyFor(nextInQuad(first, 1), mapping);
        const std::uint32_t c = copyFor(nextInQuad(first, 2), mapping);
        addTriangle(a, b, c);
        if (isQuad) {
            mesh_.startsQuad[triangleCount_ - 1] = 1;
            addTriangle(a, c, copyFor(nextInQuad(first, 3), mapping));
        }
    }

    void writeVertices() {
        mesh_.positions.resize(copies_.size());
        mesh_.normals.resize(copies_.size());
        mesh_.uvs.resize(copies_.size());
        for (std::size_t index = 0; index < copies_.size(); ++index) {
            const Copy& copy = copies_[index];
            const std::uint32_t vertex = net_.corners[copy.edge];
            const std::uint32_t side = copy.mapping % 8;
            const Vec3f position = shape_.positionOf(net_, vertex, voxels_.voxelSize);
            const Float4 normal =
                isFlat_ ? sideNormals[side] : shape_.normals[normalOfEdge_[copy.edge]];
            const auto along = [&](int toward) {
                // Adding zero turns -0 into 0.
                return signOf(toward) * position[axisOf(toward)] * uvScales_[copy.mapping / 8] +
                       0.0F;
            };
            mesh_.positions[index] = position;
            mesh_.normals[index] = {normal[0] + 0.0F, normal[1] + 0.0F, normal[2] + 0.0F};
            mesh_.uvs[index] = {along(uvSides[side][0]), along(uvSides[side][1])};
            if (const std::uint32_t sheet = net_.vertices[vertex].sheet; sheet != 0) {
                mesh_.sheets.resize(copies_.size());
                mesh_.sheets[index] = sheet;
            }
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
    std::array<std::uint16_t, 256> scaleOfMaterial_{};
    std::size_t triangleFaces_ = 0;
    std::size_t triangleCount_ = 0;
    Mesh mesh_;
};

}  // namespace

std::vector<Mesh> meshesOfQuads(const SurfaceNet& net, const NetShape& shape,
                                std::span<const std::vector<std::uint32_t>> quadLists,
                                const Voxels& voxels) {
    PieceMesher mesher(net, shape, voxels);
    std::vector<Mesh> meshes;
    meshes.reserve(quadLists.size());
    for (const std::vector<std::uint32_t>& quads : quadLists) {
        meshes.push_back(mesher.meshOf(quads));
    }
    return meshes;
}

}  // namespace formwright::skinning
