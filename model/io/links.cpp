#include "model/io/links.h"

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
        gathered_[path] = source.isFile() ? copy(source) : source;
    }
    return gathered_[path];
}

QFileInfo LinkGatherer::copy(const QFileInfo& source) const {
    QString target = folder_.absoluteFilePath(source.fileName());
    for (int number = 2; QFileInfo::exists(target); ++number) {
        if (haveSameContent(source.filePath(), target)) {
            return QFileInfo(target);
        }
        target = folder_.absoluteFilePath(
            QStringLiteral("%1-%2.%3")
                .arg(source.completeBaseName(), QString::number(number), source.suffix()));
    }
    folder_.mkpath(folder_.absolutePath());
    writeFile(target, viewOf(readFile(source.filePath())));
    return QFileInfo(target);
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
