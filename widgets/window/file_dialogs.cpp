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

bool confirmReplace(QWidget* parent, const QString& path) {
    QMessageBox box(QMessageBox::Warning, tr("Replace File"),
                    tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

/// Adds the chosen filter's suffix unless the name has one of those offered, and only then asks
/// about a file that is there, since that is the one that would be replaced.
QString askPathToWrite(QWidget* parent, const QString& title, const DocumentFile& current,
                       const QStringList& filters, const QStringList& suffixes) {
    const QString stem =
        pathOf(current).isEmpty() ? tr("untitled") : QFileInfo(pathOf(current)).completeBaseName();
    QString path = folderFor(current).filePath(stem + u'.' + suffixes.front());
    if (path == current.sourcePath) {
        path = folderFor(current).filePath(tr("%1-edited").arg(stem) + u'.' + suffixes.front());
    }
    do {
        QFileDialog dialog(parent, title, path, filters.join(";;"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        path = chosenIn(dialog).value(0);
        const QString chosen = dialog.selectedNameFilter();
        if (!path.isEmpty() && !suffixes.contains(QFileInfo(path).suffix().toLower())) {
            path += u'.' + suffixes.value(filters.indexOf(chosen), suffixes.front());
        }
    } while (QFileInfo::exists(path) && !confirmReplace(parent, path));
    return path;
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
    return askPathToWrite(parent, tr("Save As"), current, {filter}, {projectSuffix});
}

QString askExportPath(QWidget* parent, const QString& title, const DocumentFile& current) {
    QStringList filters;
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats()) {
        filters += filterOf(translated(format.label), {format.suffix});
        suffixes += format.suffix;
    }
    return askPathToWrite(parent, title, current, filters, suffixes);
}

QString titleOf(const DocumentFile& file) {
    if (!file.projectPath.isEmpty()) {
        return QFileInfo(file.projectPath).fileName();
    }
    return file.sourcePath.isEmpty() ? tr("Untitled")
                                     : QFileInfo(file.sourcePath).completeBaseName();
}

}  // namespace formwright
