#include "widgets/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QStackedWidget>
#include <QVBoxLayout>

#include "geometry/core/parallel.h"
#include "widgets/actions/point_actions.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/fields/labels.h"
#include "widgets/panels/command_palette.h"
#include "widgets/panels/controls_dialog.h"
#include "widgets/panels/manual.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/start_page.h"
#include "widgets/panels/status_bar.h"
#include "widgets/panels/timeline.h"
#include "widgets/panels/viewport_panel.h"
#include "widgets/preferences/preferences_dialog.h"
#include "widgets/preferences/shortcuts.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"
#include "widgets/window/city_bar.h"
#include "widgets/window/crawl_bar.h"
#include "widgets/window/file_dialogs.h"
#include "widgets/window/panels.h"
#include "widgets/window/recent_files.h"
#include "widgets/window/sculpt_bars.h"
#include "widgets/window/tool_bar.h"
#include "widgets/window/view_recorder.h"

namespace formwright {
namespace {

QStringList localFilesIn(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

}  // namespace

MainWindow::MainWindow() {
    applyTheme(preferences_.isDark());
    setWindowIcon(icon("formwright"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    viewport_ = new ViewportPanel(editor_);
    addCentre();
    addPanels(*this, layout_, editor_);
    auto* outliner = findChild<Outliner*>();
    connect(outliner, &QWidget::customContextMenuRequested, this,
            [this, outliner](const QPoint& position) {
                showContextMenu(outliner->mapToGlobal(position));
            });
    addActions();
    QToolBar* toolBar = makeToolBar(actions_, editor_);
    QWidget* sculptOptions = makeSculptOptionBar(actions_, editor_);
    QWidget* crawlBar = makeCrawlBar(actions_, editor_);
    QWidget* cityBar = makeCityBar(actions_, editor_);
    QWidget* sculptTools = makeSculptToolBar(actions_, editor_);
    QWidget* sliceBar = makeSliceBar(actions_, editor_);
    addToolBar(toolBar);
    stage_->addWidget(sculptOptions, 0, 0, 1, 2);
    stage_->addWidget(crawlBar, 0, 0, 1, 2);
    stage_->addWidget(cityBar, 0, 0, 1, 2);
    stage_->addWidget(sculptTools, 1, 0, 2, 1);
    stage_->addWidget(sliceBar, 2, 1);
    std::vector<QWidget*> areas{findChild<NoticeBar*>(), startPage_, viewport_};
    areas.insert(areas.end(), layout_.panels().begin(), layout_.panels().end());
    areas.insert(areas.end(),
                 {statusBar(), toolBar, sculptOptions, crawlBar, cityBar, sculptTools, sliceBar});
    keyboard_.setAreas(areas);

    connect(&editor_.document(), &Document::changed, this, &MainWindow::onDocumentChanged);
    onDocumentChanged({});
    applyPreferences();
    layout_.restore();
    showStartPage(true);
}

MainWindow::~MainWindow() {
    // The panels refer to the editor, which would otherwise go before them.
    disconnect(&editor_, nullptr, nullptr, nullptr);
    disconnect(&editor_.document(), nullptr, nullptr, nullptr);
    disconnect(&editor_.document().history(), nullptr, &actions_, nullptr);
    disconnect(&viewport_->controller(), nullptr, this, nullptr);
    delete takeCentralWidget();
    qDeleteAll(layout_.panels());
}

void MainWindow::addCentre() {
    startPage_ = new StartPage;
    connect(startPage_, &StartPage::newRequested, &files_, &FileController::newScene);
    connect(startPage_, &StartPage::openRequested, &files_, &FileController::chooseAndOpen);
    connect(startPage_, &StartPage::fileChosen, &files_, &FileController::open);
    pages_ = new QStackedWidget;
    pages_->addWidget(startPage_);
    stage_ = new QGridLayout(pages_->widget(pages_->addWidget(new QWidget)));
    stage_->setContentsMargins(0, 0, 0, 0);
    stage_->setSpacing(0);
    stage_->addWidget(viewport_, 1, 1);
    stage_->setRowStretch(1, 1);
    stage_->setColumnStretch(1, 1);
    stage_->parentWidget()->setFocusProxy(viewport_);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(new NoticeBar(editor_));
    column->addWidget(pages_, 1);
    setCentralWidget(centre);

    auto* status = new StatusBar(editor_);
    setStatusBar(status);
    ViewportController& controller = viewport_->controller();
    const auto showHint = [this, status, &controller] {
        status->setHint(pages_->currentWidget() != startPage_ ? controller.hint() : QString());
    };
    connect(&editor_, &Editor::changed, this, showHint);
    connect(pages_, &QStackedWidget::currentChanged, &controller, showHint);
    connect(&controller, &ViewportController::gestureChanged, this, showHint);
    connect(
        &controller, &ViewportController::contextMenuRequested, this,
        [this](const QPointF& pixel) { showContextMenu(viewport_->mapToGlobal(pixel.toPoint())); },
        Qt::QueuedConnection);
}

void MainWindow::addActions() {
    addFileActions(actions_, editor_, files_);
    addPictureActions();
    actions_.startSection({tr("&File")});
    actions_.add({"quit", tr("&Quit"), "", "Ctrl+Q", [this] { close(); }});
    addEditActions(actions_, editor_);
    actions_.startSection({tr("&Edit")});
    actions_.add({"preferences", tr("Pre&ferences…"), "", "Ctrl+,", [this] { showPreferences(); }});
    addKindActions(actions_, editor_);
    addToolActions(actions_, editor_, viewport_->controller());
    addCrackActions(actions_, editor_, viewport_->controller(), this);
    addCrawlActions(actions_, editor_, viewport_->controller());
    addCityActions(actions_, editor_, viewport_->controller());
    addPointActions(actions_, editor_, this);
    addSculptActions(actions_, editor_, viewport_->controller(), this);
    addTimeActions(actions_, editor_, playback_);
    addViewActions(actions_, editor_);
    addWindowActions();
    addHelpActions();
    actions_.install(menuBar(), viewport_);
    restoreShortcuts(actions_);
    actions_.addTo(findChild<Outliner*>(), {"edit-points"});
    findChild<Timeline*>()->addButtons(actions_);
    addRecentMenu();
    connect(&editor_, &Editor::changed, this, [this, tool = ToolMode::Handles]() mutable {
        if (std::exchange(tool, editor_.settings().tool) != editor_.settings().tool) {
            showStartPage(false);
        }
    });
    connect(&editor_, &Editor::changed, &actions_, &ActionRegistry::refresh);
}

void MainWindow::addWindowActions() {
    const QStringList menu{tr("&Window")};
    actions_.startSection(menu);
    for (QDockWidget* dock : layout_.panels()) {
        actions_.add({.id = dock->objectName(),
                      .text = dock->windowTitle(),
                      .run = [dock] { dock->setVisible(dock->isHidden()); },
                      .checked = [dock] { return !dock->isHidden(); }});
    }
    actions_.add({"reset-layout", tr("&Reset the Layout"), "", "", [this] { layout_.reset(); }});

    actions_.startSection(menu);
    actions_.add(
        {"next-panel", tr("&Next Panel"), "", "F6", [this] { keyboard_.focusNextArea(true); }});
    actions_.add({"previous-panel", tr("&Previous Panel"), "", "Shift+F6",
                  [this] { keyboard_.focusNextArea(false); }});

    actions_.startSection(menu);
    for (const bool dark : {true, false}) {
        const auto choose = [this, dark] {
            preferences_.set("theme", std::string(dark ? "dark" : "light"));
            applyPreferences();
        };
        actions_.add({.id = dark ? "dark-theme" : "light-theme",
                      .text = dark ? tr("&Dark Theme") : tr("&Light Theme"),
                      .run = choose,
                      .checked = [dark] { return theme().isDark == dark; }});
    }

    actions_.startSection(menu);
    actions_.add({.id = "start-page",
                  .text = tr("&Start Page"),
                  .icon = "home",
                  .run = [this] { showStartPage(pages_->currentWidget() != startPage_); },
                  .checked = [this] { return pages_->currentWidget() == startPage_; }});
}

void MainWindow::addHelpActions() {
    auto* palette = new CommandPalette(actions_, this);
    const auto about = [this] {
        QMessageBox::about(
            this, tr("About Formwright"),
            tr("Formwright %1\nAn editor for procedural geometry.\n\nFree software under "
               "the GNU General Public License, version 3 or later.")
                .arg(QApplication::applicationVersion()));
    };
    actions_.startSection({tr("&Help")});
    actions_.add({"manual", tr("&Manual"), "information", "F1", [this] { showManual(); }});
    actions_.add({"commands", tr("&Find a Command…"), "search", "Ctrl+K; Ctrl+Shift+P",
                  [palette] { palette->open(); }});
    actions_.add({"controls", tr("&Keyboard and Mouse"), "keyboard", "?",
                  [this] { showControls(actions_, editor_.settings().navigation, this); }});
    actions_.add({"about", tr("&About Formwright"), "", "", about});
}

void MainWindow::addPictureActions() {
    auto* recorder = new ViewRecorder(editor_, *viewport_);
    recorder->setParent(viewport_);
    const auto canRecord = [recorder] { return recorder->canRecord(); };
    actions_.startSection({tr("&File")});
    actions_.add({"save-view", tr("Save the &View as an Image…"), "image", "F12",
                  [recorder] { recorder->chooseAndSaveView(); }, canRecord});
    actions_.add({"save-timeline", tr("Save the &Timeline as Images…"), "", "Ctrl+F12",
                  [recorder] { recorder->chooseAndSaveTimeline(); }, canRecord});
}

void MainWindow::showPreferences() {
    auto* dialog = new PreferencesDialog(preferences_, actions_, this);
    connect(dialog, &PreferencesDialog::changed, this, &MainWindow::applyPreferences);
    dialog->open();
}

void MainWindow::applyPreferences() {
    if (theme().isDark != preferences_.isDark()) {
        applyTheme(preferences_.isDark());
        emit editor_.changed();
    }
    editor_.set(&EditorSettings::navigation, preferences_.navigation());
    editor_.document().setUndoMemory(preferences_.undoBytes());
    files_.autosave().setInterval(preferences_.autosaveInterval());
    setThreadLimit(preferences_.threads());
}

void MainWindow::showManual() {
    auto* manual = findChild<Manual*>() ? findChild<Manual*>() : new Manual(this);
    const Object* active = editor_.activeObject();
    if (!active || !active->kind || !manual->showPage(toQString(active->kind->manual))) {
        manual->showPage("editor.md");
    }
    manual->activateWindow();
}

void MainWindow::addRecentMenu() {
    QMenu* file = actions_.menu({tr("&File")});
    auto* recent = new QMenu(tr("Open &Recent"), file);
    recent->setObjectName("recent");
    file->insertMenu(file->actions().at(file->actions().indexOf(actions_.at("open")) + 1), recent);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(QString(path).replace(u'&', "&&"), this,
                              [this, path] { files_.open(path); });
        }
        recent->addSeparator();
        recent->addAction(tr("&Clear"), this, clearRecentFiles)
            ->setEnabled(!recentFiles().isEmpty());
    });
}

void MainWindow::showContextMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addMenu(actions_.menu({tr("&Add")}));
    const Object* active = editor_.activeObject();
    if (active && active->kind && !active->kind->points.commands.empty()) {
        menu->addMenu(actions_.menu({translated(active->kind->points.menu)}));
    }
    if (editor_.settings().tool == ToolMode::Sculpt) {
        menu->addMenu(actions_.menu({tr("V&oxels"), tr("Sele&ction")}));
        menu->addMenu(actions_.menu({tr("V&oxels"), tr("&Filter")}));
    }
    actions_.addTo(menu, {"", "cut", "copy", "paste", "duplicate", "delete", "rename", "", "hide",
                          "lock", "", "frame-selection", "export-selection"});
    menu->popup(globalPosition);
}

