#include "model/io/obj_import.h"

#include <QDir>
#include <QFileInfo>
#include <set>

#include "geometry/formats/mtl.h"
#include "geometry/formats/obj_reader.h"
#include "geometry/patches/seams.h"
#include "model/data/mesh_data.h"
#include "model/io/files.h"
#include "model/kinds/curve_kind.h"
#include "model/kinds/mesh_kind.h"
#include "model/kinds/patches_kind.h"
#include "model/scene/names.h"
#include "model/words.h"

namespace formwright {
namespace {

/// Finds a file that another names. Files made on Windows get the case wrong, use backslashes,
/// or give a path on their author's disk, so the bare name is tried too. Empty if it is nowhere.
QString locate(const QDir& folder, QString name) {
    name.replace(u'\\', u'/').remove(u'"');
    const QFileInfo named(folder, name);
    if (named.isFile()) {
        return QDir::cleanPath(named.absoluteFilePath());
    }
    for (const QDir& place : {named.dir(), folder}) {
        for (const QString& entry : place.entryList(QDir::Files)) {
            if (entry.compare(named.fileName(), Qt::CaseInsensitive) == 0) {
                return QDir::cleanPath(place.absoluteFilePath(entry));
            }
        }
    }
    return {};
}

/// An `mtllib` line is one name with spaces in it, or several names.
QStringList librariesOn(const QString& line, const QDir& folder) {
    if (const QString whole = locate(folder, line); !whole.isEmpty()) {
        return {whole};
    }
    QStringList paths;
    for (const QString& word : line.split(u' ', Qt::SkipEmptyParts)) {
        paths += locate(folder, word);
    }
    paths.removeAll(QString());
    return paths;
}

std::vector<Material> materialsAmong(std::vector<Material> materials,
                                     const std::set<std::string>& used) {
    std::erase_if(materials, [&used](const Material& each) { return !used.contains(each.name); });
    return materials;
}

std::vector<Material> readLibrary(const QString& path, const std::set<std::string>& used,
                                  Context& context) {
    const QFileInfo library(path);
    Context own(context.stopToken());
    std::vector<Material> materials = readMtl(viewOf(readFile(path)), own);
    if (materials.empty() && !used.empty()) {
        own.warn(message("it has no materials"));
    }
    materials = materialsAmong(std::move(materials), used);
    for (Material& material : materials) {
        if (material.texture.empty()) {
            continue;
        }
        QString texture = locate(library.dir(), toQString(material.texture));
        if (texture.isEmpty()) {
            own.warn(message("the texture “%1” was not found").with(material.texture));
            texture = QDir::cleanPath(library.dir().absoluteFilePath(toQString(material.texture)));
        }
        material.texture = texture.toStdString();
    }
    for (const Message& warning : own.takeWarnings()) {
        context.warn(message("%1: %2").with(library.fileName().toStdString(), warning));
    }
    return materials;
}

std::vector<Material> readMaterials(const ObjFile& obj, const QDir& folder, Context& context) {
    std::set<std::string> used;
    for (const ObjPiece& piece : obj.pieces) {
        for (const Material& material : piece.mesh.materials) {
            used.insert(material.name);
        }
    }
    for (const ObjSurfaces& surfaces : obj.freeForms.surfaces) {
        for (const LooseQuilt& quilt : surfaces.quilts) {
            used.insert(quilt.traits.shader);
        }
    }
    std::vector<Material> materials;
    for (const std::string& line : obj.materialLibraries) {
        const QStringList paths = librariesOn(toQString(line), folder);
        if (paths.isEmpty()) {
            context.warn(message("the material library “%1” was not found").with(line));
        }
        for (const QString& path : paths) {
            try {
                std::ranges::move(readLibrary(path, used, context), std::back_inserter(materials));
            } catch (const Error& error) {
                context.warn(error.reason());
            }
        }
    }
    return materials;
}

void scale(MeshPiece& piece, double factor) {
    for (std::vector<Vec3f>* points : {&piece.mesh.positions, &piece.lines.points}) {
        for (Vec3f& point : *points) {
            point = (point.cast<double>() * factor).cast<float>();
        }
    }
    validate(piece.mesh);
    validate(piece.lines);
}

Object polygonsObject(std::vector<ObjPiece> read, const std::vector<Material>& library,
                      const MeshOrigin& origin) {
    bool hasOwnColours = false;
    std::set<std::string> used;
    std::vector<MeshPiece> pieces;
    for (ObjPiece& piece : read) {
        hasOwnColours |= !piece.mesh.colours.empty();
        std::ranges::transform(piece.mesh.materials, std::inserter(used, used.end()),
                               &Material::name);
        pieces.push_back({piece.name, std::move(piece.mesh), std::move(piece.lines),
                          std::move(piece.fileVertices)});
        if (origin.scale != 1) {
            scale(pieces.back(), origin.scale);
        }
    }
    std::vector<Material> materials = materialsAmong(library, used);
    hasOwnColours |= !materials.empty();
    Object object = meshObject(MeshData::make(std::move(pieces), std::move(materials), origin));
    if (hasOwnColours) {
        object.properties.set("colour", Vec3(1, 1, 1));
    }
    return object;
}

Object surfacesObject(ObjSurfaces surfaces, const std::vector<Material>& library, double factor) {
    std::set<std::string> used;
    for (LooseQuilt& quilt : surfaces.quilts) {
        used.insert(quilt.traits.shader);
        for (Vec3& point : quilt.points) {
            point *= factor;
        }
    }
    const ControlNet net = ControlNet::weld(surfaces.quilts, materialsAmong(library, used));
    Object object = patchesObject(withDetectedSeams(net));
    if (!net.materials().empty()) {
        object.properties.set("colour", Vec3(1, 1, 1));
    }
    return object;
}

}  // namespace

Scene importObj(const SourceFile& file, Context& context) {
    ObjFile obj = readObj(file.bytes, context);
    const std::vector<Material> library = readMaterials(obj, QFileInfo(file.path).dir(), context);
    const double factor = file.options.scale;
    auto& [curves, surfaces] = obj.freeForms;
    const std::size_t count = (obj.pieces.empty() ? 0 : 1) + curves.size() + surfaces.size();
    if (count > maxObjects) {
        throw LimitExceeded(
            message("its curves and surfaces pass the limit of %1 objects").with(maxObjects));
    }
    NameSet names;
    std::vector<ObjectPtr> objects;
    const auto add = [&](const std::string& name, Object object) {
        context.checkStop();
        object.id = static_cast<ObjectId>(objects.size() + 1);
        object.name = names.claim(name.empty() || count == 1 ? file.objectName() : name);
        objects.push_back(std::make_shared<const Object>(std::move(object)));
    };
    if (!obj.pieces.empty()) {
        add("", polygonsObject(std::move(obj.pieces), library, {obj.vertexCount, factor}));
    }
    for (const ObjSurfaces& each : surfaces) {
        add(each.name, surfacesObject(each, library, factor));
    }
    for (const ObjCurve& curve : curves) {
        const Spline spline = transformed(curve.spline, Affine(Eigen::Scaling(factor)));
        validate(spline);
        add(curve.name, curveObject(spline));
    }
    return Scene(std::move(objects));
}

}  // namespace formwright
