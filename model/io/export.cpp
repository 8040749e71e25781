#include "model/io/export.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "model/io/mesh_formats.h"
#include "model/io/obj_export.h"
#include "model/io/patch_export.h"
#include "model/io/project.h"
#include "model/io/vox_files.h"
#include "model/scene/edits.h"
#include "model/scene/pose.h"

namespace formwright {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

const ExportFormat* formatOf(const QString& path, const ExportOptions& options) {
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return format.suffix == suffixOf(path) && format.freeform == options.freeform &&
               format.mergeFaces == options.mergeFaces;
    });
    return found == exportFormats().end() ? nullptr : &*found;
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
        {message("PLY mesh"), "ply", exportPly},
    };
    return formats;
}

void requireExportable(const QString& path, const ExportOptions& options) {
    if (formatOf(path, options)) {
        return;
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
    const std::vector<ObjectId> ids = options.only ? *options.only : shownObjects(scene);
    const Results results = evaluateFully(scene, ids, options.time, cache, context);
    const Scene now = posed(scene, options.time);
    std::vector<ExportedObject> objects;
    bool hasParts = false;
    for (const ObjectId id : ids) {
        const Object& object = now.at(id);
        const ObjectResult& result = results.at(id);
        if (result.error) {
            throw Error(message("%1: %2").with(object.name, *result.error));
        }
        for (const Message& warning : warningsOf(object, result)) {
            context.warn(message("%1: %2").with(object.name, warning));
        }
        objects.push_back(
            {&object, Eigen::Scaling(options.scale) * now.worldTransform(id), result.output});
        hasParts |= !result.output->parts.empty();
    }
    if (!hasParts) {
        context.warn(message("%1: there is no geometry to write").with(path.toStdString()));
    }
    formatOf(path, options)->write(objects, path, options, context);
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
    if (firstFrame != lastFrame && pathOfFrame(pattern, firstFrame) == pattern) {
        throw InvalidEdit(message("%1: several frames need #### in the name, for their numbers")
                              .with(pattern.toStdString()));
    }
    const double frames = lastFrame - firstFrame + 1.0;
    std::vector<Message> given;
    ExportOptions moment = options;
    for (int frame = firstFrame; frame <= lastFrame; ++frame) {
        Context own(context.stopToken(), [&](double fraction) {
            context.report((frame - firstFrame + fraction) / frames);
        });
        own.report(0);
        moment.time = frame / scene.settings().frameRate;
        exportScene(scene, pathOfFrame(pattern, frame), moment, cache, own);
        for (const Message& warning : own.takeWarnings()) {
            if (std::ranges::count(given, warning) == 0) {
                context.warn(given.emplace_back(warning));
            }
        }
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
