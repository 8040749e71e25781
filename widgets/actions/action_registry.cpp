#include "widgets/actions/action_registry.h"

#include <QMenu>
#include <QMenuBar>

#include "widgets/fields/typing.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QList<QKeySequence> sequencesIn(const QString& keys) {
    return keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys);
}

}  // namespace

QList<QKeySequence> Action::shortcuts() const {
    return sequencesIn(keys);
}

QList<QKeySequence> Action::usualShortcuts() const {
    return sequencesIn(usualKeys);
}

QString Action::plainText() const {
    return withoutMnemonic(text);
}

QString Action::menuText() const {
    QStringList titles;
    std::ranges::transform(menu, std::back_inserter(titles), withoutMnemonic);
    return titles.join(" › ");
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
    action.usualKeys = action.keys;
    for (Action& earlier : actions_) {
        if (action.overrides == earlier.id) {
            action.keys = earlier.keys;
        } else if (earlier.overrides == action.id) {
            earlier.keys = action.keys;
            showKeys(earlier);
        }
    }
    auto* widget = widgets_[action.id] = new QAction(action.text, this);
    widget->setObjectName(action.id);
    widget->setIconText(action.plainText());
    showKeys(action);
    widget->setCheckable(action.checked != nullptr);
    if (!action.icon.isEmpty()) {
        widget->setIcon(icon(action.icon));
    }
    connect(widget, &QAction::triggered, this, [this, run = action.run] {
        finishTyping();
        run();
        refresh();
    });
    actions_.push_back(std::move(action));
}

void ActionRegistry::setKeys(const QString& id, const QList<QKeySequence>& keys) {
    for (Action& action : actions_) {
        if (action.id == id || action.overrides == id) {
            action.keys = QKeySequence::listToString(keys);
            showKeys(action);
        }
    }
    refresh();
}

const Action* ActionRegistry::ownerOf(const QKeySequence& keys) const {
    const auto found = std::ranges::find_if(actions_, [&keys](const Action& action) {
        return action.overrides.isEmpty() && action.shortcuts().contains(keys);
    });
    return found == actions_.end() ? nullptr : &*found;
}

bool ActionRegistry::opensMenu(const QKeySequence& keys) const {
    return std::ranges::any_of(actions_, [&keys](const Action& action) {
        return QKeySequence::mnemonic(action.menu.front()) == keys;
    });
}

void ActionRegistry::showKeys(const Action& action) {
    at(action.id)->setShortcuts(action.shortcuts());
    at(action.id)->setToolTip(action.keys.isEmpty()
                                  ? action.plainText()
                                  : tr("%1  (%2)").arg(action.plainText(), action.shortcutText()));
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
