#pragma once

#include <QStringList>

#include "model/document/document.h"

class QWidget;

/// Each returns nothing if the user cancels.
namespace formwright {

QString askFileToOpen(QWidget* parent, const DocumentFile& current);
QStringList askFilesToImport(QWidget* parent, const DocumentFile& current);

/// The path always ends in the project suffix, so a save cannot replace an imported file.
QString askProjectPath(QWidget* parent, const DocumentFile& current);
QString askExportPath(QWidget* parent, const QString& title, const DocumentFile& current);

/// Such as "teapot.fwp", or "teapot" for an import that was never saved, or "Untitled".
QString titleOf(const DocumentFile& file);

}  // namespace formwright
