#pragma once

#include <QString>
#include <QStringList>
#include <string>
#include <vector>

#include "geometry/core/context.h"
#include "model/scene/scene.h"

namespace formwright {

struct ImportOptions {
    double scale = 1;
    std::string entry{};  ///< Which part to read, of a file that holds several.
};

/// A file in memory, as a format's reader gets it.
struct SourceFile {
    QString path;
    std::string_view bytes;
    ImportOptions options;

    /// A name for the object that it becomes.
    std::string objectName() const;
};

struct ImportFormat {
    Message label;
    QStringList suffixes;
    bool (*recognises)(std::string_view start);
    Scene (*read)(const SourceFile& file, Context& context);
    bool usesMapUnits = false;  ///< Its unit is a level editor's, of which 32 make a metre.

    /// Set if a file holds several things to choose from.
    std::vector<std::string> (*entries)(const QString& path) = nullptr;

    /// Its reader opens the file itself, and is handed only the first bytes.
    bool isArchive = false;
};

/// The project format comes first.
const std::vector<ImportFormat>& importFormats();

/// The maps of a pk3 or the systems of a Fractint file, for ImportOptions::entry. Empty for any
/// other file, and for one that cannot be read, which loadFile() explains.
std::vector<std::string> listEntries(const QString& path);

/// Whether the file's format does. False if it cannot be read.
bool usesMapUnits(const QString& path);

struct LoadedFile {
    Scene scene;
    bool isProject = false;
    std::vector<Message> warnings;  ///< Each begins with the file's name.
};

/// Reads a project or any importable file, known by its suffix or else by its content.
/// Throws FileError or Cancelled.
LoadedFile loadFile(const QString& path, const ImportOptions& options, Context& context);

}  // namespace formwright
