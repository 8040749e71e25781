#pragma once

#include <memory>
#include <string>
#include <vector>

#include "geometry/core/mesh.h"
#include "model/scene/parameter.h"

namespace formwright {

/// A named piece of an imported file. Its mesh's materials have only their names.
struct MeshPiece {
    std::string name;
    Mesh mesh;
    Polylines lines;
    std::vector<std::uint32_t>
        fileVertices{};  ///< For each vertex its number in the file, or empty.
};

/// What a cache of positions for the same file must agree with.
struct MeshOrigin {
    std::uint32_t vertexCount = 0;  ///< 0 if the pieces do not have their vertices' numbers.
    double scale = 1;               ///< By which it was imported.
};

/// Imported geometry as the value of a parameter. The materials' colours and textures are kept
/// apart from the pieces, so that relinking a texture copies no geometry.
class MeshData : public Data {
public:
    static const DataType type;

    MeshData(std::vector<MeshPiece> pieces, std::vector<Material> materials,
             MeshOrigin origin = {});

    static DataPtr make(std::vector<MeshPiece> pieces, std::vector<Material> materials,
                        MeshOrigin origin = {}) {
        return std::make_shared<const MeshData>(std::move(pieces), std::move(materials), origin);
    }

    const std::vector<MeshPiece>& pieces() const { return *pieces_; }
    const MeshOrigin& origin() const { return origin_; }

    /// The material of that name, or a plain one if no library defined it.
    Material material(const std::string& name) const;

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* other) const override;
    DataPtr withLinks(const LinkMap& map) const override;

private:
    void updateHash();

    std::shared_ptr<const std::vector<MeshPiece>> pieces_;
    std::vector<Material> materials_;
    MeshOrigin origin_;
    Hash piecesHash_;
    Hash hash_;
};

}  // namespace formwright
