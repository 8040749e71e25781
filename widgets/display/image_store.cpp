#include "widgets/display/image_store.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include "model/io/files.h"
#include "model/words.h"

namespace formwright {
namespace {

QImage readImage(const QString& path) {
    QByteArray bytes = readFile(path);
    QBuffer buffer(&bytes);
    // The suffix is only the first guess, but TGA has nothing else to be known by.
    QImageReader reader(&buffer, QFileInfo(path).suffix().toLower().toUtf8());
    QImage image = reader.read();
    if (image.isNull()) {
        throw FileError(
            path,
            message("it cannot be read as an image: %1").with(reader.errorString().toStdString()));
    }
    const QSize largest(ImageStore::largestSide, ImageStore::largestSide);
    if (image.size().boundedTo(largest) != image.size()) {
        image = image.scaled(image.size().boundedTo(largest), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

}  // namespace

ImageStore::ImageStore(QObject* parent) : QObject(parent) {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &ImageStore::load);
}

void ImageStore::keep(const std::set<std::string>& paths) {
    std::erase_if(entries_, [&](const auto& entry) {
        const bool unused = !paths.contains(entry.first);
        if (unused && watcher_.files().contains(toQString(entry.first))) {
            watcher_.removePath(toQString(entry.first));
        }
        return unused;
    });
    for (const std::string& path : paths) {
        if (entries_.try_emplace(path).second) {
            load(toQString(path));
        }
    }
}

QImage ImageStore::image(const std::string& path) const {
    return entries_.contains(path) ? entries_.at(path).image : QImage();
}

Message ImageStore::problem(const std::string& path) const {
    return entries_.contains(path) ? entries_.at(path).problem : Message();
}

void ImageStore::load(const QString& path) {
    const auto store = [this, path](const Entry& entry) {
        if (const auto found = entries_.find(path.toStdString()); found != entries_.end()) {
            found->second = entry;
            if (QFileInfo::exists(path)) {
                watcher_.addPath(path);
            }
        }
        emit changed();
    };
    const auto work = [store, path](Context& /*context*/) -> JobQueue::Finish {
        return [store, image = readImage(path)] { store({image, {}}); };
    };
    jobs_.add({{}, work, [store](const Message& reason) { store({{}, reason}); }});
}

}  // namespace formwright
