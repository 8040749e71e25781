#include "model/io/obj_export.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <deque>

#include "geometry/formats/mtl.h"
#include "geometry/formats/obj_writer.h"
#include "geometry/formats/stored_uvs.h"
#include "geometry/simplifying/merge_faces.h"
#include "model/data/material_json.h"
#include "model/io/files.h"
#include "model/io/links.h"
#include "model/io/patch_export.h"

namespace formwright {
namespace {

/// Without `vt`, a surface's UVs follow its parameters, as they do by default here.
ControlNet texturedNet(const ControlNet& net, const ExportedObject& source,
                       const Context& context) {
    const UvOptions options = uvOptionsOf(source);
    return options.hash() == UvOptions().hash() ? net : withStoredUvs(net, options, context);
}

/// One `o` for each name among the parts.
void appendObjects(const ExportedObject& source, bool freeform, std::vector<ObjObject>& objects,
                   const Context& context) {
    const bool asSurfaces = freeform && source.output->has(PayloadType::Patches);
    const bool asCurves = freeform && source.output->has(PayloadType::Curve);
    std::unordered_map<std::string, std::size_t> places;
    const auto objectOf = [&](const Part& part) -> ObjObject& {
        const auto [place, isNew] = places.try_emplace(part.name, objects.size());
        if (isNew) {
            const std::string& name = part.name.empty() ? source.object->name : part.name;
            objects.push_back({name, source.transform, {}, {}, source.object->material()});
        }
        return objects[place->second];
    };
    for (const Part& part : source.output->parts) {
        if (part.as<Mesh>() && !asSurfaces) {
            objectOf(part).meshes.push_back(part.as<Mesh>());
        } else if (part.as<Polylines>() && !asCurves) {
            objectOf(part).lines.push_back(part.as<Polylines>());
        } else if (part.as<ControlNet>() && asSurfaces) {
            objectOf(part).nets.push_back(texturedNet(*part.as<ControlNet>(), source, context));
        } else if (part.as<Spline>() && asCurves) {
            objectOf(part).splines.push_back(part.as<Spline>());
        }
    }
}

/// `merged` keeps the new meshes alive.
void mergeBlocks(std::vector<ObjObject>& objects, std::deque<Mesh>& merged, Context& context) {
    for (ObjObject& object : objects) {
        if (auto mesh = object.meshes.empty() ? std::nullopt : mergeFaces(object.meshes, context)) {
            object.meshes = {&merged.emplace_back(std::move(*mesh))};
        }
    }
    if (merged.empty()) {
        context.warn(message("no faces were merged, as no object's surface is blocks"));
    }
}

/// Readers split an `mtllib` line at spaces, and end it at a `#`.
QString libraryNameFor(const QFileInfo& obj) {
    static const QRegularExpression awkward(R"([\s#\\"])");
    QString stem = obj.completeBaseName().replace(awkward, "_");
    while (stem != obj.completeBaseName() && obj.dir().exists(stem + ".obj")) {
        stem += u'_';  // The library of that name is another file's.
    }
    return stem + ".mtl";
}

}  // namespace

void exportObj(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context) {
    std::vector<ObjObject> entries;
    for (const ExportedObject& object : objects) {
        appendObjects(object, options.freeform, entries, context);
        if (options.freeform) {
            warnOfLostDetail(object, context);
        }
    }
    std::deque<Mesh> merged;
    if (options.mergeFaces) {
        mergeBlocks(entries, merged, context);
    }
    const QFileInfo target(path);
    const QString libraryName = libraryNameFor(target);

    AtomicFile obj(path);
    std::vector<Material> materials = writeObj(
        entries, libraryName.toStdString(), [&obj](std::string_view bytes) { obj.write(bytes); },
        context);

    LinkGatherer textures(target.dir(), context, {target.fileName(), libraryName});
    for (Material& material : materials) {
        material = withLinksMapped(material, [&textures](const std::string& link) {
            return textures.gather(link).fileName().toStdString();
        });
        if (material.image) {
            material.texture = textures.unpack(*material.image).fileName().toStdString();
        }
    }
    AtomicFile library(target.dir().filePath(libraryName));
    library.write(writeMtl(materials));
    library.commit();
    obj.commit();
}

}  // namespace formwright
