#include "widgets/display/image_store.h"

#include <QFileInfo>
#include <unordered_set>

#include "geometry/core/parallel.h"
#include "model/io/files.h"
#include "model/words.h"
#include "widgets/display/image_decoding.h"

namespace formwright {

void ImageSources::add(const Material& material) {
    for (const std::string* path :
         {&material.texture, &material.triplanar.normals, &material.triplanar.heights}) {
        if (!path->empty()) {
            paths.insert(*path);
        }
    }
    for (const ImagePtr& image : {material.image, material.lightmap}) {
        if (image) {
            embedded.push_back(image);
        }
    }
}

ImageStore::ImageStore(QObject* parent) : QObject(parent) {
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &ImageStore::load);
}

void ImageStore::keep(const ImageSources& sources) {
    version_ += std::erase_if(linked_, [&](const auto& entry) {
        const bool unused = !sources.paths.contains(entry.first);
        if (unused && watcher_.files().contains(toQString(entry.first))) {
            watcher_.removePath(toQString(entry.first));
        }
        return unused;
    });
    for (const std::string& path : sources.paths) {
        if (linked_.try_emplace(path).second) {
            load(toQString(path));
        }
    }
    std::vector<ImagePtr> fresh;
    for (const ImagePtr& image : sources.embedded) {
        if (embedded_.try_emplace(image->hash).second) {
            fresh.push_back(image);
        }
    }
    if (!fresh.empty()) {
        decode(fresh);
    }
}

void ImageStore::clear() {
    embedded_.clear();
    ++version_;
}

QImage ImageStore::image(const std::string& path) const {
    const auto found = linked_.find(path);
    return found == linked_.end() ? QImage() : found->second.image;
}

QImage ImageStore::image(const ImagePtr& embedded) const {
    const auto found = embedded ? embedded_.find(embedded->hash) : embedded_.end();
    return found == embedded_.end() ? QImage() : found->second.image;
}

std::vector<Message> ImageStore::problems(const ImageSources& sources) const {
    std::vector<Message> problems;
    const auto report = [&problems](const auto& entries, const auto& key) {
        if (const auto found = entries.find(key); found != entries.end() && found->second.problem) {
            problems.push_back(*found->second.problem);
        }
    };
    for (const std::string& path : sources.paths) {
        report(linked_, path);
    }
    std::unordered_set<Hash> seen;
    for (const ImagePtr& image : sources.embedded) {
        if (seen.insert(image->hash).second) {
            report(embedded_, image->hash);
        }
    }
    return problems;
}

void ImageStore::load(const QString& path) {
    const auto store = [this, path](const Entry& entry) {
        if (const auto found = linked_.find(path.toStdString()); found != linked_.end()) {
            found->second = entry;
            if (const QFileInfo file(path); file.exists() && file.isNativePath()) {
                watcher_.addPath(path);
            }
        }
        ++version_;
        emit changed();
    };
    const auto work = [store, path](Context& /*context*/) -> JobQueue::Finish {
        return [store, image = decodeImage(path, viewOf(readFile(path)))] { store({image, {}}); };
    };
    jobs_.add({{}, work, [store](const Message& reason) { store({{}, reason}); }});
}

void ImageStore::decode(const std::vector<ImagePtr>& images) {
    const auto store = [this, images](const std::vector<Entry>& entries) {
        for (std::size_t index = 0; index < images.size(); ++index) {
            if (const auto found = embedded_.find(images[index]->hash); found != embedded_.end()) {
                found->second = entries[index];
            }
        }
        ++version_;
        emit changed();
    };
    const auto work = [store, images](Context& context) -> JobQueue::Finish {
        std::vector<Entry> entries(images.size());
        parallelFor(images.size(), [&](std::size_t index) {
            context.checkStop();
            const EmbeddedImage& file = *images[index];
            try {
                entries[index].image = decodeImage(toQString(file.name), file.bytes);
            } catch (const Error& error) {
                entries[index].problem = error.reason();
            }
        });
        return [store, entries] { store(entries); };
    };
    jobs_.add({{}, work, [store, count = images.size()](const Message& reason) {
                   store(std::vector<Entry>(count, {{}, reason}));
               }});
}

}  // namespace formwright
