#include "widgets/viewport/ghost_layer.h"

namespace formwright {

void GhostLayer::show(const Frame& frame) {
    const std::vector<Ghost>& ghosts = frame.overlay.ghosts();
    while (nodes_.size() < ghosts.size()) {
        nodes_.push_back({std::make_unique<PartNode>(root_), Paint(root_, effects_.ghost)});
    }
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        auto& [node, paint] = nodes_[index];
        if (index >= ghosts.size()) {
            node->hideRunsFrom(0);
            continue;
        }
        const Ghost& ghost = ghosts[index];
        if (node->part() != ghost.part.get()) {
            node->load(ghost.part);
        }
        paint.uniforms.setColour("ghostColour", ghost.colour);
        paint.uniforms.setMatrix("objectToWorld", ghost.toWorld.matrix());
        for (std::size_t run = 0; run < ghost.part->runs().size(); ++run) {
            node->drawRun(run, paint.material);
        }
        node->hideRunsFrom(ghost.part->runs().size());
    }
}

}  // namespace formwright
