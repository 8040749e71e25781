#pragma once

#include <QWindow>
#include <vector>

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLineWidth>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include "widgets/display/frame.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

/// The order of passes over the views, and the uniforms of each view's camera and grid.
class FrameGraph {
public:
    explicit FrameGraph(QWindow* window);

    /// The caller takes it over.
    Qt3DRender::QFrameGraphNode* root() const { return surface_; }

    void show(const Frame& frame, bool hasOutlines, bool hasCurves);

    /// After show(). Draws the scene into a multisampled buffer, or else straight into the window.
    void setAntialiased(bool antialiased);

    /// Makes the next turn draw, though nothing in the scene has changed.
    void invalidate();

    Qt3DRender::QRenderCaptureReply* requestCapture() { return capture_->requestCapture(); }

private:
    struct Branch {
        Qt3DRender::QSubtreeEnabler* shown;
        Qt3DRender::QViewport* viewport;
        Uniforms uniforms;
        Qt3DRender::QSubtreeEnabler* mask;
        Qt3DRender::QSubtreeEnabler* grid;
        Qt3DRender::QSubtreeEnabler* curves;
        Qt3DRender::QLineWidth* lineWidth;
        Qt3DRender::QLineWidth* curveWidth;
    };

    /// Only for a target that the next frame draws into: Qt3D loses one that is resized unused.
    void fit(Qt3DRender::QAbstractTexture* target) const;

    Branch makeBranch(Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QRenderTarget* mask);

    Qt3DRender::QRenderSurfaceSelector* surface_ = new Qt3DRender::QRenderSurfaceSelector;
    Qt3DRender::QTexture2D* maskTexture_ = new Qt3DRender::QTexture2D;
    Qt3DRender::QAbstractTexture* sampledColour_ = new Qt3DRender::QTexture2DMultisample;
    Qt3DRender::QAbstractTexture* sampledDepth_ = new Qt3DRender::QTexture2DMultisample;
    Qt3DRender::QRenderTarget* sampled_;
    Qt3DRender::QRenderTargetSelector* scene_;
    Qt3DRender::QSubtreeEnabler* resolving_;
    Qt3DRender::QClearBuffers* clear_;
    Qt3DRender::QSubtreeEnabler* clearMask_;
    Qt3DRender::QSubtreeEnabler* outline_;
    Qt3DRender::QRenderCapture* capture_;
    std::optional<Uniforms> shared_;
    std::vector<Branch> branches_;
    QSize pixels_;
    int invalidations_ = 0;
};

}  // namespace formwright
