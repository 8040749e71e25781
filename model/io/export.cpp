#include "model/io/export.h"

#include <QFileInfo>

#include "model/io/obj_export.h"
#include "model/io/project.h"
#include "model/scene/edits.h"
#include "model/scene/pose.h"

namespace formwright {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

const ExportFormat* formatOf(const QString& path) {
    const auto found = std::ranges::find(exportFormats(), suffixOf(path), &ExportFormat::suffix);
    return found == exportFormats().end() ? nullptr : &*found;
}

}  // namespace

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {message("Wavefront OBJ"), "obj", exportObj},
    };
    return formats;
}

void requireExportable(const QString& path) {
    if (!formatOf(path) && suffixOf(path) != projectSuffix) {
        const auto suffix = [](const ExportFormat& format) { return format.suffix.toStdString(); };
        throw InvalidEdit(
            message("%1: its suffix must be one of %2, %3")
                .with(path.toStdString(), listOf(exportFormats(), suffix), projectSuffix));
    }
}

void exportScene(const Scene& scene, const QString& path, const ExportOptions& options,
                 Cache& cache, Context& context) {
    requireExportable(path);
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
    formatOf(path)->write(objects, path, context);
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
