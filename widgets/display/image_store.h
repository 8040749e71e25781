#pragma once

#include <QFileSystemWatcher>
#include <QImage>
#include <QObject>
#include <map>
#include <set>
#include <string>

#include "model/document/job_queue.h"

namespace formwright {

/// Texture images, read in the background and read again when their files change.
class ImageStore : public QObject {
    Q_OBJECT

public:
    /// A larger image is scaled down to this for the viewport.
    static constexpr int largestSide = 4096;

    explicit ImageStore(QObject* parent = nullptr);

    /// Starts reading those that are new, and forgets all others.
    void keep(const std::set<std::string>& paths);

    /// Null while it is being read, and if it cannot be.
    QImage image(const std::string& path) const;

    /// Why it cannot be read, or empty.
    Message problem(const std::string& path) const;

    bool isBusy() const { return jobs_.isBusy(); }

signals:
    void changed();

private:
    struct Entry {
        QImage image;
        Message problem;
    };

    void load(const QString& path);

    std::map<std::string, Entry> entries_;
    QFileSystemWatcher watcher_;
    JobQueue jobs_;
};

}  // namespace formwright
