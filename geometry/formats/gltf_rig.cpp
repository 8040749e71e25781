#include "geometry/formats/gltf_rig.h"

#include <tiny_gltf.h>

namespace formwright {
namespace {

void requireNoneOr(std::size_t size, const std::vector<double>& numbers, const char* name) {
    if (!numbers.empty() && numbers.size() != size) {
        throw InvalidInput(
            message("“%1” has %2 numbers where %3 belong").with(name, numbers.size(), size));
    }
}

template <std::size_t size>
void take(const std::vector<double>& numbers, const char* name, std::array<float, size>& target) {
    requireNoneOr(size, numbers, name);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        target[index] = static_cast<float>(numbers[index]);
    }
}

RigNode rigNodeOf(const tinygltf::Node& source, std::uint32_t parent) {
    RigNode node{static_cast<std::int32_t>(parent)};
    take(source.translation, "translation", node.translation);
    take(source.rotation, "rotation", node.rotation);
    take(source.scale, "scale", node.scale);
    requireNoneOr(16, source.matrix, "matrix");
    if (!source.matrix.empty()) {
        const Eigen::Matrix4d matrix(source.matrix.data());
        Eigen::Matrix3d axes = matrix.topLeftCorner<3, 3>();
        Vec3 scale = axes.colwise().norm();
        scale.x() *= axes.determinant() < 0 ? -1 : 1;
        for (int axis = 0; axis < 3; ++axis) {
            axes.col(axis) /= scale[axis] == 0 ? 1 : scale[axis];
        }
        Vec3f::Map(node.translation.data()) = matrix.topRightCorner<3, 1>().cast<float>();
        Eigen::Vector4f::Map(node.rotation.data()) =
            Eigen::Quaterniond(axes).coeffs().cast<float>();
        Vec3f::Map(node.scale.data()) = scale.cast<float>();
    }
    return node;
}

std::vector<float> floatsOf(const AccessorValues& values) {
    return {values.numbers.begin(), values.numbers.end()};
}

/// Each set of four is in attributes of its own.
std::vector<RigInfluence> influencesOf(const tinygltf::Model& model,
                                       const tinygltf::Primitive& primitive, std::size_t vertices) {
    const auto attribute = [&](const char* name, std::size_t set) {
        const auto found = primitive.attributes.find(name + std::to_string(set));
        return found == primitive.attributes.end() ? -1 : found->second;
    };
    std::size_t sets = 0;
    while (attribute("JOINTS_", sets) >= 0 && attribute("WEIGHTS_", sets) >= 0) {
        ++sets;
    }
    std::vector<RigInfluence> influences(4 * sets * vertices);
    for (std::size_t set = 0; set < sets; ++set) {
        const AccessorValues joints = readAccessor(model, attribute("JOINTS_", set), 4);
        const AccessorValues weights = readAccessor(model, attribute("WEIGHTS_", set), 4);
        if (joints.size() != vertices || weights.size() != vertices) {
            throw InvalidInput(
                message("the joints or the weights of a mesh do not match its vertices"));
        }
        for (std::size_t index = 0; index < 4 * vertices; ++index) {
            const auto weight = static_cast<float>(weights[index / 4][index % 4]);
            const double joint =
                weight > 0 ? std::clamp(joints[index / 4][index % 4], 0.0, 1e9) : 0;
            influences[4 * (index / 4 * sets + set) + index % 4] = {
                static_cast<std::uint32_t>(joint), std::max(0.0F, weight)};
        }
    }
    return influences;
}

}  // namespace

std::vector<Vec3f> vectorsOf(const AccessorValues& values) {
    std::vector<Vec3f> vectors(values.size());
    for (std::size_t index = 0; index < vectors.size(); ++index) {
        vectors[index] = Vec3(values[index]).cast<float>();
    }
    return vectors;
}

GltfNodes::GltfNodes(const tinygltf::Model& model, double scale)
    : model_(model), nodes_(1), inRig_(model.nodes.size()) {
    nodes_[0].scale.fill(static_cast<float>(scale));
    std::vector<bool> isChild(model.nodes.size());
    for (const tinygltf::Node& node : model.nodes) {
        for (const int child : node.children) {
            elementOf(model.nodes, child, "nodes");
            isChild[child] = true;
        }
    }
    if (!model.scenes.empty()) {
        for (const int root :
             elementOf(model.scenes, std::max(0, model.defaultScene), "scenes").nodes) {
            addTree(root, true);
        }
    }
    // A joint may lie outside the scene.
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (inRig_[node] == 0 && !isChild[node]) {
            addTree(node, model.scenes.empty());
        }
    }
}

