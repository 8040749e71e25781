#pragma once

#include <QByteArray>
#include <QString>
#include <map>
#include <vector>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace formwright {

/// The docked panels of a window, whose places last from one run to the next.
class PanelLayout {
public:
    explicit PanelLayout(QMainWindow& window) : window_(window) {}

    QDockWidget* add(const QString& id, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area);
    const std::vector<QDockWidget*>& panels() const { return panels_; }

    /// Takes the present layout as the usual one, and then applies the stored one.
    void restore();
    void store();
    void reset();

    /// Hides all for a while, as the start page does, and brings back those that were shown.
    void setSuspended(bool suspended);

    /// For a panel that comes when the scene first needs it, and goes when it no longer does.
    void setNeeded(QDockWidget* panel, bool isNeeded);

private:
    void applyNeeds();

    QMainWindow& window_;
    std::vector<QDockWidget*> panels_;
    std::map<QDockWidget*, bool> needs_;
    QByteArray usual_;
    QByteArray suspended_;  ///< The state from before, or empty.
};

}  // namespace formwright
