#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "model/scene/scene.h"

namespace formwright {

/// Tells when a file that the scene's evaluation reads has been written.
class LinkWatcher : public QObject {
    Q_OBJECT

public:
    LinkWatcher();

    void watch(const Scene& scene);

signals:
    void changed();

private:
    void renew();

    QStringList paths_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;  ///< Waits for the writer to finish.
};

}  // namespace formwright
