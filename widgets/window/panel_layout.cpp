#include "widgets/window/panel_layout.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

#include "widgets/fields/labels.h"

namespace formwright {
namespace {

constexpr const char* panelsKey = "layout/panels";
constexpr const char* windowKey = "layout/window";

}  // namespace

QDockWidget* PanelLayout::add(const QString& id, const QString& title, QWidget* content,
                              Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    QLabel* bar = plainLabel(title);
    bar->setObjectName("panelTitle");
    bar->setIndent(0);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(bar);
    dock->setWidget(content);
    QObject::connect(qApp, &QApplication::focusChanged, bar,
                     [bar, dock](QWidget* /*before*/, const QWidget* now) {
                         setStyleProperty(bar, "focused", dock->isAncestorOf(now));
                     });
    QObject::connect(content, &QWidget::windowTitleChanged, bar, &QLabel::setText);
    window_.addDockWidget(area, dock);
    return panels_.emplace_back(dock);
}

void PanelLayout::restore() {
    std::ranges::for_each(panels_, &QWidget::show);  // Or they would be saved as hidden.
    usual_ = window_.saveState();
    if (!window_.restoreGeometry(QSettings().value(windowKey).toByteArray())) {
        constexpr QSize roomForFrame(8, 48);
        window_.resize(
            QSize(1440, 900).boundedTo(window_.screen()->availableSize() - roomForFrame));
    }
    window_.restoreState(QSettings().value(panelsKey).toByteArray());
    applyNeeds();
}

void PanelLayout::store() {
    QSettings().setValue(windowKey, window_.saveGeometry());
    QSettings().setValue(panelsKey, suspended_.isEmpty() ? window_.saveState() : suspended_);
}

void PanelLayout::reset() {
    if (suspended_.isEmpty()) {
        window_.restoreState(usual_);
        applyNeeds();
    } else {
        suspended_ = usual_;
    }
}

void PanelLayout::setSuspended(bool suspended) {
    if (suspended && suspended_.isEmpty()) {
        suspended_ = window_.saveState();
        std::ranges::for_each(panels_, &QWidget::hide);
    } else if (!suspended && !suspended_.isEmpty()) {
        window_.restoreState(std::exchange(suspended_, {}));
        applyNeeds();
    }
}

void PanelLayout::setNeeded(QDockWidget* panel, bool isNeeded) {
    if (std::exchange(needs_[panel], isNeeded) != isNeeded && suspended_.isEmpty()) {
        applyNeeds();
    }
}

void PanelLayout::applyNeeds() {
    for (const auto& [panel, isNeeded] : needs_) {
        // Or it would share the height that its neighbours had.
        const bool needsRoom = isNeeded && panel->isHidden();
        panel->setVisible(isNeeded);
        if (needsRoom) {
            window_.resizeDocks({panel},
                                {std::min(panel->sizeHint().height(), window_.height() / 3)},
                                Qt::Vertical);
        }
    }
}

}  // namespace formwright
