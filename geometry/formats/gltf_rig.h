#pragma once

#include "geometry/animation/rig.h"
#include "geometry/formats/gltf_accessors.h"

namespace tinygltf {
struct Primitive;
}

namespace formwright {

/// The nodes of a glTF file as those of a rig, under a root of their own that scales them.
class GltfNodes {
public:
    /// Throws InvalidInput if they do not form trees.
    GltfNodes(const tinygltf::Model& model, double scale);

    const std::vector<RigNode>& nodes() const { return nodes_; }

    /// The indices in the file of those that its default scene shows.
    const std::vector<int>& shown() const { return shown_; }

    std::vector<RigClip> clips() const;

    /// One primitive of the mesh of a node, with its skin and its morph targets.
    RiggedPiece pieceOf(int node, const tinygltf::Primitive& primitive) const;

private:
    void addTree(int root, bool isShown);

    const tinygltf::Model& model_;
    std::vector<RigNode> nodes_;
    std::vector<std::uint32_t> inRig_;  ///< By index in the file. 0 until it is added.
    std::vector<int> shown_;
};

/// Of an accessor with three numbers or more to an element.
std::vector<Vec3f> vectorsOf(const AccessorValues& values);

}  // namespace formwright
