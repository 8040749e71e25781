#include "geometry/animation/rig.h"

#include <algorithm>
#include <span>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

using Easing = RigChannel::Easing;
using Target = RigChannel::Target;

std::size_t rowsOf(const RigChannel& channel) {
    return channel.times.size() * (channel.easing == Easing::Cubic ? 3 : 1);
}

void require(bool holds, const Message& fault) {
    if (!holds) {
        throw InvalidInput(fault);
    }
}

void validate(const RigChannel& channel, const Rig& rig) {
    require(channel.node < rig.nodes.size(), message("an animation moves a node that is missing"));
    const auto isFinite = [](float time) { return std::isfinite(time); };
    require(!channel.times.empty() && std::ranges::all_of(channel.times, isFinite) &&
                std::ranges::is_sorted(channel.times),
            message("the times of an animation must rise"));
    const std::size_t width = channel.target == Target::Weights
                                  ? channel.values.size() / rowsOf(channel)
                              : channel.target == Target::Rotation ? 4
                                                                   : 3;
    require(channel.values.size() == width * rowsOf(channel),
            message("an animation has %1 numbers for %2 keys")
                .with(channel.values.size(), channel.times.size()));
}

void validate(const RiggedPiece& piece, const Rig& rig) {
    const auto hasNode = [&rig](const RigJoint& joint) { return joint.node < rig.nodes.size(); };
    require(piece.node < rig.nodes.size() && !piece.joints.empty() &&
                std::ranges::all_of(piece.joints, hasNode),
            message("a mesh follows a node that is missing"));
    const auto hasJoint = [&](const RigInfluence& each) {
        return each.joint < piece.joints.size();
    };
    require(std::ranges::all_of(piece.influences, hasJoint),
            message("a vertex follows a joint that its skin lacks"));
    require(!piece.positions.empty() && piece.influences.size() % piece.positions.size() == 0 &&
                piece.morphOffsets.size() == piece.morphWeights.size() * piece.positions.size(),
            message("the weights or the morph targets of a mesh do not match its vertices"));
}

Eigen::VectorXf valueAt(const RigChannel& channel, double time) {
    const auto rows = static_cast<Eigen::Index>(rowsOf(channel));
    const Eigen::Map<const Eigen::MatrixXf> keys(channel.values.data(),
                                                 std::ssize(channel.values) / rows, rows);
    const bool isCubic = channel.easing == Easing::Cubic;
    const auto valueOf = [&](Eigen::Index key) { return keys.col(isCubic ? 3 * key + 1 : key); };
    const Eigen::Index next =
        std::ranges::upper_bound(channel.times, static_cast<float>(time)) - channel.times.begin();
    if (next == 0 || next == std::ssize(channel.times) || channel.easing == Easing::Step) {
        return valueOf(std::max<Eigen::Index>(next - 1, 0));
    }
    const float span = channel.times[next] - channel.times[next - 1];
    const float share = static_cast<float>(time - channel.times[next - 1]) / span;
    if (isCubic) {
        const float eased = share * share * (3 - 2 * share);
        return (1 - eased) * valueOf(next - 1) + eased * valueOf(next) +
               span * share * (1 - share) *
                   ((1 - share) * keys.col(3 * next - 1) - share * keys.col(3 * next));
    }
    if (channel.target == Target::Rotation) {
        return Eigen::Quaternionf(valueOf(next - 1).data())
            .slerp(share, Eigen::Quaternionf(valueOf(next).data()))
            .coeffs();
    }
    return (1 - share) * valueOf(next - 1) + share * valueOf(next);
}

Affine localTransformOf(const RigNode& node) {
    return Eigen::Translation3d(Vec3f(node.translation.data()).cast<double>()) *
           Eigen::Quaternionf(node.rotation.data()).cast<double>().normalized() *
           Eigen::Scaling(Vec3(Vec3f(node.scale.data()).cast<double>()));
}

}  // namespace

double RigClip::duration() const {
    float last = 0;
    for (const RigChannel& channel : channels) {
        last = std::max(last, channel.times.back());
    }
    return last;
}

void validate(const Rig& rig) {
    for (int node = 0; node < std::ssize(rig.nodes); ++node) {
        require(rig.nodes[node].parent < node, message("a node comes before its parent"));
    }
    for (const RiggedPiece& piece : rig.pieces) {
        validate(piece, rig);
    }
    for (const RigClip& clip : rig.clips) {
        for (const RigChannel& channel : clip.channels) {
            validate(channel, rig);
        }
    }
}

RigPose::RigPose(const Rig& rig, const RigClip* clip, double time)
    : morphWeights_(rig.nodes.size()) {
    std::vector<RigNode> nodes = rig.nodes;
    for (const RigChannel& channel : clip ? clip->channels : std::span<const RigChannel>()) {
        const Eigen::VectorXf value = valueAt(channel, time);
        RigNode& node = nodes[channel.node];
        if (channel.target == Target::Weights) {
            morphWeights_[channel.node] = value;
        } else {
            const std::array targets{node.translation.data(), node.rotation.data(),
                                     node.scale.data()};
            std::copy_n(value.data(), value.size(), targets[static_cast<int>(channel.target)]);
        }
    }
    transforms_.reserve(nodes.size());
    for (const RigNode& node : nodes) {
        const Affine own = localTransformOf(node);
        transforms_.push_back(node.parent < 0 ? own : transforms_[node.parent] * own);
    }
}

std::vector<Vec3f> RigPose::positionsOf(const RiggedPiece& piece) const {
    std::vector<Vec3f> positions = piece.positions;
    const Eigen::VectorXf& driven = morphWeights_[piece.node];
    for (int target = 0; target < std::ssize(piece.morphWeights); ++target) {
        const float weight = target < driven.size() ? driven[target] : piece.morphWeights[target];
        for (std::size_t vertex = 0; weight != 0 && vertex < positions.size(); ++vertex) {
            positions[vertex] += weight * piece.morphOffsets[target * positions.size() + vertex];
        }
    }
    std::vector<Affine> moves(piece.joints.size());
    std::ranges::transform(piece.joints, moves.begin(), [this](const RigJoint& joint) {
        Affine inverseBind = Affine::Identity();
        inverseBind.affine() = Eigen::Matrix<float, 3, 4>(joint.inverseBind.data()).cast<double>();
        return transforms_[joint.node] * inverseBind;
    });
    const std::size_t each = piece.influences.size() / positions.size();
    parallelEach(positions.size(), 4096, [&](std::size_t vertex) {
        const Vec3 bound = positions[vertex].cast<double>();
        Vec3 sum = Vec3::Zero();
        double total = 0;
        for (const auto& [joint, weight] :
             std::span(piece.influences).subspan(each * vertex, each)) {
            sum += weight * (moves[joint] * bound);
            total += weight;
        }
        const Vec3 position = total > 0 ? Vec3(sum / total) : moves[0] * bound;
        if (!isUsablePosition(position)) {
            throw InvalidInput(message("a position is not finite, or too large"));
        }
        positions[vertex] = position.cast<float>();
    });
    return positions;
}

}  // namespace formwright
