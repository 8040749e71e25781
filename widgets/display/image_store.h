#pragma once

#include <QFileSystemWatcher>
#include <QImage>
#include <QObject>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "geometry/core/material.h"
#include "model/document/job_queue.h"

namespace formwright {

/// The images that some materials use.
struct ImageSources {
    std::set<std::string> paths;
    std::vector<ImagePtr> embedded;

    void add(const Material& material);
};

/// Textures and lightmaps, decoded in the background. A linked one is read again when its file
/// changes, and an embedded one is decoded once, however many materials have a copy of it.
class ImageStore : public QObject {
    Q_OBJECT

public:
    explicit ImageStore(QObject* parent = nullptr);

    /// Starts on those that are new, and forgets all other linked ones.
    void keep(const ImageSources& sources);

    /// Forgets the embedded images of a scene that was closed.
    void clear();

    /// Null while it is being read, and if it cannot be.
    QImage image(const std::string& path) const;
    QImage image(const ImagePtr& embedded) const;

    /// Why those that cannot be read cannot.
    std::vector<Message> problems(const ImageSources& sources) const;

    /// Changes whenever the answer of an image() may have.
    std::uint64_t version() const { return version_; }

    bool isBusy() const { return jobs_.isBusy(); }

signals:
    /// Sent once for all the embedded images of one keep().
    void changed();

private:
    struct Entry {
        QImage image;
        std::optional<Message> problem;
    };

    void load(const QString& path);
    void decode(const std::vector<ImagePtr>& images);

    std::map<std::string, Entry> linked_;
    std::unordered_map<Hash, Entry> embedded_;
    std::uint64_t version_ = 0;
    QFileSystemWatcher watcher_;
    JobQueue jobs_;
};

}  // namespace formwright
