#pragma once

#include <QStringList>

/// The files that were last opened or saved, newest first. Every editor shares the list.
namespace formwright {

QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

}  // namespace formwright
