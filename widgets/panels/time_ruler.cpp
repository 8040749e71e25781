#include "widgets/panels/time_ruler.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "model/document/selected_values.h"
#include "model/scene/keyframes.h"

namespace formwright {
namespace {

constexpr double margin = 14;
constexpr double scaleHeight = 17;
constexpr double markerRadius = 5.5;

/// The least of 1, 2, 5, 10, 20... frames that is at least this many.
int roundStep(double least) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step >= least) {
                return step;
            }
        }
    }
}

bool isOwnKey(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Left || key == Qt::Key_Right ||
           key == Qt::Key_Escape;
}

}  // namespace

TimeRuler::TimeRuler(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), edit_(editor) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub. Drag a keyframe to move it, or right-click it for more."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(38);
    setMouseTracking(true);
    connect(&editor, &Editor::changed, this, &TimeRuler::refresh);
}

void TimeRuler::refresh() {
    periods_.refresh(editor_);
    keyframes_ =
        keyedFrames(editor_.scene(), animatedSelection(editor_.scene(), editor_.selection()));
    if (!drag_) {
        std::erase_if(chosen_, [this](int frame) { return !keyframes_.contains(frame); });
    }
    update();
}

double TimeRuler::xOf(double frame) const {
    const SceneSettings& range = editor_.scene().settings();
    return margin + (width() - 2 * margin) * (frame - range.firstFrame) /
                        (range.lastFrame - range.firstFrame);
}

PeriodBars::Scale TimeRuler::barScale() const {
    return {QRectF(2, scaleHeight + 1, width() - 2, height() - scaleHeight - 2), xOf(0),
            xOf(editor_.scene().settings().frameRate) - xOf(0)};
}

LiveEdit::Change TimeRuler::movingEnd(double x) const {
    return [this, id = editor_.selection().active(), end = *draggedEnd_,
            time = frameAt(x) / editor_.scene().settings().frameRate](const Scene& scene) {
        const Object* object = scene.find(id);
        if (!object || !object->kind || !object->kind->script()) {
            return scene;  // A key has changed the selection during the drag.
        }
        return withPeriodEndAt(scene, id, editor_.scriptReports().on(*object)->outline, end, time);
    };
}

int TimeRuler::frameAt(double x) const {
    const SceneSettings& range = editor_.scene().settings();
    const double along = std::clamp((x - margin) / std::max(width() - 2 * margin, 1.0), 0.0, 1.0);
    return static_cast<int>(std::lround(std::lerp(range.firstFrame, range.lastFrame, along)));
}

QPointF TimeRuler::markerAt(int frame) const {
    return {xOf(frame), (scaleHeight + height()) / 2};
}

std::optional<int> TimeRuler::keyframeAt(const QPointF& position) const {
    const auto away = [&](int frame) { return std::abs(xOf(frame) - position.x()); };
    const auto nearest = std::ranges::min_element(keyframes_, {}, away);
    const bool hit = nearest != keyframes_.end() && position.y() > scaleHeight &&
                     away(*nearest) <= markerRadius + 1;
    return hit ? std::optional(*nearest) : std::nullopt;
}

LiveEdit::Change TimeRuler::onSelection(const KeyEdit& edit) const {
    return [this, edit](const Scene& scene) {
        return edit(scene, animatedSelection(scene, editor_.selection()));
    };
}

LiveEdit::Change TimeRuler::moving(int offset) const {
    return onSelection([frames = chosen_, offset](const Scene& scene, auto values) {
        return withKeyframesMoved(scene, values, frames, offset);
    });
}

void TimeRuler::deleteChosen() {
    editor_.edit(tr("Delete Keyframes"),
                 onSelection([frames = chosen_](const Scene& scene, auto values) {
                     return withoutKeyframes(scene, values, frames);
                 }));
}

bool TimeRuler::event(QEvent* event) {
    // Del must never reach the object whose keyframes are shown.
    if (event->type() == QEvent::ShortcutOverride &&
        isOwnKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QStringList names = periods_.namesAt(help->pos(), barScale()); !names.isEmpty()) {
            QToolTip::showText(help->globalPos(), names.join(u'\n'), this);
            return true;
        }
    }
    return QWidget::event(event);
}

void TimeRuler::cancelDrag() {
    drag_.reset();
    draggedEnd_.reset();
    edit_.cancel();
}

