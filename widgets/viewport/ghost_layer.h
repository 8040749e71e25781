#pragma once

#include <memory>
#include <vector>

#include "widgets/display/frame.h"
#include "widgets/viewport/effects.h"
#include "widgets/viewport/part_node.h"

namespace formwright {

/// Draws the ghosts of the overlay.
class GhostLayer {
public:
    GhostLayer(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effects_(effects) {}

    void show(const Frame& frame);

private:
    struct GhostNode {
        std::unique_ptr<PartNode> part;
        Paint paint;
    };

    Qt3DCore::QEntity* root_;
    const Effects& effects_;
    std::vector<GhostNode> nodes_;  ///< Those that are not needed are hidden, and kept.
};

}  // namespace formwright