void GltfNodes::addTree(int root, bool isShown) {
    std::vector<std::pair<int, std::uint32_t>> found{{root, 0}};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const int index = found[next].first;
        const tinygltf::Node& node = elementOf(model_.nodes, index, "nodes");
        if (inRig_[index] != 0) {
            throw InvalidInput(
                message("node %1 has two parents, or is its own ancestor").with(index));
        }
        inRig_[index] = nodes_.size();
        nodes_.push_back(atNode(index, [&] { return rigNodeOf(node, found[next].second); }));
        if (isShown) {
            shown_.push_back(index);
        }
        for (const int child : node.children) {
            found.emplace_back(child, inRig_[index]);
        }
    }
}

std::vector<RigClip> GltfNodes::clips() const {
    constexpr std::array<std::string_view, 4> paths{"translation", "rotation", "scale", "weights"};
    std::vector<RigClip> clips;
    clips.reserve(model_.animations.size());
    for (const tinygltf::Animation& animation : model_.animations) {
        RigClip& clip = clips.emplace_back(RigClip{animation.name, {}});
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const auto* const path = std::ranges::find(paths, channel.target_path);
            if (path == paths.end() || channel.target_node < 0) {
                continue;
            }
            using enum RigChannel::Easing;
            const auto& sampler = elementOf(animation.samplers, channel.sampler, "samplers");
            clip.channels.push_back({elementOf(inRig_, channel.target_node, "nodes"),
                                     static_cast<RigChannel::Target>(path - paths.begin()),
                                     sampler.interpolation == "STEP"          ? Step
                                     : sampler.interpolation == "CUBICSPLINE" ? Cubic
                                                                              : Linear,
                                     floatsOf(readAccessor(model_, sampler.input, 1)),
                                     floatsOf(readAccessor(model_, sampler.output, 1))});
        }
    }
    return clips;
}

RiggedPiece GltfNodes::pieceOf(int node, const tinygltf::Primitive& primitive) const {
    const tinygltf::Node& source = model_.nodes[node];
    RiggedPiece piece;
    piece.node = inRig_[node];
    piece.positions = vectorsOf(readAccessor(model_, primitive.attributes.at("POSITION"), 3));
    if (source.skin >= 0) {
        piece.influences = influencesOf(model_, primitive, piece.positions.size());
    }
    if (piece.influences.empty()) {
        piece.joints = {{piece.node}};
    } else {
        const tinygltf::Skin& skin = elementOf(model_.skins, source.skin, "skins");
        const AccessorValues matrices = skin.inverseBindMatrices < 0
                                            ? AccessorValues()
                                            : readAccessor(model_, skin.inverseBindMatrices, 16);
        for (std::size_t index = 0; index < skin.joints.size(); ++index) {
            RigJoint& joint =
                piece.joints.emplace_back(RigJoint{elementOf(inRig_, skin.joints[index], "nodes")});
            if (index < matrices.size()) {
                Eigen::Matrix<float, 3, 4>::Map(joint.inverseBind.data()) =
                    Eigen::Matrix4d(matrices[index]).topRows<3>().cast<float>();
            }
        }
    }
    const std::vector<double>& weights =
        source.weights.empty() ? model_.meshes[source.mesh].weights : source.weights;
    piece.morphWeights.assign(weights.begin(), weights.end());
    piece.morphWeights.resize(primitive.targets.size());
    for (const std::map<std::string, int>& target : primitive.targets) {
        const std::vector<Vec3f> offsets =
            target.contains("POSITION") ? vectorsOf(readAccessor(model_, target.at("POSITION"), 3))
                                        : std::vector<Vec3f>(piece.positions.size(), Vec3f::Zero());
        piece.morphOffsets.insert(piece.morphOffsets.end(), offsets.begin(), offsets.end());
    }
    return piece;
}

}  // namespace formwright
