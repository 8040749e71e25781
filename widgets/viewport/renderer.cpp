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
#include "widgets/viewport/overlay_layer.h"
#include "widgets/viewport/surface_layer.h"

namespace formwright {
namespace {

/// A new shader, texture or node takes Qt3D a few turns to show. A turn in which nothing has
/// changed draws nothing.
constexpr int turnsToSettle = 4;

/// Nothing if no such context can be made.
std::optional<QSurfaceFormat> chooseFormat(bool alwaysAntialias) {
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
    const bool inSoftware = name.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader"));
    format.setSamples(inSoftware && !alwaysAntialias ? 0 : 4);
    return format;
}

/// Drives Qt3D's engine by hand. Left to itself, it would run its jobs sixty times a second.
class Qt3DRenderer : public QObject, public Renderer {
public:
    Qt3DRenderer(const QSurfaceFormat& format, std::function<void()> prepare)
        : prepare_(std::move(prepare)) {
        window_->setSurfaceType(QSurface::OpenGLSurface);
        window_->setFormat(format);
        window_->installEventFilter(this);
        auto* settings = new Qt3DRender::QRenderSettings;
        settings->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(graph_.root());
        root_->addComponent(settings);
        addScreenQuad(root_.data(), effects_.grid);
        addScreenQuad(root_.data(), effects_.outline);
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, [this] { turn(); });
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
        overlay_.show(frame);
        graph_.show(frame, surfaces_.hasOutlines());
    }

    QImage capture() override {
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
        if (std::exchange(stale_, false)) {
            prepare_();
        }
        if (!engine_) {
            start();
        }
        engine_->processFrame();
        if (--turnsLeft_ > 0) {
            timer_.start(1);
        }
    }

    std::function<void()> prepare_;
    QWindow* window_ = new QWindow;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntityPtr root_{new Qt3DCore::QEntity};
    Effects effects_{root_.data()};
    FrameGraph graph_{window_};
    SurfaceLayer surfaces_{root_.data(), effects_};
    CageLayer cages_{root_.data(), effects_};
    OverlayLayer overlay_{root_.data(), effects_};
    QTimer timer_;
    int turnsLeft_ = 0;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Renderer> Renderer::create(std::function<void()> prepare, bool alwaysAntialias) {
    const std::optional<QSurfaceFormat> format = chooseFormat(alwaysAntialias);
    if (!format) {
        return nullptr;
    }
    // Under the default renderer, RHI, an OpenGL technique draws nothing.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(*format);
    return std::make_unique<Qt3DRenderer>(*format, std::move(prepare));
}

}  // namespace formwright
