#include "model/io/mesh_formats.h"

#include <numeric>

#include "geometry/formats/mesh_files.h"
#include "model/data/mesh_data.h"
#include "model/io/files.h"
#include "model/io/scene_formats.h"
#include "model/kinds/mesh_kind.h"
#include "model/scene/edits.h"

namespace formwright {
namespace {

/// `keepsOrder` is whether the vertices are those of the file, one for one.
Scene sceneOfMesh(Mesh mesh, const SourceFile& file, bool keepsOrder) {
    for (Vec3f& position : mesh.positions) {
        position = (file.options.scale * position.cast<double>()).cast<float>();
    }
    validate(mesh);
    const bool hasColours = !mesh.colours.empty();
    std::vector<MeshPiece> pieces(1);
    const MeshOrigin origin{keepsOrder ? static_cast<std::uint32_t>(mesh.positions.size()) : 0,
                            file.options.scale};
    pieces[0].fileVertices.resize(origin.vertexCount);
    std::iota(pieces[0].fileVertices.begin(), pieces[0].fileVertices.end(), 0);
    pieces[0].mesh = std::move(mesh);
    Object object =
        meshObject(MeshData::make(std::move(pieces), {}, keepsOrder ? origin : MeshOrigin()));
    object.name = file.objectName();
    if (hasColours) {
        object.properties.set("colour", Vec3(1, 1, 1));
    }
    return addObject({}, std::move(object)).scene;
}

std::vector<PlacedParts> facesOf(std::span<const ExportedObject> objects, Context& context) {
    for (const ExportedObject& source : objects) {
        if (source.output->has(PayloadType::Polylines)) {
            context.warn(message("%1: its lines are left out, as the format holds only faces")
                             .with(source.object->name));
        }
    }
    return placedPartsOf(objects);
}

}  // namespace

Scene importStl(const SourceFile& file, Context& context) {
    return sceneOfMesh(readStl(file.bytes, context), file, false);
}

Scene importPly(const SourceFile& file, Context& context) {
    return sceneOfMesh(readPly(file.bytes, context), file, true);
}

Scene importOff(const SourceFile& file, Context& context) {
    return sceneOfMesh(readOff(file.bytes, context), file, true);
}

void exportStl(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    writeFile(path, writeStl(facesOf(objects, context), context));
}

void exportPly(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    const auto hasInstances = [](const ExportedObject& source) {
        return source.output->has(PayloadType::Instances);
    };
    if (std::ranges::none_of(objects, hasInstances)) {
        writeFile(path, writePly(facesOf(objects, context), context));
        return;
    }
    for (const ExportedObject& source : objects) {
        if (!hasInstances(source)) {
            context.warn(
                message(
                    "%1: it is left out, as the file holds instances as points; export it alone")
                    .with(source.object->name));
        }
    }
    writeFile(path, writePlyPoints(placedPartsOf(objects)));
}

}  // namespace formwright