void TimeRuler::mousePressEvent(QMouseEvent* event) {
    if (drag_ || draggedEnd_) {
        return cancelDrag();
    }
    const std::optional<int> keyframe = keyframeAt(event->position());
    if (!keyframe ||
        (!chosen_.contains(*keyframe) && !event->modifiers().testFlag(Qt::ShiftModifier))) {
        chosen_.clear();
    }
    if (keyframe) {
        chosen_.insert(*keyframe);
    }
    if (event->button() == Qt::RightButton && keyframe) {
        showMenu(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton && keyframe) {
        drag_ = Drag{frameAt(event->position().x())};
        editor_.document().setFrame(*keyframe);
    } else if (const auto end = periods_.endAt(event->position(), barScale());
               end && event->button() == Qt::LeftButton) {
        draggedEnd_ = end;
    } else if (event->button() == Qt::LeftButton) {
        editor_.set(&EditorSettings::scrubbing, true);
        mouseMoveEvent(event);
    }
    update();
}

void TimeRuler::mouseMoveEvent(QMouseEvent* event) {
    const int frame = frameAt(event->position().x());
    if (drag_) {
        const int offset = std::max(frame - drag_->from, -*chosen_.begin());
        if (std::exchange(drag_->offset, offset) != offset) {
            edit_.preview(tr("Move Keyframes"), moving(offset));
        }
    } else if (draggedEnd_) {
        edit_.preview(tr("Retime a Verb"), movingEnd(event->position().x()));
    } else if (editor_.settings().scrubbing) {
        editor_.document().setFrame(frame);
    } else {
        setCursor(periods_.endAt(event->position(), barScale()) ? Qt::SizeHorCursor
                                                                : Qt::ArrowCursor);
    }
}

void TimeRuler::mouseReleaseEvent(QMouseEvent* event) {
    editor_.set(&EditorSettings::scrubbing, false);
    if (draggedEnd_ && editor_.document().isInGesture()) {
        edit_.commit(tr("Retime a Verb"), movingEnd(event->position().x()));
    }
    draggedEnd_.reset();
    if (drag_) {
        edit_.commit(tr("Move Keyframes"), moving(drag_->offset));
        for (const int frame : std::exchange(chosen_, {})) {
            chosen_.insert(frame + drag_->offset);
        }
        drag_.reset();
        refresh();
    }
}

void TimeRuler::keyPressEvent(QKeyEvent* event) {
    if (!isOwnKey(event->key())) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        cancelDrag();
    } else if (drag_ || draggedEnd_) {
        return;
    } else if (event->key() == Qt::Key_Delete) {
        deleteChosen();
    } else {
        editor_.document().setFrame(editor_.document().frame() +
                                    (event->key() == Qt::Key_Left ? -1 : 1));
    }
}

void TimeRuler::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto values = animatedSelection(editor_.scene(), editor_.selection());
    for (const auto& [text, easing] :
         {std::pair(tr("&Smooth"), Easing::Smooth), std::pair(tr("&Linear"), Easing::Linear),
          std::pair(tr("&Hold"), Easing::Hold)}) {
        const auto ease = [frames = chosen_, easing](const Scene& scene, auto values) {
            return withEasing(scene, values, frames, easing);
        };
        QAction* action = menu->addAction(
            text, this, [this, ease] { editor_.edit(tr("Set Easing"), onSelection(ease)); });
        action->setCheckable(true);
        action->setChecked(ease(editor_.scene(), values) == editor_.scene());
    }
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, &TimeRuler::deleteChosen);
    menu->popup(globalPosition);
}

void TimeRuler::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(2, scaleHeight + 1, width() - 2, height() - scaleHeight - 2), 4,
                            4);
    paintScale(painter);
    periods_.paint(painter, barScale());
    paintPlayhead(painter);
    paintKeyframes(painter);
}

void TimeRuler::paintScale(QPainter& painter) const {
    const SceneSettings& range = editor_.scene().settings();
    const double framesPerPixel =
        (range.lastFrame - range.firstFrame) / std::max(width() - 2 * margin, 1.0);
    const int labelStep = roundStep(52 * framesPerPixel);
    const int tickStep = labelStep % 5 == 0 ? labelStep / 5 : 1;
    for (int frame = (range.firstFrame + tickStep - 1) / tickStep * tickStep;
         frame <= range.lastFrame; frame += tickStep) {
        const double x = std::round(xOf(frame)) + 0.5;
        const bool labelled = frame % labelStep == 0;
        painter.setPen(withAlpha(theme().dimText, labelled ? 0.45 : 0.2));
        painter.drawLine(QPointF(x, scaleHeight + 1),
                         QPointF(x, labelled ? height() - 1 : scaleHeight + 5));
        if (labelled) {
            painter.setPen(theme().dimText);
            painter.drawText(QRectF(x - 30, 0, 60, scaleHeight), Qt::AlignCenter,
                             QString::number(frame));
        }
    }
}

void TimeRuler::paintPlayhead(QPainter& painter) const {
    const QString text = QString::number(editor_.document().frame());
    const double x = std::clamp(xOf(editor_.document().frame()), 0.0, 1.0 * width());
    const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0 + 6;
    const QRectF plate(std::clamp(x - half, 0.0, std::max(width() - 2 * half, 0.0)), 1, 2 * half,
                       scaleHeight - 2);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawLine(QPointF(x, scaleHeight - 2), QPointF(x, height() - 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(theme().accentText);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void TimeRuler::paintKeyframes(QPainter& painter) const {
    painter.setPen(QPen(theme().window, 1));
    for (const int frame : keyframes_) {
        const QPointF centre = markerAt(frame);
        const QPointF across(markerRadius, 0);
        const QPointF down(0, markerRadius);
        painter.setBrush(chosen_.contains(frame - (drag_ ? drag_->offset : 0)) ? theme().selected
                                                                               : theme().text);
        painter.drawPolygon(
            QPolygonF({centre - across, centre - down, centre + across, centre + down}));
    }
}

}  // namespace formwright
