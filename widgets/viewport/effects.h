#pragma once

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

namespace formwright {

/// The steps of a frame, in the order they are drawn.
enum class Pass { Mask, Surface, Grid, Lines, Points, Resolve, Outline, Overlay };

Qt3DRender::QFilterKey* keyOf(Pass pass);

/// The shaders of resources/shaders, with the state that each is drawn in.
struct Effects {
    explicit Effects(Qt3DCore::QNode* owner);

    Qt3DRender::QEffect* surface;
    Qt3DRender::QEffect* outlinedSurface;  ///< Also draws into the mask that `outline` traces.
    Qt3DRender::QEffect* lines;
    Qt3DRender::QEffect* cageLines;
    Qt3DRender::QEffect* cagePoints;
    Qt3DRender::QEffect* grid;
    Qt3DRender::QEffect* resolve;  ///< Qt3D's own blit fails on a multisampled buffer.
    Qt3DRender::QEffect* outline;
    Qt3DRender::QEffect* overlay;
};

}  // namespace formwright
