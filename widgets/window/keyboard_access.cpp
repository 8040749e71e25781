#include "widgets/window/keyboard_access.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QToolButton>

namespace formwright {
namespace {

/// Null if it has none.
QWidget* firstStopIn(QWidget* area) {
    QList<QWidget*> widgets = area->findChildren<QWidget*>();
    widgets.prepend(area);
    const auto found = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0;
    });
    return found == widgets.end() ? nullptr : *found;
}

}  // namespace

KeyboardAccess::KeyboardAccess(QWidget* window) : window_(window) {
    qApp->installEventFilter(this);
}

void KeyboardAccess::setAreas(std::vector<QWidget*> areas) {
    areas_ = std::move(areas);
    for (const QWidget* area : areas_) {
        for (QToolButton* button : area->findChildren<QToolButton*>()) {
            button->setFocusPolicy(Qt::TabFocus);
        }
    }
}

void KeyboardAccess::focusNextArea(bool forward) {
    const QWidget* focused = window_->focusWidget();
    const auto present = std::ranges::find_if(areas_, [focused](const QWidget* area) {
        return area == focused || area->isAncestorOf(focused);
    });
    std::size_t index = present - areas_.begin();
    for (std::size_t tried = 0; tried < areas_.size(); ++tried) {
        index = (index + (forward ? 1 : areas_.size() - 1)) % areas_.size();
        if (QWidget* stop = firstStopIn(areas_[index])) {
            return stop->setFocus(Qt::TabFocusReason);
        }
    }
}

/// Space plays the timeline, unless the user has come to a button or a list by the keyboard.
bool KeyboardAccess::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason) {
            cameByKeyboard_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
    }
    if (event->type() == QEvent::ShortcutOverride && cameByKeyboard_ &&
        static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_Space) &&
        (qobject_cast<QAbstractButton*>(watched) || qobject_cast<QComboBox*>(watched))) {
        event->accept();
        return true;
    }
    return false;
}

}  // namespace formwright
