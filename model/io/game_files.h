#pragma once

#include <QDir>
#include <QString>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/formats/zip_archive.h"

namespace formwright {

/// The files that a Quake 3 map may name, in pk3s and in folders, whatever their letter case.
/// What is damaged or too large is a warning, and counts as missing.
class GameFiles {
public:
    /// Looks in the map's own pk3, then in loose files, then in the other pk3s from the last name
    /// to the first, as later ones mend earlier ones. Those are beside the map's file, and for a
    /// map that is in no pk3 also in the folder above.
    GameFiles(const QString& mapFile, bool isArchive, Context& context);

    std::optional<std::string> read(const std::string& path);

    /// The paths of the shader scripts, those that take precedence first.
    std::vector<std::string> scripts();

private:
    struct Archive {
        QString path;
        ZipArchive zip;
    };

    struct Entry {
        std::size_t archive;
        std::size_t index;
    };

    void addArchive(const QString& path);

    /// By name in lower case, the paths of what a folder holds.
    const std::map<QString, QString>& listing(const QString& folder);

    /// Empty if there is none. No path leads out of the folder, as listings have no dots.
    QString loosePath(const QString& folder, const std::string& path);

    Context& context_;
    bool isArchive_;
    QStringList folders_;
    std::vector<Archive> archives_;
    std::map<std::string, Entry> entries_;  ///< By path in lower case.
    std::map<QString, std::map<QString, QString>> listings_;
    std::size_t bytesRead_ = 0;
};

}  // namespace formwright
