#include "model/io/quake_import.h"

#include <QFile>
#include <QFileInfo>

#include "geometry/formats/text.h"
#include "geometry/quake/bsp_surfaces.h"
#include "geometry/quake/map_reader.h"
#include "model/data/json_fields.h"
#include "model/data/mesh_data.h"
#include "model/io/quake_textures.h"
#include "model/kinds/mesh_kind.h"
#include "model/kinds/patches_kind.h"
#include "model/scene/edits.h"
#include "model/words.h"

namespace formwright {
namespace {

constexpr std::size_t maxMapMebibytes = 256;

/// A map has thousands of small patches, and the game itself cuts them no finer.
constexpr int mapLevel = 6;

/// In the map's units, for when its tessellation is made adaptive.
constexpr double mapTolerance = 0.5;

std::set<std::string> shadersOf(const std::vector<LooseQuilt>& patches) {
    std::set<std::string> shaders;
    for (const LooseQuilt& patch : patches) {
        shaders.insert(patch.traits.shader);
    }
    return shaders;
}

std::set<std::string> shadersOf(const Mesh& faces) {
    std::set<std::string> shaders;
    for (const Material& material : faces.materials) {
        shaders.insert(material.name);
    }
    return shaders;
}

/// What a map's materials are made of.
struct MapMaterials {
    std::map<std::string, ImagePtr> textures;
    ImagePtr lightmap{};
    bool isLit = false;

