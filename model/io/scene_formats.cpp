#include "model/io/scene_formats.h"

#include <QBuffer>
#include <QFileInfo>

#include "geometry/formats/gltf.h"
#include "geometry/formats/usda_writer.h"
#include "model/data/mesh_data.h"
#include "model/data/rig_data.h"
#include "model/io/files.h"
#include "model/io/images.h"
#include "model/kinds/mesh_kind.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {
namespace {

/// Throws FileError.
ImagePtr textureFor(const Material& material) {
    constexpr int largestSide = 16384;
    ImagePtr image = material.image;
    if (!image && !material.texture.empty()) {
        image = EmbeddedImage::make(material.texture,
                                    std::string(viewOf(readFile(toQString(material.texture)))));
    }
    if (!image || image->bytes.starts_with("\x89PNG") || image->bytes.starts_with("\xff\xd8")) {
        return image;
    }
    QBuffer png;
    readImage(toQString(image->name), image->bytes, largestSide).save(&png, "PNG");
    return EmbeddedImage::make(image->name, std::string(viewOf(png.data())));
}

}  // namespace

std::vector<PlacedParts> placedPartsOf(std::span<const ExportedObject> objects) {
    std::vector<PlacedParts> placed;
    for (const auto& [object, transform, output] : objects) {
        std::map<std::string, std::size_t> places;
        for (const Part& part : output->parts) {
            if (!part.as<Mesh>() && !part.as<Polylines>() && !part.as<Instances>()) {
                continue;
            }
            const auto [place, isNew] = places.try_emplace(part.name, placed.size());
            if (isNew) {
                const std::string name =
                    part.name.empty() ? object->name : object->name + "." + part.name;
                placed.push_back({name, transform, object->material()});
            }
            PlacedParts& own = placed[place->second];
            if (part.as<Mesh>()) {
                own.meshes.push_back(part.as<Mesh>());
            } else if (part.as<Polylines>()) {
                own.lines.push_back(part.as<Polylines>());
            } else {
                own.instances.push_back(part.as<Instances>());
            }
        }
    }
    return placed;
}

Scene importGltf(const SourceFile& file, Context& context) {
    GltfScene read = readGltf(file.bytes, QFileInfo(file.path).absolutePath().toStdString(),
                              file.options.scale, context);
    bool hasOwnColours = !read.materials.empty();
    std::vector<MeshPiece> pieces;
    pieces.reserve(read.pieces.size());
    for (GltfScene::Piece& piece : read.pieces) {
        hasOwnColours |= !piece.mesh.colours.empty();
        pieces.push_back({piece.name, std::move(piece.mesh), std::move(piece.lines)});
    }
    Object object = meshObject(MeshData::make(std::move(pieces), std::move(read.materials)));
    object.name = file.objectName();
    if (!read.rig.clips.empty()) {
        object.parameters.set("rig", RigData::make(std::move(read.rig)));
    }
    if (hasOwnColours) {
        object.properties.set("colour", Vec3(1, 1, 1));
    }
    return addObject({}, std::move(object)).scene;
}

void exportGlb(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    const auto textures = [&context](const Material& material) -> ImagePtr {
        if (!material.image) {
            requireRoomInGlb(QFileInfo(toQString(material.texture)).size());
        }
        try {
            return textureFor(material);
        } catch (const Error& error) {
            context.warn(message("a texture is left out: %1").with(error.reason()));
            return nullptr;
        }
    };
    writeFile(path, writeGlb(placedPartsOf(objects), textures, context));
}

void exportUsda(const ExportedFrames& frames, const QString& path, Context& context) {
    UsdaWriter writer(frames.rate);
    for (int number = 0; number < frames.count; ++number) {
        const double frame = frames.first + number;
        writer.addFrame(frame, placedPartsOf(frames.at(frame)), context);
    }
    AtomicFile file(path);
    writer.write([&file](std::string_view bytes) { file.write(bytes); });
    file.commit();
}

}  // namespace formwright
