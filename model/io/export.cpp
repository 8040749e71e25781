#include "model/io/export.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "model/io/map_export.h"
#include "model/io/mesh_formats.h"
#include "model/io/obj_export.h"
#include "model/io/patch_export.h"
#include "model/io/project.h"
#include "model/io/scene_formats.h"
#include "model/io/vox_files.h"
#include "model/scene/edits.h"
#include "model/scene/pose.h"

namespace formwright {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

const ExportFormat* formatOf(const QString& path, const ExportOptions& options) {
    const bool isHeightMap = options.map == ImageMap::None && suffixOf(path) == "png";
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return format.suffix == suffixOf(path) && format.freeform == options.freeform &&
               format.mergeFaces == options.mergeFaces &&
               format.map == (isHeightMap ? ImageMap::Height : options.map);
    });
    return found == exportFormats().end() ? nullptr : &*found;
}

ExportFormat imageFormat(const Message& label, ImageMap map) {
    return {.label = label,
            .suffix = "png",
            .write = exportImageMap,
            .map = map,
            .holdsInstances = true};
}

/// That of the object, or of the input that blocks it, which has the cause.
ObjectError firstErrorOf(const Object& object, const Scene& scene, const Results& results) {
    for (const ObjectId input : object.allInputs()) {
        const auto found = results.find(input);
        if (input != object.followed() && found != results.end() && found->second.error) {
            return firstErrorOf(scene.at(input), scene, results);
        }
    }
    return {object, results.at(object.id)};
}

/// They point into `now`, which is the scene posed at the options' time.
std::vector<ExportedObject> objectsToExport(const Scene& scene, const Scene& now,
                                            const QString& path, const ExportOptions& options,
                                            Cache& cache, Context& context) {
    const std::vector<ObjectId> ids = options.only ? *options.only : shownObjects(scene);
    const Results results = evaluateFully(scene, ids, options.time, cache, context);
    std::vector<ExportedObject> objects;
    bool hasParts = false;
    for (const ObjectId id : ids) {
        const Object& object = now.at(id);
        const ObjectResult& result = results.at(id);
        if (result.error) {
            throw firstErrorOf(object, now, results);
        }
        for (const Message& warning : warningsOf(object, result)) {
            context.warn(message("%1: %2").with(object.name, warning));
        }
        objects.push_back({&object, Eigen::Scaling(options.scale) * now.worldTransform(id),
                           formatOf(path, options)->holdsInstances
                               ? result.output
                               : withoutInstances(result.output, context)});
        hasParts |= !result.output->parts.empty();
    }
    if (!hasParts) {
        context.warn(message("%1: there is no geometry to write").with(path.toStdString()));
    }
    return objects;
}

}  // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {message("Wavefront OBJ"), "obj", exportObj},
        {.label = message("OBJ with merged blocks"),
         .suffix = "obj",
         .write = exportObj,
         .mergeFaces = true},
        {.label = message("Free-form OBJ"), .suffix = "obj", .write = exportObj, .freeform = true},
        {.label = message("Quake 3 map source"),
         .suffix = "map",
         .write = exportMap,
         .usesMapUnits = true,
         .usesTolerance = true},
        {.label = message("Bézier patches"),
         .suffix = "bpt",
         .write = exportBpt,
         .usesTolerance = true},
        {message("MagicaVoxel"), "vox", exportVox},
        {message("STL mesh"), "stl", exportStl},
        {.label = message("PLY mesh or points"),
         .suffix = "ply",
         .write = exportPly,
         .holdsInstances = true},
        {.label = message("glTF binary"),
         .suffix = "glb",
         .write = exportGlb,
         .holdsInstances = true},
        {.label = message("USD text"),
         .suffix = "usda",
         .write = nullptr,
         .holdsInstances = true,
         .writeFrames = exportUsda},
        imageFormat(message("Height map"), ImageMap::Height),
        imageFormat(message("Normal map"), ImageMap::Normal),
        imageFormat(message("Foam map"), ImageMap::Foam),
    };
    return formats;
}

