#pragma once

#include <QStringList>

#include "model/document/document.h"
#include "widgets/window/option_dialogs.h"

class QWidget;

/// Each returns nothing if the user cancels.
namespace formwright {

QString askFileToOpen(QWidget* parent, const DocumentFile& current);
QStringList askFilesToImport(QWidget* parent, const DocumentFile& current);

/// The path always ends in the project suffix, so a save cannot replace an imported file.
QString askProjectPath(QWidget* parent, const DocumentFile& current);

struct ExportTarget {
    QString path;
    const ExportFormat* format;
};

std::optional<ExportTarget> askExportPath(QWidget* parent, const QString& title,
                                          const DocumentFile& current);

/// The path always has a run of # for the frame's number.
std::optional<ExportTarget> askSequencePath(QWidget* parent, const QString& title,
                                            const DocumentFile& current);

/// For a sequence, the path always has a run of #.
QString askImagePath(QWidget* parent, const QString& title, const DocumentFile& current,
                     bool isSequence);

/// True if no frame's file is there yet, or the user agrees to replace those that are.
bool confirmSequence(QWidget* parent, const QString& pattern, const FrameRange& frames);

/// Such as "teapot.fwp", or "teapot" for an import that was never saved, or "Untitled".
QString titleOf(const DocumentFile& file);

}  // namespace formwright
