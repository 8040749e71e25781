#include "widgets/viewport/frame_graph.h"

#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTechniqueFilter>

#include "widgets/viewport/effects.h"

namespace formwright {
namespace {

using namespace Qt3DRender;

constexpr int samples = 4;  ///< As many as resolve.frag reads.
constexpr double curvePixels = 2.2;

template <typename Node>
Node* under(Qt3DCore::QNode* parent) {
    return adopt(parent, new Node);
}

QRenderPassFilter* addPass(QFrameGraphNode* parent, Pass pass) {
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    auto* states = under<QRenderStateSet>(parent);
    states->addRenderState(bothSides);
    auto* filter = under<QRenderPassFilter>(states);
    filter->addMatch(keyOf(pass));
    return filter;
}

QLineWidth* addLinePass(QFrameGraphNode* parent, Pass pass) {
    auto* width = new QLineWidth;
    width->setSmooth(true);
    auto* states = under<QRenderStateSet>(parent);
    states->addRenderState(width);
    addPass(states, pass);
    return width;
}

QClearBuffers* addClear(QFrameGraphNode* parent, QClearBuffers::BufferType buffers) {
    auto* clear = under<QClearBuffers>(parent);
    clear->setBuffers(buffers);
    clear->setClearColor(Qt::transparent);
    under<QNoDraw>(clear);
    return clear;
}

void attach(QRenderTarget* target, QRenderTargetOutput::AttachmentPoint point,
            QAbstractTexture* texture) {
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
}

QFrameGraphNode* into(QFrameGraphNode* parent, QRenderTarget* target) {
    auto* selector = under<QRenderTargetSelector>(parent);
    selector->setTarget(target);
    return selector;
}

/// A pass sees only the uniforms of the nearest technique filter, so each filter needs these.
void setShared(const Frame& frame, Uniforms& uniforms) {
    uniforms.set("windowSize", Vec2(frame.views.size().width(), frame.views.size().height()));
    uniforms.set("pixelRatio", frame.pixelRatio);
    uniforms.setColour("gridColour", frame.theme.grid);
    uniforms.setColour("cageColour", frame.theme.cage);
    uniforms.setColour("selectedColour", frame.theme.selected);
    uniforms.setColour("hoveredColour", frame.theme.hovered);
}

void setCamera(const View& view, Uniforms& uniforms) {
    uniforms.setMatrix("worldToView", view.worldToView().matrix());
    uniforms.setMatrix("viewToClip", view.viewToClip());
    uniforms.set("orthographic", view.camera.orthographic ? 1.0 : 0.0);
    uniforms.set("nearDepth", view.depthRange()[0]);
    uniforms.set("metresPerPixel", view.metresPerPixel(view.camera.eye() - view.camera.back()));
}

bool showsOpenSea(const Frame& frame) {
    return showsMedia(frame.shading) &&
           std::ranges::any_of(frame.display.objects(), [](const DisplayObject& object) {
               return object.shape && object.shape->openSea;
           });
}

/// The grid is a square about the target: on the ground, or facing a view along an axis. The
/// shader counts in cells from a nearby round number, so it is as fine far from the origin.
void setGrid(const View& view, const GridScale& scale, const Frame& frame, Uniforms& uniforms) {
    const Camera& camera = view.camera;
    const int normal = camera.alignedAxis().value_or(1);
    const std::array axes{normal == 0 ? 2 : 0, normal == 1 ? 2 : 1};
    Vec3 centre = camera.target;
    centre[normal] = camera.alignedAxis() ? centre[normal] : 0;
    const double radius =
        5 * std::max(camera.distance, std::abs(camera.target[normal] - centre[normal]));
    Affine toWorld = Affine::Identity();
    toWorld.linear() << radius * Vec3::Unit(axes[0]), radius * Vec3::Unit(axes[1]), Vec3::Zero();
    toWorld.translation() = centre;

    const double step = gridStep(view, scale);
    const Vec2 cells = Vec2(centre[axes[0]], centre[axes[1]]) / step;
    const double block = scale.cellsPerBlock();
    const Vec2 round = (cells / (block * block)).array().round() * block * block;
    uniforms.setMatrix("gridToClip", view.viewToClip() * (view.worldToView() * toWorld).matrix());
    uniforms.set("gridRadius", radius / step);
    uniforms.set("gridCentre", Vec2(cells - round));
    uniforms.set("gridOrigin", Vec2(-round));
    uniforms.set("gridBlock", block);
    // A floor would cut through the rooms of a level, or through waves.
    const bool isInTheWay = frame.display.hasLevel() || frame.display.hasWater();
    uniforms.set("gridIsBackdrop", camera.alignedAxis() || isInTheWay ? 1.0 : 0.0);
    uniforms.setColour("firstAxisColour", frame.theme.axes[axes[0]]);
    uniforms.setColour("secondAxisColour", frame.theme.axes[axes[1]]);
}

}  // namespace

FrameGraph::FrameGraph(QWindow* window) {
    surface_->setSurface(window);
    auto* everything = under<QTechniqueFilter>(under<QViewport>(surface_));
    shared_.emplace(everything);

    maskTexture_->setFormat(QAbstractTexture::RGBA8_UNorm);
    maskTexture_->setMinificationFilter(QAbstractTexture::Linear);
    maskTexture_->setMagnificationFilter(QAbstractTexture::Linear);
    auto* mask = new QRenderTarget;
    attach(mask, QRenderTargetOutput::Color0, maskTexture_);

    sampledColour_->setFormat(QAbstractTexture::RGBA8_UNorm);
    sampledDepth_->setFormat(QAbstractTexture::D24);
    sampledColour_->setSamples(samples);
    sampledDepth_->setSamples(samples);
    sampled_ = under<QRenderTarget>(surface_);
    attach(sampled_, QRenderTargetOutput::Color0, sampledColour_);
    attach(sampled_, QRenderTargetOutput::Depth, sampledDepth_);

    scene_ = under<QRenderTargetSelector>(everything);
    clear_ = addClear(scene_, QClearBuffers::ColorDepthBuffer);
    clearMask_ = under<QSubtreeEnabler>(scene_);
    addClear(into(clearMask_, mask), QClearBuffers::ColorBuffer);
    for (int view = 0; view < 4; ++view) {
        branches_.push_back(makeBranch(scene_, mask));
    }
    resolving_ = under<QSubtreeEnabler>(everything);
    addPass(resolving_, Pass::Resolve)->addParameter(new QParameter("sampled", sampledColour_));
    outline_ = under<QSubtreeEnabler>(everything);
    addPass(outline_, Pass::Outline)->addParameter(new QParameter("mask", maskTexture_));
    capture_ = under<QRenderCapture>(addPass(everything, Pass::Overlay));
}

FrameGraph::Branch FrameGraph::makeBranch(QFrameGraphNode* parent, QRenderTarget* mask) {
    auto* shown = under<QSubtreeEnabler>(parent);
    auto* viewport = under<QViewport>(shown);
    auto* camera = under<QTechniqueFilter>(viewport);
    auto* masked = under<QSubtreeEnabler>(camera);
    addPass(into(masked, mask), Pass::Mask);
    addPass(camera, Pass::Surface);
    auto* grid = under<QSubtreeEnabler>(camera);
    addPass(grid, Pass::Grid);
    QLineWidth* lineWidth = addLinePass(camera, Pass::Lines);
    auto* curves = under<QSubtreeEnabler>(camera);
    QLineWidth* curveWidth = addLinePass(curves, Pass::Curves);
    addPass(camera, Pass::Points);
    return {shown, viewport, Uniforms(camera), masked, grid, curves, lineWidth, curveWidth};
}

void FrameGraph::show(const Frame& frame, bool hasOutlines, bool hasCurves) {
    const QSizeF size = frame.views.size();
    pixels_ = frame.views.size() * frame.pixelRatio;
    surface_->setSurfacePixelRatio(static_cast<float>(frame.pixelRatio));
    if (hasOutlines) {
        fit(maskTexture_);
    }
    clear_->setClearColor(frame.theme.viewport);
    clearMask_->setEnabled(hasOutlines);
    outline_->setEnabled(hasOutlines);
    setShared(frame, *shared_);
    for (std::size_t index = 0; index < branches_.size(); ++index) {
        Branch& branch = branches_[index];
        branch.shown->setEnabled(index < frame.views.shown().size());
        if (!branch.shown->isEnabled()) {
            continue;
        }
        const View& view = frame.views.shown()[index];
        branch.viewport->setNormalizedRect(
            {view.rect.x() / size.width(), view.rect.y() / size.height(),
             view.rect.width() / size.width(), view.rect.height() / size.height()});
        branch.mask->setEnabled(hasOutlines);
        branch.grid->setEnabled(frame.grid && (view.camera.orthographic || !showsOpenSea(frame)));
        branch.curves->setEnabled(hasCurves);
        branch.curveWidth->setValue(static_cast<float>(curvePixels * frame.pixelRatio));
        branch.lineWidth->setValue(static_cast<float>(frame.pixelRatio));
        setShared(frame, branch.uniforms);
        setCamera(view, branch.uniforms);
        if (frame.grid) {
            setGrid(view, *frame.grid, frame, branch.uniforms);
        }
    }
}

void FrameGraph::setAntialiased(bool antialiased) {
    scene_->setTarget(antialiased ? sampled_ : nullptr);
    resolving_->setEnabled(antialiased);
    if (antialiased) {
        fit(sampledColour_);
        fit(sampledDepth_);
    }
}

void FrameGraph::fit(QAbstractTexture* target) const {
    target->setSize(pixels_.width(), pixels_.height());
}

void FrameGraph::invalidate() {
    shared_->set("invalidations", QVariant(++invalidations_));
}

}  // namespace formwright
