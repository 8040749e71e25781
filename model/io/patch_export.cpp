#include "model/io/patch_export.h"

#include "geometry/formats/bpt_writer.h"
#include "geometry/formats/placed_quilts.h"
#include "geometry/quake/map_writer.h"
#include "model/io/files.h"

namespace formwright {
namespace {

std::vector<LooseQuilt> quiltsOf(std::span<const ExportedObject> objects, const QString& path,
                                 Context& context) {
    std::vector<LooseQuilt> quilts;
    for (const ExportedObject& object : objects) {
        const std::size_t before = quilts.size();
        for (const Part& part : object.output->parts) {
            if (const auto* net = part.as<ControlNet>()) {
                std::ranges::move(placedQuilts(*net, object.transform), std::back_inserter(quilts));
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

void warnOfLostDetail(const ExportedObject& object, Context& context) {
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
