#include "model/io/links.h"

#include <utility>

#include "model/io/files.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {

QFileInfo LinkGatherer::gather(const std::string& path) {
    context_.checkStop();
    if (!gathered_.contains(path)) {
        const QFileInfo source(toQString(path));
        if (!source.isFile()) {
            context_.warn(message("%1: this linked file is missing").with(path));
        }
        gathered_[path] =
            source.isFile() ? place(source, viewOf(readFile(source.filePath()))) : source;
    }
    return gathered_[path];
}

QFileInfo LinkGatherer::unpack(const EmbeddedImage& image) {
    context_.checkStop();
    return place(QFileInfo(toQString(image.name)), image.bytes);
}

QFileInfo LinkGatherer::place(const QFileInfo& named, std::string_view bytes) const {
    QFileInfo target(folder_.absoluteFilePath(named.fileName()));
    for (int number = 2; target.exists(); ++number) {
        if (target.isFile() && std::cmp_equal(target.size(), bytes.size()) &&
            viewOf(readFile(target.filePath())) == bytes) {
            return target;
        }
        target.setFile(folder_.absoluteFilePath(
            QStringLiteral("%1-%2.%3")
                .arg(named.completeBaseName(), QString::number(number), named.suffix())));
    }
    folder_.mkpath(folder_.absolutePath());
    writeFile(target.filePath(), bytes);
    return QFileInfo(target.filePath());
}

LinkMap gatherLinks(const Scene& scene, const QString& projectPath, Context& context) {
    const QFileInfo project(projectPath);
    LinkGatherer gatherer(project.absoluteDir().filePath(project.completeBaseName() + "-files"),
                          context);
    std::map<std::string, std::string> copies;
    mapLinks(scene, [&](const std::string& path) {
        return copies[path] = gatherer.gather(path).absoluteFilePath().toStdString();
    });
    return [copies](const std::string& path) {
        return copies.contains(path) ? copies.at(path) : path;
    };
}

}  // namespace formwright
