#pragma once

#include <QAction>
#include <QKeySequence>
#include <QObject>
#include <QStringList>
#include <deque>
#include <functional>
#include <map>

class QMenu;
class QMenuBar;

namespace formwright {

/// One thing that the user can ask for. Menus, the toolbar, the command palette and the list of
/// shortcuts are all made from these.
struct Action {
    QString id;
    QString text;  ///< With & before its mnemonic.
    QString icon{};
    QString keys{};  ///< Such as "Ctrl+Shift+Z; Ctrl+Y". Menus show the first.
    std::function<void()> run{};
    std::function<bool()> enabled{};  ///< Empty means always.
    std::function<bool()> checked{};  ///< Empty means that it is no toggle.

    /// Its shortcuts work only while the viewport has the keyboard, because panels need them.
    bool viewportOnly = false;

    /// The id of an action whose keys it takes while it is enabled, in place of its own.
    QString overrides{};

    QStringList menu{};   ///< Titles, from the menu bar down. The registry sets it.
    int section = 0;      ///< A line parts actions of different sections. The registry sets it.
    QString usualKeys{};  ///< Those from before the user chose any. The registry sets it.

    QList<QKeySequence> shortcuts() const;
    QList<QKeySequence> usualShortcuts() const;
    QString plainText() const;
    QString menuText() const;
    QString shortcutText() const;
};

class ActionRegistry : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The actions that are added next go into a new section at the end of this menu.
    void startSection(const QStringList& menu);
    void add(Action action);

    const std::deque<Action>& all() const { return actions_; }
    QAction* at(const QString& id) const { return widgets_.at(id); }

    /// Also for the actions that override it.
    void setKeys(const QString& id, const QList<QKeySequence>& keys);

    /// The action that has these keys as its own, or null.
    const Action* ownerOf(const QKeySequence& keys) const;

    /// Whether they open a menu of the menu bar.
    bool opensMenu(const QKeySequence& keys) const;

    /// Asks every action again whether it is enabled and checked.
    void refresh();

    /// Makes the menus, and has the shortcuts work in the bar's window.
    void install(QMenuBar* bar, QWidget* viewport);

    /// After install().
    QMenu* menu(const QStringList& titles) const { return menus_.at(titles); }

    /// Appends actions by their ids. An empty id is a separator.
    void addTo(QWidget* widget, const QStringList& ids) const;

private:
    void showKeys(const Action& action);
    QMenu* menuFor(QMenuBar* bar, const QStringList& titles);

    std::deque<Action> actions_;
    std::map<QString, QAction*> widgets_;
    std::map<QStringList, QMenu*> menus_;
    QStringList currentMenu_;
    int sections_ = 0;
};

}  // namespace formwright
