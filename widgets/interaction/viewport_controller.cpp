#include "widgets/interaction/viewport_controller.h"

#include "widgets/fields/numbers.h"
#include "widgets/interaction/flaws.h"
#include "widgets/interaction/navigation.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QString nameOf(const Camera& camera) {
    if (const auto axis = camera.alignedAxis()) {
        const std::array positive{tr("Side"), tr("Top"), tr("Front")};
        const std::array negative{tr("Left"), tr("Bottom"), tr("Back")};
        return (camera.back()[*axis] > 0 ? positive : negative)[*axis];
    }
    return camera.orthographic ? tr("Orthographic") : tr("Perspective");
}

}  // namespace

ViewportController::ViewportController(Editor& editor, std::unique_ptr<Tool> tool, QObject* parent)
    : QObject(parent), editor_(editor), firstTool_(std::move(tool)) {
    connect(&editor.document(), &Document::changed, this, [this](Document::Changes what) {
        if (what & Document::Replaced) {
            cancel();
        }
        if (what & Document::SceneChanged) {
            this->tool().hover(nullptr, pointer_);
        }
    });
}

void ViewportController::addTool(std::unique_ptr<Tool> tool, std::function<bool()> isActive) {
    otherTools_.push_back({std::move(tool), std::move(isActive)});
}

Tool& ViewportController::tool() const {
    const auto found =
        std::ranges::find_if(otherTools_, [](const OtherTool& other) { return other.isActive(); });
    return found == otherTools_.end() ? *firstTool_ : *found->tool;
}

void ViewportController::press(const Pointer& pointer) {
    pointer_ = pointer;
    if (!gesture_) {
        editor_.views().activateAt(pointer.position);
        begin(gestureFor(editor_.views().active(), pointer), pointer.button);
    } else if (pointer.button == Qt::RightButton) {
        cancel();
    } else if (gestureButton_ == Qt::NoButton) {
        finish();
    }
}

std::unique_ptr<Gesture> ViewportController::gestureFor(View& view, const Pointer& pointer) {
    const auto navigate = [this, &view, pointer](Navigation navigation) {
        return [=, this, &view] {
            return startNavigation(navigation, view, editor_.display(), pointer);
        };
    };
    const auto click = [this, pointer] {
        if (pointer.button == Qt::RightButton) {
            emit contextMenuRequested(pointer.position);
        }
    };
    if (const auto navigation =
            navigationFor(editor_.settings().navigation, pointer.button, pointer.modifiers)) {
        return std::make_unique<ClickOrDrag>(pointer, click, navigate(*navigation));
    }
    if (pointer.button == Qt::RightButton) {
        return std::make_unique<ClickOrDrag>(pointer, click,
                                             [] { return std::unique_ptr<Gesture>(); });
    }
    if (pointer.button != Qt::LeftButton) {
        return nullptr;
    }
    if (isOverAxisWidget(view, pointer.position)) {
        const auto look = [&view, end = axisEndAt(view, pointer.position)] {
            if (end) {
                lookFrom(view, *end);
            }
        };
        return std::make_unique<ClickOrDrag>(pointer, look, navigate(Navigation::Orbit));
    }
    return tool().press(view, pointer);
}

void ViewportController::doubleClick(const Pointer& pointer) {
    View& view = editor_.views().active();
    if (pointer.button == Qt::LeftButton && !pointer.modifiers &&
        !isOverAxisWidget(view, pointer.position)) {
        const Selection before = editor_.selection();
        tool().doubleClick(view, pointer);
        if (editor_.selection() != before) {
            cancel();  // Or the second press would end as a click, and select again.
        }
    }
}

void ViewportController::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (gesture_) {
        gesture_->move(pointer);
        tool().follow(pointer);
        emit editor_.viewChanged();
        emit gestureChanged();
    } else {
        hover();
    }
}

void ViewportController::release(const Pointer& pointer) {
    if (gesture_ && pointer.button == gestureButton_) {
        if (pointer.position != pointer_.position) {
            move(pointer);
        }
        finish();
    }
}

void ViewportController::leave() {
    if (!gesture_) {
        hoveredEnd_.reset();
        tool().hover(nullptr, pointer_);
        emit editor_.viewChanged();
    }
}

