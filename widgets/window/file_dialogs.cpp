#include "widgets/window/file_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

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

bool confirmReplace(QWidget* parent, const QString& path) {
    QMessageBox box(QMessageBox::Warning, tr("Replace File"),
                    tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

/// Adds the chosen filter's suffix unless the name has one of those offered, and only then asks
/// about a file that is there, since that is the one that would be replaced.
QString askPathToWrite(QWidget* parent, const QString& title, const DocumentFile& current,
                       const QStringList& filters, const QStringList& suffixes) {
    const QString stem =
        pathOf(current).isEmpty() ? tr("untitled") : QFileInfo(pathOf(current)).completeBaseName();
    QString path = folderFor(current).filePath(stem + u'.' + suffixes.front());
    do {
        QString chosen;
        path = QFileDialog::getSaveFileName(parent, title, path, filters.join(";;"), &chosen,
                                            QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty() && !suffixes.contains(QFileInfo(path).suffix().toLower())) {
            path += u'.' + suffixes.value(filters.indexOf(chosen), suffixes.front());
        }
    } while (QFileInfo::exists(path) && !confirmReplace(parent, path));
    return path;
}

}  // namespace

QString askFileToOpen(QWidget* parent, const DocumentFile& current) {
    return QFileDialog::getOpenFileName(parent, tr("Open"), folderFor(current).path(),
                                        importFilters());
}

QStringList askFilesToImport(QWidget* parent, const DocumentFile& current) {
    return QFileDialog::getOpenFileNames(parent, tr("Import"), folderFor(current).path(),
                                         importFilters());
}

QString askProjectPath(QWidget* parent, const DocumentFile& current) {
    const QString filter = filterOf(translated(importFormats().front().label), {projectSuffix});
    return askPathToWrite(parent, tr("Save As"), current, {filter}, {projectSuffix});
}

QString askExportPath(QWidget* parent, const DocumentFile& current) {
    QStringList filters;
    QStringList suffixes;
    for (const ExportFormat& format : exportFormats()) {
        filters += filterOf(translated(format.label), {format.suffix});
        suffixes += format.suffix;
    }
    return askPathToWrite(parent, tr("Export"), current, filters, suffixes);
}

QString titleOf(const DocumentFile& file) {
    if (!file.projectPath.isEmpty()) {
        return QFileInfo(file.projectPath).fileName();
    }
    return file.sourcePath.isEmpty() ? tr("Untitled")
                                     : QFileInfo(file.sourcePath).completeBaseName();
}

}  // namespace formwright
