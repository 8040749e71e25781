#pragma once

#include <QByteArray>
#include <QString>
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

private:
    QMainWindow& window_;
    std::vector<QDockWidget*> panels_;
    QByteArray usual_;
    QByteArray suspended_;  ///< The state from before, or empty.
};

}  // namespace formwright
