#include "widgets/window/file_controller.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QMessageBox>

#include "model/io/export.h"
#include "model/io/links.h"
#include "model/io/project.h"
#include "widgets/fields/typing.h"
#include "widgets/tr.h"
#include "widgets/window/recent_files.h"

namespace formwright {
namespace {

constexpr qsizetype mostWarnings = 4;

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

/// A map out of an archive gives its own name to the document, and to the files made from that.
QString sourceOf(const QString& path, const ImportOptions& options) {
    return options.entry.empty() ? path
                                 : QFileInfo(path).dir().filePath(nameOf(toQString(options.entry)));
}

bool isExample(const QString& path) {
    return path.startsWith(u':');
}

}  // namespace

FileController::FileController(Editor& editor, QWidget* window)
    : editor_(editor),
      window_(window),
      autosave_(editor.document(), Autosave::defaultFolder(), {}),
      guard_(editor, window) {
    connect(&guard_, &FileGuard::reloadRequested, this,
            [this] { open(editor_.document().file().projectPath); });
    connect(&autosave_, &Autosave::failed, this, reporter(tr("Could not autosave")));
    connect(&editor.document(), &Document::changed, this, [this](Document::Changes what) {
        if (what & Document::Replaced) {
            ++generation_;
            mapUnitsPerMetre_ = 1;
        }
    });
    connect(&editor.fileJobs(), &JobQueue::changed, this, [this] { exporting_ = isExporting(); });
}

void FileController::newScene() {
    whenSafe([this] { editor_.document().replace({}, {}); });
}

void FileController::chooseAndOpen() {
    if (const QString path = askFileToOpen(window_, editor_.document().file()); !path.isEmpty()) {
        open(path);
    }
}

void FileController::openWith(const QString& path, const ImportOptions& given,
                              const Questions& questions) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const auto options = askImportOptions(window_, absolute, given, questions);
    if (!options) {
        return;
    }
    const auto adopt = [this, absolute, options,
                        stamp = FileStamp(absolute)](const LoadedFile& file) {
        if (!isExample(absolute) && FileStamp(absolute) != stamp &&
            !editor_.document().isModified()) {
            return openWith(absolute, *options,
                            {false, false});  // The user has just saved over it.
        }
        const bool savable = file.isProject && !isExample(absolute) && options->scale == 1;
        if (!isExample(absolute)) {
            addRecentFile(absolute);
        }
        guard_.open(file.scene,
                    savable ? DocumentFile{.projectPath = absolute}
                            : DocumentFile{.sourcePath = sourceOf(absolute, *options)},
                    absolute, stamp);
        adoptUnitsOf(absolute, *options);
        if (file.scene.objects().size() == 1) {
            editor_.document().select({.objects = allIds(file.scene)});
        }
        warn(file.warnings);
    };
    load(absolute, *options, tr("Could not open"), [this, adopt, absolute](const LoadedFile& file) {
        finishTyping();
        guard_.isUnedited(absolute) ? adopt(file) : whenSafe([adopt, file] { adopt(file); });
    });
}

void FileController::chooseAndImport() {
    for (const QString& path : askFilesToImport(window_, editor_.document().file())) {
        import(path);
    }
}

void FileController::import(const QString& path) {
    const auto options = askImportOptions(window_, path, {}, {});
    if (!options) {
        return;
    }
    load(path, *options, tr("Could not import"), [this, path, options](const LoadedFile& file) {
        editor_.add(tr("Import %1").arg(nameOf(path)),
                    [&file](const Scene& scene) { return merge(scene, file.scene); });
        editor_.present(editor_.selection().objects);
        adoptUnitsOf(path, *options);
        warn(file.warnings);
    });
}

void FileController::adoptUnitsOf(const QString& path, const ImportOptions& options) {
    if (usesMapUnits(path)) {
        editor_.useMapGrid(options.scale);
        mapUnitsPerMetre_ = 1 / options.scale;
    }
}

