#include "model/io/obj_export.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "geometry/formats/mtl.h"
#include "geometry/formats/obj_writer.h"
#include "model/io/files.h"
#include "model/io/links.h"

namespace formwright {
namespace {

/// One `o` for each name among the parts.
void appendObjects(const ExportedObject& source, std::vector<ObjObject>& objects) {
    std::unordered_map<std::string, std::size_t> places;
    for (const Part& part : source.output->parts) {
        if (!part.as<Mesh>() && !part.as<Polylines>()) {
            continue;
        }
        const auto [place, isNew] = places.try_emplace(part.name, objects.size());
        if (isNew) {
            const std::string& name = part.name.empty() ? source.object->name : part.name;
            objects.push_back({name, source.transform, {}, {}, source.object->material()});
        }
        ObjObject& object = objects[place->second];
        if (const auto* mesh = part.as<Mesh>()) {
            object.meshes.push_back(mesh);
        } else {
            object.lines.push_back(part.as<Polylines>());
        }
    }
}

/// Readers split an `mtllib` line at spaces, and end it at a `#`.
QString libraryNameFor(const QFileInfo& obj) {
    static const QRegularExpression awkward(R"([\s#\\"])");
    return obj.completeBaseName().replace(awkward, "_") + ".mtl";
}

}  // namespace

void exportObj(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    std::vector<ObjObject> entries;
    for (const ExportedObject& object : objects) {
        appendObjects(object, entries);
    }
    const QFileInfo target(path);
    const QString libraryName = libraryNameFor(target);

    AtomicFile obj(path);
    std::vector<Material> materials = writeObj(
        entries, libraryName.toStdString(), [&obj](std::string_view bytes) { obj.write(bytes); },
        context);
    obj.flush();

    LinkGatherer textures(target.dir(), context);
    for (Material& material : materials) {
        if (!material.texture.empty()) {
            material.texture = textures.gather(material.texture).fileName().toStdString();
        }
    }
    AtomicFile library(target.dir().filePath(libraryName));
    library.write(writeMtl(materials));
    library.commit();
    obj.commit();
}

}  // namespace formwright
