#include "widgets/interaction/link_watcher.h"

#include <QFileInfo>

#include "model/eval/linked_files.h"
#include "model/words.h"

namespace formwright {

LinkWatcher::LinkWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { quiet_.start(); });
    connect(&quiet_, &QTimer::timeout, this, [this] {
        renew();  // A file that was replaced, and not written over, is no longer watched.
        emit changed();
    });
}

void LinkWatcher::watch(const Scene& scene) {
    QStringList paths;
    for (const ObjectPtr& object : scene.objects()) {
        std::ranges::transform(filesReadBy(*object), std::back_inserter(paths), toQString);
    }
    if (std::exchange(paths_, paths) != paths) {
        renew();
    }
}

void LinkWatcher::renew() {
    for (const QString& path : watcher_.files()) {
        watcher_.removePath(path);
    }
    for (const QString& path : paths_) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

}  // namespace formwright