void FileController::drop(const QStringList& paths) {
    // A dialog within the drop would hold up the program that the files were dragged from.
    const bool asks = std::ranges::any_of(paths, usesMapUnits);
    QMetaObject::invokeMethod(
        this, [this, paths] { receive(paths); },
        asks ? Qt::QueuedConnection : Qt::DirectConnection);
}

void FileController::receive(const QStringList& paths) {
    const bool isProject = QFileInfo(paths.value(0)).suffix().toLower() == projectSuffix;
    if (paths.size() == 1 && (isProject || editor_.scene().empty())) {
        open(paths.front());
        return;
    }
    for (const QString& path : paths) {
        import(path);
    }
}

void FileController::load(const QString& path, const ImportOptions& options, const QString& failure,
                          const std::function<void(const LoadedFile&)>& use) {
    const auto work = [path, options, use](Context& context) -> JobQueue::Finish {
        const LoadedFile file = loadFile(path, options, context);
        context.checkStop();
        return [use, file] { use(file); };
    };
    editor_.fileJobs().add({tr("Reading %1").arg(nameOf(path)), work, reporter(failure)});
}

void FileController::save(const Then& then) {
    const QString path = editor_.document().file().projectPath;
    const auto answer = path.isEmpty() ? FileGuard::Answer::SaveElsewhere : guard_.maySave(path);
    if (answer == FileGuard::Answer::Save) {
        saveTo(path, then);
    } else if (answer == FileGuard::Answer::SaveElsewhere) {
        saveAs(then);
    }
}

void FileController::saveAs(const Then& then) {
    if (const QString path = askProjectPath(window_, editor_.document().file()); !path.isEmpty()) {
        saveTo(path, then);
    }
}

void FileController::saveTo(const QString& path, const Then& then) {
    const Scene scene = editor_.document().committedScene();
    const auto finish = [this, path, scene, then,
                         generation = generation_](const FileStamp& stamp) {
        addRecentFile(path);
        if (generation == generation_) {
            editor_.document().markSaved(scene, path);
            guard_.noteSave(scene, path, stamp);
        }
        emit editor_.reported(tr("Saved %1").arg(path));
        if (then) {
            then();
        }
    };
    const auto work = [path, scene, finish](Context& /*context*/) -> JobQueue::Finish {
        saveProject(scene, path);
        return std::bind_front(finish, FileStamp(path));
    };
    editor_.saveJobs().add(
        {tr("Saving %1").arg(nameOf(path)), work, reporter(tr("Could not save"))});
}

void FileController::collect() {
    const QString path = editor_.document().file().projectPath;
    if (path.isEmpty()) {
        saveAs([this] { collect(); });
        return;
    }
    const auto work = [this, path, scene = editor_.scene()](Context& context) -> JobQueue::Finish {
        return
            [this, copies = gatherLinks(scene, path, context), warnings = context.takeWarnings()] {
                editor_.edit(tr("Collect Linked Files"),
                             [&](const Scene& now) { return mapLinks(now, copies); });
                save([this, warnings] { warn(warnings); });
            };
    };
    editor_.fileJobs().add(
        {tr("Collecting files"), work, reporter(tr("Could not collect the files"))});
}

void FileController::chooseAndExport(Scope scope) {
    const QString title = scope == Scope::Selected ? tr("Export Selection") : tr("Export");
    const auto target = askExportPath(window_, title, editor_.document().file());
    if (!target) {
        return;
    }
    ExportOptions options{.time = editor_.document().time(), .scale = mapUnitsPerMetre_};
    if (scope == Scope::Selected) {
        options.only = editor_.selection().objects;
    }
    if (const auto request = askExportOptions(window_, title, *target->format, {options})) {
        write(*target, *request);
    }
}

void FileController::chooseAndExportSequence() {
    const QString title = tr("Export Sequence");
    const auto target = askSequencePath(window_, title, editor_.document().file());
    if (!target) {
        return;
    }
    const SceneSettings settings = editor_.scene().settings();
    const auto request = askExportOptions(
        window_, title, *target->format,
        {{.scale = mapUnitsPerMetre_}, FrameRange{settings.firstFrame, settings.lastFrame}});
    if (request && request->frames && confirmSequence(window_, target->path, *request->frames)) {
        write(*target, *request);
    }
}

