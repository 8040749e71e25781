#include "widgets/preferences/shortcuts.h"

#include <QSettings>

#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr const char* group = "shortcuts";

QString settingFor(const Action& action) {
    return group + (u'/' + action.id);
}

void give(ActionRegistry& actions, const QString& id, const QList<QKeySequence>& keys) {
    for (const QKeySequence& key : keys) {
        if (const Action* owner = actions.ownerOf(key)) {
            QList<QKeySequence> left = owner->shortcuts();
            left.removeAll(key);
            actions.setKeys(owner->id, left);
        }
    }
    actions.setKeys(id, keys);
}

bool isUsual(const Action& action) {
    return action.shortcuts() == action.usualShortcuts();
}

}  // namespace

QString objectionTo(const ActionRegistry& actions, const QKeySequence& keys) {
    if (keys.count() != 1 || keys[0].key() == Qt::Key_unknown) {
        return tr("That is not one key, with or without Ctrl, Shift and Alt.");
    }
    return actions.opensMenu(keys)
               ? tr("%1 opens a menu.").arg(keys.toString(QKeySequence::NativeText))
               : QString();
}

void chooseShortcuts(ActionRegistry& actions, const QString& id, const QList<QKeySequence>& keys) {
    give(actions, id, keys);
    QSettings settings;
    for (const Action& action : actions.all()) {
        if (!action.overrides.isEmpty() || isUsual(action)) {
            settings.remove(settingFor(action));
        } else {
            settings.setValue(settingFor(action), action.keys);
        }
    }
}

void restoreShortcuts(ActionRegistry& actions) {
    const QSettings settings;
    for (const Action& action : actions.all()) {
        if (action.overrides.isEmpty() && settings.contains(settingFor(action))) {
            QList<QKeySequence> keys =
                QKeySequence::listFromString(settings.value(settingFor(action)).toString());
            keys.removeIf([&actions](const QKeySequence& key) {
                return !objectionTo(actions, key).isEmpty();
            });
            give(actions, action.id, keys);
        }
    }
}

void resetShortcuts(ActionRegistry& actions) {
    for (const Action& action : actions.all()) {
        if (action.overrides.isEmpty() && !isUsual(action)) {
            actions.setKeys(action.id, action.usualShortcuts());
        }
    }
    QSettings().remove(group);
}

}  // namespace formwright
