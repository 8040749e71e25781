#include "widgets/viewport/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QTimer>

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

#include "widgets/viewport/cage_layer.h"
#include "widgets/viewport/frame_graph.h"
#include "widgets/viewport/ghost_layer.h"
#include "widgets/viewport/overlay_layer.h"
#include "widgets/viewport/surface_layer.h"

namespace formwright {
namespace {

/// A new shader, texture or node takes Qt3D a few turns to show. A turn in which nothing has
/// changed draws nothing.
constexpr int turnsToSettle = 4;

/// Frames that are asked for more often than this are a movement.
constexpr std::chrono::milliseconds restInterval(200);

struct Graphics {
    QSurfaceFormat format;
    bool inSoftware;
};

/// Nothing if no OpenGL 3.3 context can be made.
std::optional<Graphics> probeGraphics() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::DeprecatedFunctions);  // Allows lines wider than a pixel.
    format.setDepthBufferSize(24);
    QOpenGLContext context;
    context.setFormat(format);
    QOffscreenSurface surface;
    surface.setFormat(format);
    surface.create();
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3) ||
        !context.makeCurrent(&surface)) {
        return std::nullopt;
    }
    const QString name =
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    return Graphics{format, name.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader"))};
}

/// Drives Qt3D's engine by hand. Left to itself, it would run its jobs sixty times a second.
///
/// Antialiasing doubles the cost of a frame on software OpenGL, so there a movement is drawn
/// without it, and drawn again with it once it rests.
class Qt3DRenderer : public QObject, public Renderer {
public:
    Qt3DRenderer(const Graphics& graphics, Callbacks callbacks)
        : callbacks_(std::move(callbacks)), inSoftware_(graphics.inSoftware) {
        window_->setSurfaceType(QSurface::OpenGLSurface);
        window_->setFormat(graphics.format);
        window_->installEventFilter(this);
        auto* settings = new Qt3DRender::QRenderSettings;
        settings->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(graph_.root());
        root_->addComponent(settings);
        addScreenQuad(root_.data(), effects_.grid);
        addScreenQuad(root_.data(), effects_.resolve);
        addScreenQuad(root_.data(), effects_.outline);
        timer_.setObjectName("frame timer");
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, [this] { turn(); });
        restTimer_.setSingleShot(true);
        connect(&restTimer_, &QTimer::timeout, this, [this] {
            if (rough_) {
                requestFrame();
            }
        });
    }

    ~Qt3DRenderer() override {
        if (engine_) {
            engine_->setRootEntity({});
        }
    }

    QWindow* window() override { return window_; }

    void requestFrame() override {
        stale_ = true;
        turnsLeft_ = turnsToSettle;
        timer_.start(0);
    }

    void show(const Frame& frame) override {
        surfaces_.show(frame);
        cages_.show(frame);
        ghosts_.show(frame);
        overlay_.show(frame);
        graph_.show(frame, surfaces_.hasOutlines(), surfaces_.hasCurves());
    }

    QImage capture() override {
        restTimer_.stop();
        requestFrame();
        while (turnsLeft_ > 0) {
            turn();
        }
        if (!window_->isExposed()) {
            return {};
        }
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph_.requestCapture());
        for (int i = 0; i < 4 * turnsToSettle && !reply->isComplete(); ++i) {
            engine_->processFrame();
        }
        return reply->image().convertToFormat(QImage::Format_RGB32);
    }

    std::size_t uploadCount() const override { return surfaces_.uploadCount(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
            graph_.invalidate();
            requestFrame();
        }
        return false;
    }

private:
    void start() {
        engine_ = std::make_unique<Qt3DCore::QAspectEngine>();
        engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_->registerAspect(new Qt3DCore::QCoreAspect);
        engine_->registerAspect(new Qt3DRender::QRenderAspect);
        engine_->setRootEntity(root_);
    }

    void turn() {
        if (!window_->isExposed()) {
            turnsLeft_ = 0;
            return;
        }
        const bool isNew = std::exchange(stale_, false);
        const bool isMovement = isNew && restTimer_.isActive();
        const auto began = std::chrono::steady_clock::now();
        if (isNew) {
            rough_ = inSoftware_ && isMovement;
            callbacks_.prepare();
            graph_.setAntialiased(!rough_);
        }
        if (!engine_) {
            start();
        }
        engine_->processFrame();
        if (isNew) {
            restTimer_.start(restInterval);
        }
        if (isMovement) {
            const auto took = std::chrono::steady_clock::now() - began;
            callbacks_.timed(std::chrono::duration<double, std::milli>(took).count());
        }
        if (--turnsLeft_ > 0) {
            timer_.start(1);
        }
    }

    Callbacks callbacks_;
    bool inSoftware_;
    QWindow* window_ = new QWindow;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntityPtr root_{new Qt3DCore::QEntity};
    Effects effects_{root_.data()};
    FrameGraph graph_{window_};
    SurfaceLayer surfaces_{root_.data(), effects_};
    CageLayer cages_{root_.data(), effects_};
    GhostLayer ghosts_{root_.data(), effects_};
    OverlayLayer overlay_{root_.data(), effects_};
    QTimer timer_;
    QTimer restTimer_;
    bool rough_ = false;
    int turnsLeft_ = 0;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Renderer> Renderer::create(Callbacks callbacks) {
    const std::optional<Graphics> graphics = probeGraphics();
    if (!graphics) {
        return nullptr;
    }
    // Under the default renderer, RHI, an OpenGL technique draws nothing.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(graphics->format);
    return std::make_unique<Qt3DRenderer>(*graphics, std::move(callbacks));
}

}  // namespace formwright
