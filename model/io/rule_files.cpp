#include "model/io/rule_files.h"

#include <QFileInfo>

#include "geometry/buildings/declarations.h"
#include "geometry/core/joined_surface.h"
#include "geometry/formats/text_encoding.h"
#include "model/eval/evaluator.h"
#include "model/io/files.h"
#include "model/kinds/registry.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {

namespace {

std::string decoded(std::string_view bytes) {
    std::string text = toUtf8(DecodedText(bytes).view());
    std::erase(text, '\r');
    if (isBinary(text)) {
        throw InvalidInput(message("it is not a text file"));
    }
    return text;
}

void addNamedFiles(std::string_view text, const std::string& beside,
                   std::vector<std::string>& paths) {
    constexpr std::size_t mostWatched = 1000;
    for (const std::string& name : cga::fileNamesIn(text)) {
        const std::optional<std::string> path = findNamedFile(name, beside);
        if (!path || std::ranges::count(paths, *path) > 0 || paths.size() == mostWatched) {
            continue;
        }
        paths.push_back(*path);
        try {
            if (QFileInfo(toQString(*path)).suffix().toLower() == "cga") {
                addNamedFiles(readRuleText(*path), *path, paths);
            }
        } catch (const Error&) {
            continue;  // Evaluating says why.
        }
    }
}

}  // namespace

std::string scriptText(std::string_view bytes) {
    const std::string text = decoded(bytes);
    return std::string(SourceText(text).typed({0, text.size()}));
}

Scene importRules(const SourceFile& file, Context& /*context*/) {
    const std::string text = scriptText(file.bytes);
    Object object = makeObject(*findKind("building"));
    object.name = file.objectName();
    object.properties.set("colour", Vec3(1, 1, 1));
    object.parameters.set("rules", text);
    if (!cga::fileNamesIn(text).empty()) {
        object.parameters.set(object.kind->namedFilesBeside,
                              QFileInfo(file.path).absoluteFilePath().toStdString());
    }
    return scaleScene(addObject({}, std::move(object)).scene, file.options.scale);
}

std::optional<std::string> findNamedFile(const std::string& name, const std::string& beside) {
    const QString wanted = toQString(name).replace(u'\\', u'/');
    QStringList places;
    if (wanted.startsWith("builtin:")) {
        places += ":/rules/" + wanted.section(u':', 1) + ".cga";
    } else if (wanted.startsWith(u'/')) {
        places += wanted;
    } else if (!beside.empty()) {
        for (const char* folder : {"/", "/assets/", "/../assets/", "/../"}) {
            places += QFileInfo(toQString(beside)).absolutePath() + folder + wanted;
        }
    }
    const auto found =
        std::ranges::find_if(places, [](const QString& path) { return QFileInfo(path).isFile(); });
    return found == places.end() ? std::nullopt
                                 : std::optional(QDir::cleanPath(*found).toStdString());
}

std::string readRuleText(const std::string& path) {
    // This much allows for UTF-16, and still shows a longer file to be too long.
    const QByteArray bytes = readFile(toQString(path), 4 * maxScriptBytes);
    try {
        return decoded(viewOf(bytes));
    } catch (const InvalidInput& error) {
        throw FileError(toQString(path), error.reason());
    }
}

cga::Asset readAsset(const std::string& path) {
    const QStringList suffixes{"obj", "glb", "gltf", "ply", "off", "stl"};
    if (!suffixes.contains(QFileInfo(toQString(path)).suffix().toLower())) {
        throw FileError(
            toQString(path),
            message("rules can insert only these: %1").with(suffixes.join(", ").toStdString()));
    }
    Context context;
    Cache cache;
    const Scene scene = loadFile(toQString(path), {}, context).scene;
    const Results results = evaluate(scene, allIds(scene), cache);
    std::vector<const Mesh*> meshes;
    for (const auto& [id, result] : results) {
        if (result.error) {
            throw FileError(toQString(path), *result.error);
        }
        std::ranges::copy(result.output->all<Mesh>(), std::back_inserter(meshes));
    }
    if (meshes.empty()) {
        throw FileError(toQString(path), message("it has no geometry"));
    }
    return cga::assetOf(joinedSurface(meshes));
}

std::vector<std::string> filesNamedIn(std::string_view text, const std::string& beside) {
    std::vector<std::string> paths;
    addNamedFiles(text, beside, paths);
    return paths;
}

}  // namespace formwright
