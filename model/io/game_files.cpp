#include "model/io/game_files.h"

#include <QFileInfo>
#include <ranges>
#include <utility>

#include "geometry/formats/text.h"
#include "model/io/files.h"
#include "model/words.h"

namespace formwright {
namespace {

constexpr std::size_t maxFileMebibytes = 64;
constexpr std::size_t maxTotalMebibytes = 1024;

bool isScript(const std::string& path) {
    return path.starts_with("scripts/") && path.ends_with(".shader");
}

std::string readLoose(const QString& path) {
    if (std::cmp_greater(QFileInfo(path).size(), maxFileMebibytes << 20)) {
        throw FileError(path,
                        message("it is larger than the limit of %1 MiB").with(maxFileMebibytes));
    }
    return readFile(path).toStdString();
}

}  // namespace

GameFiles::GameFiles(const QString& mapFile, bool isArchive, Context& context)
    : context_(context), isArchive_(isArchive) {
    const QFileInfo own(mapFile);
    QDir folder = own.absoluteDir();
    folders_ += folder.absolutePath();
    if (isArchive) {
        addArchive(mapFile);
    } else if (folder.cdUp()) {
        folders_ += folder.absolutePath();
    }
    for (const QString& place : folders_) {
        const std::map<QString, QString>& files = listing(place);
        for (const auto& [name, path] : std::views::reverse(files)) {
            const QFileInfo other(path);
            if (name.endsWith(".pk3") && other.isFile() && other != own) {
                addArchive(path);
            }
        }
    }
}

void GameFiles::addArchive(const QString& path) {
    context_.checkStop();
    try {
        archives_.push_back({path, ZipArchive(QFile::encodeName(path).toStdString())});
    } catch (const Error& error) {
        return context_.warn(FileError(path, error.reason()).reason());
    }
    const std::vector<std::string>& names = archives_.back().zip.names();
    for (std::size_t index = 0; index < names.size(); ++index) {
        entries_.try_emplace(lowerCase(names[index]), Entry{archives_.size() - 1, index});
    }
}

std::optional<std::string> GameFiles::read(const std::string& path) {
    const auto entry = entries_.find(lowerCase(path));
    const bool isPacked = entry != entries_.end();
    QString loose;
    if (!(isPacked && isArchive_ && entry->second.archive == 0)) {
        for (const QString& folder : folders_) {
            loose = loose.isEmpty() ? loosePath(folder, path) : loose;
        }
    }
    if ((!isPacked && loose.isEmpty()) || bytesRead_ > maxTotalMebibytes << 20) {
        return std::nullopt;
    }
    try {
        std::string bytes = loose.isEmpty() ? archives_[entry->second.archive].zip.read(
                                                  entry->second.index, maxFileMebibytes, context_)
                                            : readLoose(loose);
        bytesRead_ += bytes.size();
        if (bytesRead_ > maxTotalMebibytes << 20) {
            context_.warn(message("its textures pass the limit of %1 MiB, so some were left out")
                              .with(maxTotalMebibytes));
        }
        return bytes;
    } catch (const FileError& error) {
        context_.warn(error.reason());
    } catch (const Error& error) {
        const QString archive = QFileInfo(archives_[entry->second.archive].path).fileName();
        context_.warn(message("%1 in %2: %3").with(path, archive.toStdString(), error.reason()));
    }
    return std::nullopt;
}

std::vector<std::string> GameFiles::scripts() {
    // The map's own archive has rank 0, and loose files come next.
    std::map<std::string, std::size_t> ranks;
    for (const auto& [path, entry] : entries_) {
        if (isScript(path)) {
            ranks[path] = isArchive_ && entry.archive == 0 ? 0 : entry.archive + 2;
        }
    }
    for (const QString& folder : folders_) {
        const QString scripts = loosePath(folder, "scripts");
        if (scripts.isEmpty()) {
            continue;
        }
        for (const auto& [name, file] : listing(scripts)) {
            if (const std::string path = "scripts/" + name.toStdString(); isScript(path)) {
                std::size_t& rank = ranks.try_emplace(path, 1).first->second;
                rank = std::min<std::size_t>(rank, 1);
            }
        }
    }
    std::vector<std::string> paths;
    paths.reserve(ranks.size());
    for (const auto& [path, rank] : ranks) {
        paths.push_back(path);
    }
    std::ranges::stable_sort(paths, {}, [&ranks](const std::string& path) { return ranks[path]; });
    return paths;
}

const std::map<QString, QString>& GameFiles::listing(const QString& folder) {
    const auto [entry, isNew] = listings_.try_emplace(folder);
    if (isNew) {
        const QDir directory(folder);
        for (const QString& name :
             directory.entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            entry->second[name.toLower()] = directory.filePath(name);
        }
    }
    return entry->second;
}

QString GameFiles::loosePath(const QString& folder, const std::string& path) {
    QString found = folder;
    for (const QString& name : toQString(path).toLower().split(u'/')) {
        const std::map<QString, QString>& files = listing(found);
        const auto file = files.find(name);
        if (file == files.end()) {
            return {};
        }
        found = file->second;
    }
    return found;
}

}  // namespace formwright