void requireExportable(const QString& path, const ExportOptions& options) {
    if (formatOf(path, options)) {
        return;
    }
    if (options.map != ImageMap::None) {
        throw InvalidEdit(
            message("%1: a map can be written only as a PNG file").with(path.toStdString()));
    }
    if (options.mergeFaces) {
        throw InvalidEdit(message("%1: faces can be merged only in an OBJ file of polygons")
                              .with(path.toStdString()));
    }
    if (options.freeform) {
        throw InvalidEdit(
            message("%1: only an OBJ file can be free-form").with(path.toStdString()));
    }
    if (suffixOf(path) != projectSuffix) {
        QStringList suffixes;
        for (const ExportFormat& format : exportFormats()) {
            suffixes += format.suffix;
        }
        suffixes.removeDuplicates();
        throw InvalidEdit(
            message("%1: its suffix must be one of %2, %3")
                .with(path.toStdString(), suffixes.join(", ").toStdString(), projectSuffix));
    }
}

void exportScene(const Scene& scene, const QString& path, const ExportOptions& options,
                 Cache& cache, Context& context) {
    requireExportable(path, options);
    if (suffixOf(path) == projectSuffix) {
        const Scene chosen = options.only ? extract(scene, *options.only) : scene;
        for (const ObjectPtr& object : chosen.objects()) {
            for (const Message& warning : foreignWarnings(*object)) {
                context.warn(message("%1: %2").with(object->name, warning));
            }
        }
        saveProject(scaleScene(chosen, options.scale), path);
        return;
    }
    const ExportFormat& format = *formatOf(path, options);
    const Scene now = posed(scene, options.time);
    const std::vector<ExportedObject> objects =
        objectsToExport(scene, now, path, options, cache, context);
    if (format.writeFrames) {
        const double rate = scene.settings().frameRate;
        const auto at = [&objects](double /*frame*/) -> const auto& { return objects; };
        format.writeFrames({std::round(1e6 * options.time * rate) / 1e6, 1, rate, at}, path,
                           context);
    } else {
        format.write(objects, path, options, context);
    }
}

QString pathOfFrame(const QString& pattern, int frame) {
    const auto run = QRegularExpression("#+(?=[^#/]*$)").match(pattern);
    if (!run.hasMatch()) {
        return pattern;
    }
    return QString(pattern).replace(
        run.capturedStart(), run.capturedLength(),
        QString::number(frame).rightJustified(run.capturedLength(), u'0'));
}

void exportFrames(const Scene& scene, const QString& pattern, int firstFrame, int lastFrame,
                  const ExportOptions& options, Cache& cache, Context& context) {
    const ExportFormat* format = formatOf(pattern, options);
    const bool isOneFile = firstFrame != lastFrame && pathOfFrame(pattern, firstFrame) == pattern;
    if (isOneFile && !(format && format->writeFrames)) {
        throw InvalidEdit(message("%1: several frames need #### in the name, for their numbers")
                              .with(pattern.toStdString()));
    }
    const int count = lastFrame - firstFrame + 1;
    const double rate = scene.settings().frameRate;
    std::vector<Message> given;
    ExportOptions moment = options;
    const auto inFrame = [&](double frame, const std::function<void(Context&)>& work) {
        Context own(context.stopToken(), [&](double fraction) {
            context.report((frame - firstFrame + fraction) / count);
        });
        own.report(0);
        moment.time = frame / rate;
        work(own);
        for (const Message& warning : own.takeWarnings()) {
            if (std::ranges::count(given, warning) == 0) {
                context.warn(given.emplace_back(warning));
            }
        }
    };
    if (isOneFile) {
        Scene now;
        const auto at = [&](double frame) {
            std::vector<ExportedObject> objects;
            inFrame(frame, [&](Context& own) {
                now = posed(scene, moment.time);
                objects = objectsToExport(scene, now, pattern, moment, cache, own);
            });
            return objects;
        };
        format->writeFrames({static_cast<double>(firstFrame), count, rate, at}, pattern, context);
        return;
    }
    for (int frame = firstFrame; frame <= lastFrame; ++frame) {
        inFrame(frame, [&](Context& own) {
            exportScene(scene, pathOfFrame(pattern, frame), moment, cache, own);
        });
    }
}

Results evaluateFully(const Scene& scene, std::span<const ObjectId> ids, double time, Cache& cache,
                      Context& context) {
    EvaluationOptions options{time, Quality::Full, context.stopToken()};
    options.progress = [&context](ObjectId /*id*/, double fraction) { context.report(fraction); };
    return evaluate(scene, ids, cache, options);
}

std::vector<Message> warningsOf(const Object& object, const ObjectResult& result) {
    std::vector<Message> warnings = foreignWarnings(object);
    if (result.output && !result.error) {
        std::ranges::copy(result.output->warnings, std::back_inserter(warnings));
    }
    return warnings;
}

}  // namespace formwright
