#include "model/io/links.h"

#include <QRegularExpression>
#include <utility>

#include "model/io/files.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {
namespace {

/// The script is not rewritten, so each file must keep its name and its place beside the others.
void gatherNamedFiles(const Object& object, const QDir& folder, Context& context) {
    if (!object.kind || !object.kind->namedFiles) {
        return;
    }
    const auto& beside = object.parameters.get<std::string>(object.kind->namedFilesBeside);
    const QDir home = QFileInfo(toQString(beside)).absoluteDir();
    for (const std::string& path : object.kind->namedFiles(object.parameters)) {
        QString relative = home.relativeFilePath(toQString(path));
        relative = relative.startsWith("../assets/") ? relative.mid(3) : relative;
        const QFileInfo wanted(folder.absoluteFilePath(relative));
        const bool isWithin = !relative.startsWith("../");
        if (!isWithin ||
            LinkGatherer(wanted.dir(), context).gather(path).fileName() != wanted.fileName()) {
            context.warn(
                message("%1: the rules name this file, which cannot be collected under that name")
                    .with(path));
        }
    }
}

}  // namespace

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

QFileInfo LinkGatherer::place(const QFileInfo& wanted, std::string_view bytes) const {
    // In a material library, these would start an option or a comment, or be dropped.
    static const QRegularExpression awkward(R"(^[-\s]|\s$|[#\\\x00-\x1f])");
    const QFileInfo named(wanted.fileName().replace(awkward, "_"));
    const auto isReserved = [this](const QFileInfo& file) {
        return reserved_.contains(file.fileName(), Qt::CaseInsensitive);
    };
    QFileInfo target(folder_.absoluteFilePath(named.fileName()));
    for (int number = 2; target.exists() || target.isSymLink() || isReserved(target); ++number) {
        if (!isReserved(target) && target.isFile() && std::cmp_equal(target.size(), bytes.size()) &&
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
    const QDir folder(project.absoluteDir().filePath(project.completeBaseName() + "-files"));
    LinkGatherer gatherer(folder, context);
    std::map<std::string, std::string> copies;
    mapLinks(scene, [&](const std::string& path) {
        return copies[path] = gatherer.gather(path).absoluteFilePath().toStdString();
    });
    for (const ObjectPtr& object : scene.objects()) {
        gatherNamedFiles(*object, folder, context);
    }
    return [copies](const std::string& path) {
        return copies.contains(path) ? copies.at(path) : path;
    };
}

std::vector<std::string> missingLinks(const Object& object) {
    std::vector<std::string> paths;
    withLinksMapped(object, [&paths](const std::string& path) {
        if (std::ranges::count(paths, path) == 0 && !QFileInfo(toQString(path)).isFile()) {
            paths.push_back(path);
        }
        return path;
    });
    return paths;
}

Scene relinked(const Scene& scene, const std::string& missing, const std::string& found) {
    const QDir from = QFileInfo(toQString(missing)).absoluteDir();
    const QDir to = QFileInfo(toQString(found)).absoluteDir();
    return mapLinks(scene, [&](const std::string& path) {
        const QFileInfo file(toQString(path));
        if (path == missing || file.isFile()) {
            return path == missing ? found : path;
        }
        for (const QString& relative : {from.relativeFilePath(file.filePath()), file.fileName()}) {
            if (const QString there = QDir::cleanPath(to.filePath(relative));
                QFileInfo(there).isFile()) {
                return there.toStdString();
            }
        }
        return path;
    });
}

}  // namespace formwright
