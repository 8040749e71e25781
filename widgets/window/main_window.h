#pragma once

#include <QMainWindow>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"
#include "widgets/interaction/playback.h"
#include "widgets/preferences/preferences.h"
#include "widgets/window/file_controller.h"
#include "widgets/window/keyboard_access.h"
#include "widgets/window/panel_layout.h"

class QGridLayout;
class QStackedWidget;

namespace formwright {

class StartPage;
class ViewportPanel;

/// Puts the panels and menus together around one Editor.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Editor& editor() { return editor_; }
    FileController& files() { return files_; }
    const ActionRegistry& registry() const { return actions_; }
    ViewportPanel& viewport() { return *viewport_; }

    /// The whole window as it is now, with the viewport in it.
    QImage picture();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre();
    void addActions();
    void addWindowActions();
    void addHelpActions();
    void addRecentMenu();
    void addPictureActions();
    void showPreferences();
    void applyPreferences();
    void showManual();
    void showContextMenu(const QPoint& globalPosition);
    void showStartPage(bool shown);
    void onDocumentChanged(Document::Changes what);

    Preferences preferences_;
    Editor editor_;
    Playback playback_{editor_};
    FileController files_{editor_, this};
    ActionRegistry actions_;
    ViewportPanel* viewport_;
    StartPage* startPage_;
    QGridLayout* stage_ = nullptr;  ///< The viewport and the bars around it.
    QStackedWidget* pages_;
    PanelLayout layout_{*this};
    KeyboardAccess keyboard_{this};
    bool mayClose_ = false;
};

}  // namespace formwright
