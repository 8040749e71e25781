#include "widgets/panels/viewport_panel.h"

#include <QApplication>
#include <QMouseEvent>
#include <QVBoxLayout>

#include "widgets/fields/labels.h"
#include "widgets/tools/handle_tool.h"

namespace formwright {
namespace {

constexpr double wheelNotch = 120;

Pointer pointerOf(const QEvent* event) {
    const auto* mouse = static_cast<const QMouseEvent*>(event);
    return {mouse->position(), mouse->button(), mouse->modifiers()};
}

}  // namespace

ViewportPanel::ViewportPanel(Editor& editor, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      controller_(editor, std::make_unique<HandleTool>(editor)),
      renderer_(Renderer::create(
          {[this] { prepareFrame(); },
           [&editor](double milliseconds) { editor.recordFrame(milliseconds); }})) {
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 180);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    if (!renderer_) {
        QLabel* label = plainLabel(tr("The viewport needs OpenGL 3.3, which this display does not "
                                      "offer.\nYou can still change settings, save and export."),
                                   "dim");
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
        return;
    }
    // The keyboard stays with this widget, so that shortcuts and focus work as they do elsewhere.
    QWindow* window = renderer_->window();
    window->setFlag(Qt::WindowDoesNotAcceptFocus);
    layout->addWidget(createWindowContainer(window));
    window->installEventFilter(this);

    const auto redraw = [this] { renderer_->requestFrame(); };
    connect(&editor, &Editor::changed, this, redraw);
    connect(&editor, &Editor::viewChanged, this, redraw);
    connect(&controller_, &ViewportController::gestureChanged, this,
            &ViewportPanel::onGestureChanged);
}

ViewportPanel::~ViewportPanel() {
    disconnect(&editor_, nullptr, this, nullptr);
    controller_.cancel();
    if (renderer_) {
        renderer_->window()->removeEventFilter(this);
    }
}

void ViewportPanel::resizeEvent(QResizeEvent* /*event*/) {
    editor_.views().resize(size());
    emit editor_.viewChanged();
}

void ViewportPanel::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        showsFocus_ = true;
        emit editor_.viewChanged();
    }
}

void ViewportPanel::focusOutEvent(QFocusEvent* /*event*/) {
    if (std::exchange(showsFocus_, false)) {
        emit editor_.viewChanged();
    }
}

void ViewportPanel::prepareFrame() {
    const double pixelRatio = renderer_->window()->devicePixelRatio();
    const EditorSettings& settings = editor_.settings();
    Overlay overlay(pixelRatio);
    if (!settings.posing) {
        controller_.draw(overlay);
    }
    if (showsFocus_ && !settings.posing) {
        overlay.clipTo(rect());
        overlay.fill(QRect(0, 0, width(), 2), theme().accent);
    }
    renderer_->show(
        {editor_.display(), editor_.images(), editor_.views(), overlay, theme(), settings.shading,
         settings.posing ? ObjectId::None : controller_.hoveredObject(),
         settings.showGrid ? std::optional(settings.gridBase()) : std::nullopt, pixelRatio});
}

void ViewportPanel::onGestureChanged() {
    if (std::exchange(filtersKeys_, controller_.isInGesture()) == filtersKeys_) {
        return;
    }
    filtersKeys_ ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
}

bool ViewportPanel::eventFilter(QObject* watched, QEvent* event) {
    if (controller_.isInGesture() && handleGestureKey(event)) {
        return true;
    }
    return watched == renderer_->window() && handleWindowEvent(event);
}

/// During a gesture every key is its own, and a click elsewhere or leaving the program cancels it.
bool ViewportPanel::handleGestureKey(QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::ApplicationDeactivate) {
        controller_.cancel();
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool pressed = event->type() == QEvent::KeyPress;
    if (key->key() == Qt::Key_Control) {
        controller_.modifiersChanged(key->modifiers().setFlag(Qt::ControlModifier, pressed));
    } else if (pressed) {
        controller_.key({key->key(), key->text(), key->modifiers()});
    }
    return true;
}

bool ViewportPanel::handleWindowEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        activateWindow();
        setFocus(Qt::MouseFocusReason);
        showsFocus_ = false;
        controller_.press(pointerOf(event));
        return true;
    case QEvent::MouseButtonDblClick:
        controller_.doubleClick(pointerOf(event));
        return true;
    case QEvent::MouseMove:
        controller_.move(pointerOf(event));
        return true;
    case QEvent::MouseButtonRelease:
        controller_.release(pointerOf(event));
        return true;
    case QEvent::Leave:
        controller_.leave();
        return false;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        controller_.scroll({wheel->position(), Qt::NoButton, wheel->modifiers()},
                           QPointF(wheel->angleDelta()) / wheelNotch);
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            controller_.zoom(pinch->position(), std::exp(-pinch->value()));
        }
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        return QCoreApplication::sendEvent(window()->windowHandle(), event);
    default:
        return false;
    }
}

}  // namespace formwright