void MainWindow::showStartPage(bool shown) {
    if (shown) {
        startPage_->setRecentFiles(recentFiles());
    }
    layout_.setSuspended(shown);
    pages_->setCurrentWidget(shown ? startPage_ : stage_->parentWidget());
    pages_->currentWidget()->setFocus();
    actions_.refresh();
}

void MainWindow::onDocumentChanged(Document::Changes what) {
    const Document& document = editor_.document();
    setWindowTitle(tr("%1[*] — Formwright").arg(titleOf(document.file()).replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
    if (what & Document::SceneChanged && pages_->currentWidget() == startPage_) {
        showStartPage(false);
    }
}

QImage MainWindow::picture() {
    const bool drawn = viewport_->renderer() && viewport_->isVisible();
    const QImage view = drawn ? viewport_->renderer()->capture() : QImage();
    QImage image = grab().toImage();
    QPainter painter(&image);
    painter.drawImage(QRect(viewport_->mapTo(this, QPoint()), viewport_->size()), view);
    return image;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayClose_) {
        layout_.store();
        return;
    }
    event->ignore();
    viewport_->controller().cancel();
    if (files_.isExporting() &&
        QMessageBox::question(this, tr("Export Under Way"), tr("Stop the export and close?")) !=
            QMessageBox::Yes) {
        return;
    }
    files_.whenSafe([this] {
        mayClose_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.drop(localFilesIn(event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace formwright
