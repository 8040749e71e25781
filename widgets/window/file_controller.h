#pragma once

#include <QObject>
#include <functional>

#include "model/document/autosave.h"
#include "model/io/import.h"
#include "widgets/interaction/editor.h"
#include "widgets/window/file_dialogs.h"
#include "widgets/window/file_guard.h"

namespace formwright {

/// New, open, import, save, export and recovery. The reading and writing run in the background,
/// and nothing replaces the open scene until it has been read whole and the user agrees.
class FileController : public QObject {
    Q_OBJECT

public:
    enum class Scope { Shown, Selected };
    using Then = std::function<void()>;

    FileController(Editor& editor, QWidget* window);

    Autosave& autosave() { return autosave_; }

    void newScene();
    void chooseAndOpen();
    void open(const QString& path) { openWith(path, {}, {}); }

    /// The user is asked only `questions`, and only those that the file raises.
    void openWith(const QString& path, const ImportOptions& given, const Questions& questions);

    void chooseAndImport();
    void import(const QString& path);

    /// Opens a lone project, or a lone file on an empty scene. Imports anything else.
    void drop(const QStringList& paths);

    /// `then` runs only if the save succeeds.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void collect();

    /// Writes the current frame.
    void chooseAndExport(Scope scope);
    void chooseAndExportSequence();

    /// Runs `then` once there is no unsaved work to lose, or the user has given it up.
    void whenSafe(const Then& then);

    /// Shows a notice for each autosave that an editor left behind.
    void offerRecoveries();

    bool isExporting() const { return exporting_ && editor_.fileJobs().isBusy(); }

private:
    void receive(const QStringList& paths);
    void adoptUnitsOf(const QString& path, const ImportOptions& options);
    void write(const ExportTarget& target, const ExportRequest& request);
    void load(const QString& path, const ImportOptions& options, const QString& failure,
              const std::function<void(const LoadedFile&)>& use);
    void saveTo(const QString& path, const Then& then);
    void offer(const std::shared_ptr<Recovery>& recovery);
    void warn(const std::vector<Message>& warnings);
    std::function<void(const Message&)> reporter(const QString& failure);

    Editor& editor_;
    QWidget* window_;
    Autosave autosave_;
    FileGuard guard_;
    std::uint64_t generation_ = 0;  ///< Counts the documents that have been open.
    double mapUnitsPerMetre_ = 1;   ///< As this document's last map came in or went out.
    bool exporting_ = false;
};

}  // namespace formwright
