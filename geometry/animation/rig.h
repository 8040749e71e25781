#pragma once

#include <string>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

// Joints, morph targets and keyed nodes, as glTF 2.0 defines them.

struct RigNode {
    std::int32_t parent = -1;  ///< An earlier node, or none.
    std::array<float, 3> translation{};
    std::array<float, 4> rotation{0, 0, 0, 1};  ///< x, y, z and w.
    std::array<float, 3> scale{1, 1, 1};
};

struct RigChannel {
    enum class Target { Translation, Rotation, Scale, Weights };
    enum class Easing { Step, Linear, Cubic };

    std::uint32_t node;
    Target target;
    Easing easing;
    std::vector<float> times;

    /// Key by key. A cubic key is its tangent in, its value and its tangent out.
    std::vector<float> values;
};

struct RigClip {
    std::string name;
    std::vector<RigChannel> channels;

    double duration() const;
};

struct RigJoint {
    std::uint32_t node;
    std::array<float, 12> inverseBind{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};  ///< Column by column.
};

struct RigInfluence {
    std::uint32_t joint;
    float weight;
};

/// The vertices of one mesh. Without influences they all follow the first joint.
struct RiggedPiece {
    std::uint32_t node = 0;  ///< Whose channels drive its morph targets.
    std::vector<Vec3f> positions;
    std::vector<RigJoint> joints;
    std::vector<RigInfluence> influences;  ///< As many for each vertex.
    std::vector<float> morphWeights;       ///< At rest.
    std::vector<Vec3f> morphOffsets;       ///< Target by target.
};

struct Rig {
    std::vector<RigNode> nodes;
    std::vector<RiggedPiece> pieces;
    std::vector<RigClip> clips;
};

/// Throws InvalidInput unless the indices and the lengths agree, and times do not fall.
void validate(const Rig& rig);

/// A valid rig at one moment.
class RigPose {
public:
    /// With no clip it is at rest. Before its first key and after its last, a channel holds still.
    RigPose(const Rig& rig, const RigClip* clip, double time);

    const Affine& transformOf(std::uint32_t node) const { return transforms_[node]; }

    /// Throws InvalidInput if one is not usable.
    std::vector<Vec3f> positionsOf(const RiggedPiece& piece) const;

private:
    std::vector<Affine> transforms_;
    std::vector<Eigen::VectorXf> morphWeights_;  ///< By node, where a channel sets them.
};

}  // namespace formwright
