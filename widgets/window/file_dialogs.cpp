#include "widgets/window/file_dialogs.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QTreeView>

#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "widgets/tr.h"
#include "widgets/window/recent_files.h"

namespace formwright {
namespace {

constexpr const char* frameEnding = "-####";

QString filterOf(const QString& label, const QStringList& suffixes) {
    return label + " (*." + suffixes.join(" *.") + ")";
}

QString importFilters() {
    QStringList suffixes{"txt"};  // Newell's indexed lists have no suffix of their own.
    QStringList filters;
    for (const ImportFormat& format : importFormats()) {
        suffixes += format.suffixes;
        filters += filterOf(translated(format.label), format.suffixes);
    }
    suffixes.sort();
    filters.prepend(filterOf(tr("All that Formwright reads"), suffixes));
    return filters.join(";;") + ";;" + tr("All files (*)");
}

QString pathOf(const DocumentFile& file) {
    return file.projectPath.isEmpty() ? file.sourcePath : file.projectPath;
}

QDir folderFor(const DocumentFile& file) {
    const QString path = pathOf(file);
    const QString near = path.isEmpty() || path.startsWith(u':') ? recentFiles().value(0) : path;
    return near.isEmpty() ? QDir::current() : QFileInfo(near).absoluteDir();
}

/// Qt's own dialog, which is shown where the desktop has none, cuts its columns short.
QStringList chosenIn(QFileDialog& dialog) {
    if (const auto* files = dialog.findChild<QTreeView*>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Warning, tr("Replace File"), question,
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

bool confirmReplace(QWidget* parent, const QString& path) {
    return confirm(parent, tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()));
}

/// The kinds of file that a dialog offers to write. Two may have one suffix.
struct Offer {
    QStringList filters;
    QStringList suffixes;
    QString nameEnding{};  ///< Follows the name that is suggested.
};

/// The path, empty if the user cancels, and the index of its kind.
///
/// Adds the chosen filter's suffix unless the name has one of those offered, and only then asks
/// about a file that is there, since that is the one that would be replaced.
std::pair<QString, qsizetype> askPathToWrite(QWidget* parent, const QString& title,
                                             const DocumentFile& current, const Offer& offer) {
    const auto& [filters, suffixes, nameEnding] = offer;
    const QString stem =
        pathOf(current).isEmpty() ? tr("untitled") : QFileInfo(pathOf(current)).completeBaseName();
    QString path = folderFor(current).filePath(stem + nameEnding + u'.' + suffixes.front());
    if (path == current.sourcePath) {
        path = folderFor(current).filePath(tr("%1-edited").arg(stem) + u'.' + suffixes.front());
    }
    qsizetype kind = 0;
    do {
        QFileDialog dialog(parent, title, path, filters.join(";;"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        if (kind > 0) {
            dialog.selectNameFilter(filters[kind]);
        }
        path = chosenIn(dialog).value(0);
        kind = std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0);
        const QString typed = QFileInfo(path).suffix().toLower();
        if (!path.isEmpty() && !suffixes.contains(typed)) {
            path += u'.' + suffixes[kind];
        } else if (!path.isEmpty() && typed != suffixes[kind]) {
            kind = suffixes.indexOf(typed);
        }
    } while (QFileInfo::exists(path) && !confirmReplace(parent, path));
    return {path, kind};
}

QString numbered(QString path) {
    return pathOfFrame(path, 0) == path ? path.insert(path.lastIndexOf(u'.'), frameEnding) : path;
}

std::optional<ExportTarget> askTarget(QWidget* parent, const QString& title,
                                      const DocumentFile& current, const QString& nameEnding) {
    Offer offer{{}, {}, nameEnding};
    for (const ExportFormat& format : exportFormats()) {
        offer.filters += filterOf(translated(format.label), {format.suffix});
        offer.suffixes += format.suffix;
    }
    const auto [path, kind] = askPathToWrite(parent, title, current, offer);
    return path.isEmpty() ? std::nullopt
                          : std::optional(ExportTarget{path, &exportFormats()[kind]});
}

}  // namespace

QString askFileToOpen(QWidget* parent, const DocumentFile& current) {
    QFileDialog dialog(parent, tr("Open"), folderFor(current).path(), importFilters());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog).value(0);
}

QStringList askFilesToImport(QWidget* parent, const DocumentFile& current) {
    QFileDialog dialog(parent, tr("Import"), folderFor(current).path(), importFilters());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenIn(dialog);
}

QString askProjectPath(QWidget* parent, const DocumentFile& current) {
    const QString filter = filterOf(translated(importFormats().front().label), {projectSuffix});
    return askPathToWrite(parent, tr("Save As"), current, {{filter}, {projectSuffix}}).first;
}

std::optional<ExportTarget> askExportPath(QWidget* parent, const QString& title,
                                          const DocumentFile& current) {
    return askTarget(parent, title, current, {});
}

std::optional<ExportTarget> askSequencePath(QWidget* parent, const QString& title,
                                            const DocumentFile& current) {
    auto target = askTarget(parent, title, current, frameEnding);
    if (target && !target->format->writeFrames) {
        target->path = numbered(target->path);
    }
    return target;
}

QString askImagePath(QWidget* parent, const QString& title, const DocumentFile& current,
                     bool isSequence) {
    const Offer offer{{filterOf("PNG", {"png"}), filterOf("JPEG", {"jpg"})},
                      {"png", "jpg"},
                      isSequence ? frameEnding : ""};
    const QString path = askPathToWrite(parent, title, current, offer).first;
    return isSequence && !path.isEmpty() ? numbered(path) : path;
}

bool confirmSequence(QWidget* parent, const QString& pattern, const FrameRange& frames) {
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        if (const QFileInfo file(pathOfFrame(pattern, frame)); file.exists()) {
            return confirm(
                parent,
                tr("%1 already exists. Replace it, and any later frames?").arg(file.fileName()));
        }
    }
    return true;
}

QString titleOf(const DocumentFile& file) {
    if (!file.projectPath.isEmpty()) {
        return QFileInfo(file.projectPath).fileName();
    }
    return file.sourcePath.isEmpty() ? tr("Untitled")
                                     : QFileInfo(file.sourcePath).completeBaseName();
}

}  // namespace formwright
