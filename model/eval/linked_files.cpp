#include "model/eval/linked_files.h"

#include <QDateTime>
#include <QFileInfo>

#include "model/words.h"

namespace formwright {

std::vector<std::string> filesReadBy(const Object& object) {
    std::vector<std::string> paths;
    for (const Parameter& parameter :
         object.kind ? object.kind->parameters : std::span<const Parameter>()) {
        if (parameter.isLink() && !object.parameters.get<std::string>(parameter.key).empty()) {
            paths.push_back(object.parameters.get<std::string>(parameter.key));
        }
    }
    if (object.kind && object.kind->namedFiles) {
        std::ranges::move(object.kind->namedFiles(object.parameters), std::back_inserter(paths));
    }
    return paths;
}

Hash stampOfFile(const std::string& path) {
    const QFileInfo file(toQString(path));
    return file.isFile() ? hashOf(path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                                  file.metadataChangeTime().toMSecsSinceEpoch())
                         : hashOf(path);
}

}  // namespace formwright
