#include "model/io/vox_files.h"

#include "geometry/formats/vox_file.h"
#include "geometry/sculpting/combine.h"
#include "model/io/files.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "model/scene/edits.h"

namespace formwright {
namespace {

/// On a grid along the world's axes, with voxels as large as the object's are there.
Voxels inWorld(Voxels voxels, const Affine& transform, const Context& context) {
    const double scale = std::cbrt(std::abs(transform.linear().determinant()));
    const double size = scale * voxels.voxelSize;
    const Affine map = Eigen::Scaling(1 / size) * transform * Eigen::Scaling(voxels.voxelSize);
    voxels.volume = resampled(voxels.volume, map, context);
    voxels.voxelSize = size;
    return voxels;
}

}  // namespace

Scene importVox(const SourceFile& file, Context& context) {
    Voxels voxels = readVox(file.bytes, context);
    voxels.voxelSize *= file.options.scale;
    Object object = voxelsObject(voxels);
    object.name = file.objectName();
    return addObject({}, std::move(object)).scene;
}

void exportVox(std::span<const ExportedObject> objects, const QString& path,
               const ExportOptions& /*options*/, Context& context) {
    std::optional<Voxels> all;
    for (const auto& [object, transform, output] : objects) {
        const auto* voxels = output->find<Voxels>();
        if (!voxels) {
            context.warn(message("%1: it is left out, as it has no voxels").with(object->name));
        } else if (isSingular(transform)) {
            throw Error(message("%1: it is scaled to nothing along an axis").with(object->name));
        } else {
            all = all ? combined(*all, resampled(*voxels, transform, all->voxelSize, context),
                                 Combination::Union, context)
                      : inWorld(*voxels, transform, context);
        }
    }
    if (!all) {
        throw FileError(path, message("no object has voxels; add a Voxelize to a mesh first"));
    }
    writeFile(path, writeVox(*all, context));
}

}  // namespace formwright
