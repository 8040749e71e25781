#pragma once

#include "geometry/buildings/dependencies.h"
#include "geometry/core/instances.h"

namespace formwright::cga {

/// A shape that no rule takes further.
struct Leaf {
    Scope scope;
    PolyhedronPtr geometry;
    Look look;
    UvMapPtr uvs{};
};

struct Assembly;

struct Placement {
    std::shared_ptr<const Assembly> part;
    Drawing place;
    double scale = 1;

    Affine toOwner() const;
};

/// Leaves, and copies of other assemblies.
struct Assembly {
    Hash key{};  ///< Equal for parts that are.
    std::vector<Leaf> leaves{};
    std::vector<Placement> placements{};

    // These count the placed parts too.
    double triangles = 0;
    Box bounds{};
    Eigen::Vector4d paint = Eigen::Vector4d::Zero();  ///< Colour times area, and then the area.

    void add(Leaf leaf);
    void add(Placement placement);
};

/// What rules make of one lot.
struct Model {
    Assembly whole{};  ///< Its key stands for the lot and for what was used of the rules.

    /// What stands for it from afar: each divided wall in its mean colour, and nothing small.
    std::vector<Leaf> rough{};

    Notes notes{};
    Fingerprints uses{};
    std::size_t shapes = 0;
};

using Models = std::span<const Model* const>;

struct ModelMeshes {
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Instances> instances;
};

inline std::size_t bytesOf(const ModelMeshes& meshes) {
    return bytesOf(*meshes.mesh) + bytesOf(*meshes.instances);
}

/// The parts that are placed most often become instances, up to this many different ones.
ModelMeshes meshesOf(Models models, std::size_t mostInstanced, const Context& context);

Mesh roughMeshOf(Models models, const Context& context);

}  // namespace formwright::cga
