#include "model/io/mesh_formats.h"

#include "geometry/formats/mesh_files.h"
#include "model/data/mesh_data.h"
#include "model/io/files.h"
#include "model/kinds/mesh_kind.h"
#include "model/scene/edits.h"

namespace formwright {
namespace {

Scene sceneOfMesh(Mesh mesh, const SourceFile& file) {
    for (Vec3f& position : mesh.positions) {
        position = (file.options.scale * position.cast<double>()).cast<float>();
    }
    validate(mesh);
    const bool hasColours = !mesh.colours.empty();
    std::vector<MeshPiece> pieces(1);
    pieces[0].mesh = std::move(mesh);
    Object object = meshObject(MeshData::make(std::move(pieces), {}));
    object.name = file.objectName();
    if (hasColours) {
        object.properties.set("colour", Vec3(1, 1, 1));
    }
    return addObject({}, std::move(object)).scene;
}

/// One for each name among the parts of an object, so that fragments that touch stay apart.
std::vector<PlacedMeshes> placedMeshesOf(std::span<const ExportedObject> objects,
                                         Context& context) {
    std::vector<PlacedMeshes> placed;
    for (const auto& [object, transform, output] : objects) {
        std::map<std::string, std::size_t> places;
        for (const Part& part : output->parts) {
            if (const auto* mesh = part.as<Mesh>()) {
                const auto [place, isNew] = places.try_emplace(part.name, placed.size());
                (isNew ? placed.emplace_back(PlacedMeshes{{}, transform}) : placed[place->second])
                    .meshes.push_back(mesh);
            }
        }
        if (output->has(PayloadType::Polylines)) {
            context.warn(message("%1: its lines are left out, as the format holds only faces")
                             .with(object->name));
        }
    }
    return placed;
}

}  // namespace

Scene importStl(const SourceFile& file, Context& context) {
    return sceneOfMesh(readStl(file.bytes, context), file);
}

Scene importPly(const SourceFile& file, Context& context) {
    return sceneOfMesh(readPly(file.bytes, context), file);
}

Scene importOff(const SourceFile& file, Context& context) {
    return sceneOfMesh(readOff(file.bytes, context), file);
}

void exportStl(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    writeFile(path, writeStl(placedMeshesOf(objects, context), context));
}

void exportPly(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    writeFile(path, writePly(placedMeshesOf(objects, context), context));
}

}  // namespace formwright
