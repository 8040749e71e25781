#pragma once

#include <QDir>
#include <QFileInfo>
#include <map>
#include <string>

#include "geometry/core/context.h"
#include "model/scene/scene.h"

namespace formwright {

/// Copies linked files and embedded images into one folder. It never replaces a file: one with the
/// same content is used as it is, and a name that other content has taken gets a number.
class LinkGatherer {
public:
    /// `reserved` are the names of files that are about to be written there.
    LinkGatherer(const QDir& folder, Context& context, QStringList reserved = {})
        : folder_(folder), context_(context), reserved_(std::move(reserved)) {}

    /// The copy, or with a warning the path itself if there is no such file. Throws FileError.
    QFileInfo gather(const std::string& path);

    /// Writes the image out. Throws FileError.
    QFileInfo unpack(const EmbeddedImage& image);

private:
    QFileInfo place(const QFileInfo& wanted, std::string_view bytes) const;

    QDir folder_;
    Context& context_;
    QStringList reserved_;
    std::map<std::string, QFileInfo> gathered_;
};

/// Gathers the scene's linked files in a folder beside the project, `NAME-files`. Returns the map
/// from each to its copy, for mapLinks().
LinkMap gatherLinks(const Scene& scene, const QString& projectPath, Context& context);

/// The linked files of an object that are not there, each once.
std::vector<std::string> missingLinks(const Object& object);

/// Links `found` in place of `missing`, in every object. Other missing files follow if they have
/// moved in the same way, or lie beside it.
Scene relinked(const Scene& scene, const std::string& missing, const std::string& found);

}  // namespace formwright
