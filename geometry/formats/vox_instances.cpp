#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/formats/vox_scene.h"

namespace formwright {
namespace {

/// Nodes may share children, so the size of the file is no bound on how many are shown.
constexpr std::size_t maxShownVoxNodes = 2'000'000;
constexpr std::size_t maxVoxDepth = 256;

class VoxWalk {
public:
    explicit VoxWalk(const VoxScene& scene) : scene_(scene) {}

    std::vector<VoxInstance> instances() {
        const VoxScene::Node& root = child(scene_.nodes.begin()->second, 0);
        countShown(root);
        place(root, {});
        return std::move(instances_);
    }

private:
    using Node = VoxScene::Node;

    template <typename Failure = InvalidInput>
    [[noreturn]] static void refuse(const Node& node, const Message& cause) {
        throw Failure(message("at byte %1, %2").with(node.byte, cause));
    }

    const Node& child(const Node& parent, int id) const {
        const auto found = scene_.nodes.find(id);
        if (found == scene_.nodes.end()) {
            refuse(parent, message("the scene needs node %1, which is missing").with(id));
        }
        return found->second;
    }

    bool isHidden(const Node& node) const {
        const auto& layers = scene_.layerIsHidden;
        return node.hidden ||
               (node.layer && layers.contains(*node.layer) && layers.at(*node.layer));
    }

    /// Keeps the node on the path for as long as its children are visited.
    void enter(const Node& node) {
        if (std::ranges::find(path_, &node) != path_.end()) {
            refuse(node, message("a node contains itself"));
        }
        if (path_.size() == maxVoxDepth) {
            refuse<LimitExceeded>(node, message("nodes nest more than %1 deep").with(maxVoxDepth));
        }
        path_.push_back(&node);
    }

    /// Visits each node once, however often it is shown.
    std::size_t countShown(const Node& node) {
        if (const auto known = counts_.find(&node); known != counts_.end()) {
            return known->second;
        }
        if (node.model && (*node.model < 0 || *node.model >= std::ssize(scene_.models))) {
            refuse(node, message("a shape needs model %1, which is missing").with(*node.model));
        }
        enter(node);
        std::size_t count = 1;
        for (const int id : node.children) {
            count += countShown(child(node, id));
        }
        path_.pop_back();
        count = isHidden(node) ? 1 : count;
        if (count > maxShownVoxNodes) {
            refuse<LimitExceeded>(
                node, message("the scene shows more than %1 nodes").with(maxShownVoxNodes));
        }
        return counts_[&node] = count;
    }

    void place(const Node& node, const VoxInstance& parent) {
        if (isHidden(node)) {
            return;
        }
        const Vec3 translation = parent.rotation.cast<double>() * node.translation.cast<double>() +
                                 parent.translation.cast<double>();
        if (translation.cwiseAbs().maxCoeff() > maxCell + voxModelSide) {
            refuse<LimitExceeded>(
                node, message("a node lies more than %1 voxels from the origin").with(maxCell));
        }
        const VoxInstance own{static_cast<std::size_t>(node.model.value_or(0)),
                              parent.rotation * node.rotation, translation.cast<int>()};
        if (node.model) {
            instances_.push_back(own);
        }
        enter(node);
        for (const int id : node.children) {
            place(child(node, id), own);
        }
        path_.pop_back();
    }

    const VoxScene& scene_;
    std::vector<const Node*> path_;
    std::map<const Node*, std::size_t> counts_;
    std::vector<VoxInstance> instances_;
};

}  // namespace

std::vector<VoxInstance> instancesOf(const VoxScene& scene) {
    return scene.nodes.empty() ? std::vector<VoxInstance>(1) : VoxWalk(scene).instances();
}

}  // namespace formwright
