#include "widgets/window/recent_files.h"

#include <QSettings>

namespace formwright {
namespace {

constexpr const char* key = "recentFiles";
constexpr int mostFiles = 10;

}  // namespace

QStringList recentFiles() {
    return QSettings().value(key).toStringList();
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(key, paths.mid(0, mostFiles));
}

void clearRecentFiles() {
    QSettings().remove(key);
}

}  // namespace formwright
