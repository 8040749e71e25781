#include "model/io/patch_export.h"

#include "geometry/formats/bpt_writer.h"
#include "geometry/formats/placed_quilts.h"
#include "geometry/formats/stored_uvs.h"
#include "geometry/quake/map_writer.h"
#include "model/io/files.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

bool hasSurfaceParameters(const ExportedObject& object) {
    return object.output->has(PayloadType::Patches) &&
           object.object->parameters.contains("uv_source");
}

std::vector<LooseQuilt> quiltsOf(std::span<const ExportedObject> objects, const QString& path,
                                 Context& context) {
    std::vector<LooseQuilt> quilts;
    for (const ExportedObject& object : objects) {
        const std::size_t before = quilts.size();
        for (const Part& part : object.output->parts) {
            if (const auto* net = part.as<ControlNet>()) {
                const ControlNet textured = withStoredUvs(*net, uvOptionsOf(object), context);
                std::ranges::move(placedQuilts(textured, object.transform),
                                  std::back_inserter(quilts));
            }
        }
        if (quilts.size() == before) {
            context.warn(message("%1: it was left out, as the format holds only patches")
                             .with(object.object->name));
        }
        warnOfLostDetail(object, context);
    }
    if (quilts.empty()) {
        throw FileError(path,
                        message("the format holds only patches, and there are none to write"));
    }
    return quilts;
}

}  // namespace

void exportMap(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context) {
    writeFile(path, writeMap(quiltsOf(objects, path, context), options.tolerance, context));
}

void exportBpt(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& options, Context& context) {
    writeFile(path, writeBpt(quiltsOf(objects, path, context), options.tolerance, context));
}

UvOptions uvOptionsOf(const ExportedObject& object) {
    return hasSurfaceParameters(object) ? uvOptionsOf(object.object->parameters) : UvOptions();
}

void warnOfLostDetail(const ExportedObject& object, Context& context) {
    if (hasSurfaceParameters(object) &&
        object.object->parameters.get<std::string>("displacement") != "none") {
        context.warn(message("%1: its displacement was left out, as the format cannot hold it")
                         .with(object.object->name));
    }
    if (std::ranges::count(object.output->statistics, "cap_triangles", &Statistic::key) > 0) {
        context.warn(message("%1: its caps were left out, as they are not patches")
                         .with(object.object->name));
    }
    const auto hasLayers = [](const Part& part) {
        const auto* net = part.as<ControlNet>();
        return net && std::ranges::any_of(net->quilts(), [](const Quilt& quilt) {
                   return !quilt.traits.layers.empty();
               });
    };
    if (std::ranges::any_of(object.output->parts, hasLayers)) {
        context.warn(message("%1: its detail layers were left out, as the format cannot hold them")
                         .with(object.object->name));
    }
}

}  // namespace formwright
