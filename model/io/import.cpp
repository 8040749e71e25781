#include "model/io/import.h"

#include <QFileInfo>

#include "geometry/buildings/rule_reader.h"
#include "geometry/formats/gltf.h"
#include "geometry/formats/mesh_files.h"
#include "geometry/formats/obj_reader.h"
#include "geometry/formats/patch_list.h"
#include "geometry/formats/vox_file.h"
#include "geometry/lsystems/fractint.h"
#include "geometry/motion/script_reader.h"
#include "geometry/patches/seams.h"
#include "geometry/quake/bsp_file.h"
#include "geometry/quake/map_reader.h"
#include "model/io/files.h"
#include "model/io/lsystem_import.h"
#include "model/io/mesh_formats.h"
#include "model/io/motion_import.h"
#include "model/io/obj_import.h"
#include "model/io/project.h"
#include "model/io/quake_import.h"
#include "model/io/rule_files.h"
#include "model/io/scene_formats.h"
#include "model/io/vox_files.h"
#include "model/kinds/patches_kind.h"
#include "model/scene/edits.h"

namespace formwright {
namespace {

constexpr qint64 bytesToRecognise = 1 << 16;

Scene importProject(const SourceFile& file, Context& /*context*/) {
    return scaleScene(readProject(file.bytes, QFileInfo(file.path).absolutePath()),
                      file.options.scale);
}

Scene importPatches(const SourceFile& file, Context& context) {
    const ControlNet net = readPatchList(file.bytes, context);
    std::vector<Vec3> points = net.points().toVector();
    for (Vec3& point : points) {
        point *= file.options.scale;
    }
    Object object = patchesObject(withDetectedSeams({PointArray(points), net.quilts()}));
    object.name = file.objectName();
    return addObject({}, std::move(object)).scene;
}

const ImportFormat& formatOf(const QString& path, std::string_view start) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const ImportFormat& format : importFormats()) {
        if (format.suffixes.contains(suffix)) {
            return format;
        }
    }
    QStringList known;
    for (const ImportFormat& format : importFormats()) {
        if (format.recognises(start)) {
            return format;
        }
        known += format.suffixes;
    }
    throw InvalidInput(message("it is in none of the formats that Formwright reads (%1)")
                           .with(known.join(", ").toStdString()));
}

}  // namespace

std::string SourceFile::objectName() const {
    return QFileInfo(path).completeBaseName().toStdString();
}

const std::vector<ImportFormat>& importFormats() {
    static const std::vector<ImportFormat> formats{
        {message("Formwright project"), {projectSuffix}, looksLikeProject, importProject},
        {message("Wavefront OBJ"), {"obj"}, looksLikeObj, importObj},
        {message("Bézier patches"), {"bpt", "bez"}, looksLikePatchList, importPatches},
        {message("Quake 3 map"), {"bsp"}, looksLikeBsp, importBsp, true},
        {message("Quake 3 archive"), {"pk3"}, looksLikePk3, importPk3, true, mapsInPk3, true},
        {message("Quake 3 map source"), {"map"}, looksLikeMap, importMapSource, true},
        {message("MagicaVoxel"), {"vox"}, looksLikeVox, importVox},
        {message("glTF scene"), {"glb", "gltf"}, looksLikeGltf, importGltf},
        {message("PLY mesh"), {"ply"}, looksLikePly, importPly},
        {message("OFF mesh"), {"off"}, looksLikeOff, importOff},
        {message("STL mesh"), {"stl"}, looksLikeStl, importStl},
        {message("Fractint L-systems"),
         {"l"},
         looksLikeFractint,
         importFractint,
         false,
         systemsInFractint},
        {message("CGA rules"), {"cga"}, cga::looksLikeRules, importRules},
        {message("Motion script"), {"mml"}, mml::looksLikeMotion, importMotion},
        {message("L-system"), {"lsys"}, looksLikeLsystem, importLsystem},
    };
    return formats;
}

std::vector<std::string> listEntries(const QString& path) {
    try {
        const ImportFormat& format = formatOf(path, viewOf(readFile(path, bytesToRecognise)));
        return format.entries ? format.entries(path) : std::vector<std::string>();
    } catch (const Error&) {
        return {};
    }
}

bool usesMapUnits(const QString& path) {
    try {
        return formatOf(path, viewOf(readFile(path, bytesToRecognise))).usesMapUnits;
    } catch (const Error&) {
        return false;
    }
}

LoadedFile loadFile(const QString& path, const ImportOptions& options, Context& context) {
    QByteArray bytes = readFile(path, bytesToRecognise);
    try {
        if (bytes.isEmpty()) {
            throw InvalidInput(message("the file is empty"));
        }
        const ImportFormat& format = formatOf(path, viewOf(bytes));
        if (!format.entries && !options.entry.empty()) {
            throw InvalidInput(
                message("it has no entries, so none named “%1”").with(options.entry));
        }
        if (!format.isArchive && bytes.size() == bytesToRecognise) {
            bytes = readFile(path);
        }
        const SourceFile file{path, viewOf(bytes), options};
        LoadedFile loaded{format.read(file, context), &format == &importFormats().front(), {}};
        for (const Message& warning : context.takeWarnings()) {
            loaded.warnings.push_back(message("%1: %2").with(path.toStdString(), warning));
        }
        return loaded;
    } catch (const Cancelled&) {
        throw;
    } catch (const FileError&) {
        throw;
    } catch (const std::exception& failure) {
        throw FileError(path, reasonFor(failure));
    }
}

}  // namespace formwright
