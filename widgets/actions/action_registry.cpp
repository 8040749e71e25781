#include "widgets/actions/action_registry.h"

#include <QMenu>
#include <QMenuBar>

#include "widgets/fields/typing.h"
#include "widgets/style/icons.h"

namespace formwright {

QList<QKeySequence> Action::shortcuts() const {
    return keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys);
}

QString Action::plainText() const {
    return QString(text).remove(u'&');
}

QString Action::menuText() const {
    return menu.join(" › ").remove(u'&');
}

QString Action::shortcutText() const {
    return shortcuts().value(0).toString(QKeySequence::NativeText);
}

void ActionRegistry::startSection(const QStringList& menu) {
    currentMenu_ = menu;
    ++sections_;
}

void ActionRegistry::add(Action action) {
    action.menu = currentMenu_;
    action.section = sections_;
    for (Action& earlier : actions_) {
        if (action.overrides == earlier.id) {
            action.keys = earlier.keys;
        } else if (earlier.overrides == action.id) {
            earlier.keys = action.keys;
            at(earlier.id)->setShortcuts(action.shortcuts());
        }
    }
    auto* widget = widgets_[action.id] = new QAction(action.text, this);
    widget->setObjectName(action.id);
    widget->setShortcuts(action.shortcuts());
    widget->setCheckable(action.checked != nullptr);
    if (!action.icon.isEmpty()) {
        widget->setIcon(icon(action.icon));
    }
    if (!action.keys.isEmpty()) {
        widget->setToolTip(tr("%1  (%2)").arg(action.plainText(), action.shortcutText()));
    }
    connect(widget, &QAction::triggered, this, [this, run = action.run] {
        finishTyping();
        run();
        refresh();
    });
    actions_.push_back(std::move(action));
}

void ActionRegistry::refresh() {
    std::map<QString, QList<QKeySequence>> keysLeft;
    for (const Action& action : actions_) {
        at(action.id)->setEnabled(!action.enabled || action.enabled());
        at(action.id)->setChecked(action.checked && action.checked());
        if (!action.overrides.isEmpty()) {
            const auto left = keysLeft.try_emplace(action.overrides, action.shortcuts()).first;
            if (at(action.id)->isEnabled()) {
                left->second.clear();
            }
        }
    }
    for (const auto& [id, keys] : keysLeft) {
        at(id)->setShortcuts(keys);
    }
}

void ActionRegistry::install(QMenuBar* bar, QWidget* viewport) {
    const Action* previous = nullptr;
    for (const Action& action : actions_) {
        // A submenu is parted from the plain entries around it, but not from other submenus.
        const bool sameTop = previous && previous->menu.front() == action.menu.front();
        if (sameTop && previous->section != action.section) {
            if (previous->menu == action.menu) {
                menuFor(bar, action.menu)->addSeparator();
            } else if (previous->menu.size() != action.menu.size()) {
                menuFor(bar, action.menu.first(1))->addSeparator();
            }
        }
        QAction* widget = at(action.id);
        menuFor(bar, action.menu)->addAction(widget);
        if (action.viewportOnly) {
            widget->setShortcutContext(Qt::WidgetShortcut);
            viewport->addAction(widget);
        }
        previous = &action;
    }
    refresh();
}

void ActionRegistry::addTo(QWidget* widget, const QStringList& ids) const {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(widget) : at(id);
        action->setSeparator(id.isEmpty());
        widget->addAction(action);
    }
}

QMenu* ActionRegistry::menuFor(QMenuBar* bar, const QStringList& titles) {
    if (!menus_.contains(titles)) {
        QMenu* made = titles.size() == 1
                          ? bar->addMenu(titles.back())
                          : menuFor(bar, titles.first(titles.size() - 1))->addMenu(titles.back());
        menus_[titles] = made;
    }
    return menus_[titles];
}

}  // namespace formwright