    std::vector<Material> materials(const std::set<std::string>& shaders, bool usesLightmap) const {
        std::vector<Material> all;
        all.reserve(shaders.size());
        for (const std::string& shader : shaders) {
            all.push_back({.name = shader,
                           .image = textures.contains(shader) ? textures.at(shader) : nullptr,
                           .lightmap = usesLightmap ? lightmap : nullptr,
                           .prelit = isLit});
        }
        return all;
    }
};

Object patchesOfMap(const std::vector<LooseQuilt>& patches, std::vector<Material> materials,
                    double scale) {
    Object object = patchesObject(ControlNet::weld(patches, std::move(materials)));
    object.parameters.set("level", mapLevel);
    const Range& range = object.describe("tolerance")->range;
    object.parameters.set("tolerance", std::clamp(mapTolerance * scale, range.min, range.max));
    return object;
}

Object facesOfMap(Mesh faces, std::vector<Material> materials) {
    validate(faces);
    std::vector<MeshPiece> pieces;
    pieces.push_back({"", std::move(faces), {}});
    return meshObject(MeshData::make(std::move(pieces), std::move(materials)));
}

Scene withObject(const Scene& scene, Object object, const std::string& name, bool isVisible) {
    object.name = name;
    object.properties.set("colour", Vec3(1, 1, 1));
    object.properties.set("visible", isVisible);
    return addObject(scene, std::move(object)).scene;
}

std::string prefixOf(const std::string& map, SurfaceRole role) {
    static const std::map<SurfaceRole, std::string> words{{SurfaceRole::Drawn, "-"},
                                                          {SurfaceRole::NoDraw, "-nodraw-"},
                                                          {SurfaceRole::Sky, "-sky-"},
                                                          {SurfaceRole::Effect, "-effect-"}};
    return map + words.at(role);
}

Scene sceneOfBsp(std::string_view bytes, const std::string& name, const SourceFile& file,
                 bool isArchive, Context& context) {
    const BspFile bsp = readBsp(bytes, context);
    context.report(0.1);
    GameFiles files(file.path, isArchive, context);
    const ShaderLooks looks = readShaderLooks(files);
    BspSurfaces surfaces = surfacesOf(bsp, looks, file.options.scale, context);
    if (surfaces.sets.empty()) {
        throw InvalidInput(message("it has no faces or patches"));
    }
    context.report(0.3);
    std::set<std::string> shaders;
    for (const auto& [role, set] : surfaces.sets) {
        shaders.merge(shadersOf(set.patches));
        shaders.merge(shadersOf(set.faces));
    }
    MapMaterials palette{findTextures(shaders, looks, files, context), {}, surfaces.isLit};
    context.report(0.8);
    if (surfaces.lightmap) {
        palette.lightmap = EmbeddedImage::make("lightmap.png", writePng(*surfaces.lightmap));
    }
    Scene scene;
    for (auto& [role, set] : surfaces.sets) {
        const bool isVisible = role == SurfaceRole::Drawn;
        if (!set.patches.empty()) {
            auto materials = palette.materials(shadersOf(set.patches), set.patchesUseLightmap);
            scene = withObject(scene,
                               patchesOfMap(set.patches, std::move(materials), file.options.scale),
                               prefixOf(name, role) + "patches", isVisible);
        }
        if (!set.faces.triangles.empty()) {
            auto materials = palette.materials(shadersOf(set.faces), set.facesUseLightmap);
            scene = withObject(scene, facesOfMap(std::move(set.faces), std::move(materials)),
                               prefixOf(name, role) + "faces", isVisible);
        }
    }
    return scene;
}

ZipArchive openPk3(const QString& path) {
    return ZipArchive(QFile::encodeName(path).toStdString());
}

/// Leaves out the small models that some games keep elsewhere as `.bsp` files, if there are maps.
std::vector<std::string> mapsIn(const ZipArchive& archive) {
    std::set<std::string> maps;
    std::set<std::string> others;
    for (const std::string& name : archive.names()) {
        if (const std::string path = lowerCase(name); path.ends_with(".bsp")) {
            (path.starts_with("maps/") ? maps : others).insert(name);
        }
    }
    return maps.empty() ? std::vector(others.begin(), others.end())
                        : std::vector(maps.begin(), maps.end());
}

std::string mapNameOf(const std::string& path) {
    return QFileInfo(toQString(path)).completeBaseName().toStdString();
}

/// By its path, its file's name or its own, in either case unless that leaves a choice.
std::string chosenMap(const std::vector<std::string>& maps, const std::string& entry) {
    if (maps.empty()) {
        throw InvalidInput(message("it holds no compiled map, which would be maps/NAME.bsp"));
    }
    const std::string wanted = lowerCase(entry);
    std::vector<std::string> matches = maps;
    std::erase_if(matches, [&wanted](const std::string& map) {
        const std::string path = "/" + lowerCase(map);
        return !wanted.empty() && !path.ends_with("/" + wanted) &&
               !path.ends_with("/" + wanted + ".bsp");
    });
    if (std::ranges::count(maps, entry) > 0 || matches.size() == 1) {
        return matches.size() == 1 ? matches.front() : entry;
    }
    if (matches.empty()) {
        throw InvalidInput(message("it holds no map “%1”; give --entry one of %2")
                               .with(entry, listOf(maps, mapNameOf)));
    }
    const std::string names =
        entry.empty() ? listOf(maps, mapNameOf) : listOf(matches, std::identity());
    throw InvalidInput(
        message("it holds %1 maps, so choose one with --entry: %2").with(maps.size(), names));
}

}  // namespace

Scene importBsp(const SourceFile& file, Context& context) {
    return sceneOfBsp(file.bytes, file.objectName(), file, false, context);
}

Scene importPk3(const SourceFile& file, Context& context) {
    ZipArchive archive = openPk3(file.path);
    const std::string map = chosenMap(mapsIn(archive), file.options.entry);
    const std::size_t index = std::ranges::find(archive.names(), map) - archive.names().begin();
    return within(Message::verbatim(map), [&] {
        const std::string bytes = archive.read(index, maxMapMebibytes, context);
        return sceneOfBsp(bytes, mapNameOf(map), file, true, context);
    });
}

Scene importMapSource(const SourceFile& file, Context& context) {
    std::vector<LooseQuilt> patches = readMap(file.bytes, context);
    for (LooseQuilt& patch : patches) {
        for (Vec3& point : patch.points) {
            point *= file.options.scale;
        }
    }
    GameFiles files(file.path, false, context);
    const std::set<std::string> shaders = shadersOf(patches);
    const MapMaterials palette{findTextures(shaders, readShaderLooks(files), files, context)};
    return withObject({},
                      patchesOfMap(patches, palette.materials(shaders, false), file.options.scale),
                      file.objectName(), true);
}

std::vector<std::string> mapsInPk3(const QString& path) {
    return mapsIn(openPk3(path));
}

bool looksLikePk3(std::string_view start) {
    return start.starts_with("PK\3\4");
}

}  // namespace formwright