void FileController::write(const ExportTarget& target, const ExportRequest& request) {
    const QString& path = target.path;
    if (target.format->usesMapUnits) {
        mapUnitsPerMetre_ = request.options.scale;
    }
    const auto work = [this, path, request, scene = editor_.document().committedScene(),
                       &cache = editor_.cache()](Context& context) -> JobQueue::Finish {
        if (const auto& frames = request.frames) {
            exportFrames(scene, path, frames->first, frames->last, request.options, cache, context);
        } else {
            exportScene(scene, path, request.options, cache, context);
        }
        return [this, path, warnings = context.takeWarnings()] {
            emit editor_.reported(tr("Exported %1").arg(path));
            warn(warnings);
        };
    };
    exporting_ = true;
    editor_.fileJobs().add(
        {tr("Exporting %1").arg(nameOf(path)), work, reporter(tr("Could not export"))});
}

void FileController::whenSafe(const Then& then) {
    finishTyping();
    if (editor_.saveJobs().isBusy()) {
        // Ask again when the saves have ended, since one of them may yet fail.
        connect(
            &editor_.saveJobs(), &JobQueue::changed, this, [this, then] { whenSafe(then); },
            Qt::SingleShotConnection);
        return;
    }
    if (!editor_.document().isModified()) {
        then();
        return;
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                    tr("Save the changes to %1?").arg(titleOf(editor_.document().file())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("They will be lost otherwise."));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        save([this, then] { whenSafe(then); });
    } else if (answer == QMessageBox::Discard) {
        then();
    }
}

void FileController::offerRecoveries() {
    for (const auto& recovery : Recovery::findAll(Autosave::defaultFolder())) {
        offer(recovery);
    }
}

void FileController::offer(const std::shared_ptr<Recovery>& recovery) {
    const auto recover = [this, recovery](bool paused) {
        load(recovery->scenePath(), {}, tr("Could not recover"),
             [this, recovery, paused](const LoadedFile& file) {
                 whenSafe([this, recovery, paused, file] {
                     editor_.set(&EditorSettings::paused, paused);
                     editor_.document().replace(file.scene, recovery->file(), true);
                     // If the project is newer than the autosave, it holds other work.
                     if (const QString& path = recovery->file().projectPath; !path.isEmpty()) {
                         const FileStamp stamp(path);
                         guard_.noteSave({}, path,
                                         stamp.modified > recovery->time() ? FileStamp() : stamp);
                     }
                     autosave_.adopt(recovery);
                 });
             });
    };
    const QString text = tr("Formwright ended without saving %1. There is an autosave from %2.")
                             .arg(titleOf(recovery->file()),
                                  QLocale().toString(recovery->time(), QLocale::ShortFormat));
    const std::vector<Notice::Choice> choices{{tr("Recover"), [recover] { recover(false); }},
                                              {tr("Recover Paused"), [recover] { recover(true); }},
                                              {tr("Discard"), [recovery] { recovery->discard(); }}};
    emit editor_.noticed({Notice::Level::Information, text, choices});
}

void FileController::warn(const std::vector<Message>& warnings) {
    QStringList lines;
    std::ranges::transform(warnings, std::back_inserter(lines), translated);
    if (const qsizetype more = lines.size() - mostWarnings; more > 1) {
        lines = lines.first(mostWarnings) << tr("and %1 more warnings").arg(more);
    }
    if (!lines.isEmpty()) {
        emit editor_.noticed({Notice::Level::Warning, lines.join(u'\n')});
    }
}

std::function<void(const Message&)> FileController::reporter(const QString& failure) {
    return [this, failure](const Message& reason) {
        emit editor_.noticed(failureNotice(failure, reason));
    };
}

}  // namespace formwright