void ViewportController::scroll(const Pointer& pointer, const QPointF& notches) {
    constexpr double zoomPerNotch = 0.85;
    constexpr double pixelsPerNotch = 40;
    const Navigation navigation =
        navigationFor(editor_.settings().navigation, Qt::NoButton, pointer.modifiers)
            .value_or(Navigation::Zoom);
    if (gesture_ || navigation == Navigation::Zoom) {
        return zoom(pointer.position, std::pow(zoomPerNotch, notches.y()));
    }
    editor_.views().activateAt(pointer.position);
    const auto move =
        startNavigation(navigation, editor_.views().active(), editor_.display(), pointer);
    move->move({pointer.position + pixelsPerNotch * notches});
    move->finish();
    emit editor_.viewChanged();
}

void ViewportController::zoom(const QPointF& pixel, double factor) {
    if (gesture_) {
        gesture_->wheel(factor);
    } else {
        editor_.views().activateAt(pixel);
        zoomAt(editor_.views().active(), editor_.display(), pixel, factor);
    }
    emit editor_.viewChanged();
}

void ViewportController::key(const Key& key) {
    if (key.code == Qt::Key_Escape) {
        cancel();
    } else if (key.code == Qt::Key_Return || key.code == Qt::Key_Enter) {
        finish();
    } else {
        gesture_->key(key);
        emit editor_.viewChanged();
    }
}

void ViewportController::modifiersChanged(Qt::KeyboardModifiers modifiers) {
    move({pointer_.position, pointer_.button, modifiers});
}

void ViewportController::grab() {
    if (!gesture_) {
        begin(tool().grab(editor_.views().active(), {pointer_.position}), Qt::NoButton);
    }
}

void ViewportController::cancel() {
    if (gesture_) {
        begin(nullptr, Qt::NoButton);
    }
}

void ViewportController::begin(std::unique_ptr<Gesture> gesture, Qt::MouseButton button) {
    gesture_ = std::move(gesture);
    gestureButton_ = button;
    emit gestureChanged();
    emit editor_.viewChanged();
}

void ViewportController::finish() {
    std::exchange(gesture_, nullptr)->finish();
    hover();
    begin(nullptr, Qt::NoButton);
}

void ViewportController::hover() {
    const View* before = &editor_.views().active();
    editor_.views().activateAt(pointer_.position);
    const View& view = editor_.views().active();
    const auto end = axisEndAt(view, pointer_.position);
    const bool overWidget = isOverAxisWidget(view, pointer_.position);
    const bool toolChanged = tool().hover(overWidget ? nullptr : &view, pointer_);
    if (std::exchange(hoveredEnd_, end) != end || toolChanged || before != &view) {
        emit editor_.viewChanged();
    }
}

void ViewportController::draw(Overlay& overlay) const {
    const ViewSet& views = editor_.views();
    for (const View& view : views.shown()) {
        overlay.clipTo(view.rect);
        drawFlaws(editor_, view, overlay);
        tool().draw(view, overlay);
        drawAxisWidget(view, &view == &views.active() ? hoveredEnd_ : std::nullopt, overlay);
        drawCaption(view, overlay);
    }
    if (views.isFourWay()) {
        const QPoint middle = views.shown().back().rect.topLeft();
        overlay.clipTo({{0, 0}, views.size()});
        overlay.fill(QRect(middle.x() - 1, 0, 2, views.size().height()), theme().window);
        overlay.fill(QRect(0, middle.y() - 1, views.size().width(), 2), theme().window);
    }
    if (gesture_) {
        overlay.clipTo(views.active().rect);
        gesture_->draw(overlay);
    }
}

void ViewportController::drawCaption(const View& view, Overlay& overlay) const {
    const EditorSettings& settings = editor_.settings();
    QString text = nameOf(view.camera);
    if (settings.showGrid) {
        text = tr("%1  ·  grid %2").arg(text, formatLength(gridStep(view, settings.gridBase())));
    }
    const bool active = &view == &editor_.views().active();
    overlay.label(view.rect.topLeft() + QPointF(6, 8), text,
                  active ? theme().text : theme().dimText, withAlpha(theme().viewport, 0.7));
}

QString ViewportController::hint() const {
    const QString own = gesture_ ? gesture_->hint() : QString();
    return !own.isEmpty()
               ? own
               : tool().hint() + "   |   " + navigationHint(editor_.settings().navigation);
}

}  // namespace formwright
