#pragma once

#include <optional>

#include "geometry/voxels/voxels.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The voxels that the sculpting tools work on, as they were at one moment.
struct Canvas {
    ObjectId object = ObjectId::None;  ///< None stands for a volume that the first stroke will add.
    Voxels voxels;
    Affine toWorld = Affine(Eigen::Scaling(Voxels().voxelSize));  ///< From its grid.
    Slice slice;

    const Volume& volume() const { return voxels.volume; }

    /// The ray through a pixel on the grid, with a direction of unit length there.
    Ray rayAt(const View& view, const QPointF& pixel) const;

    double pixelsPerVoxel(const View& view, const Vec3& at) const;
};

/// The object itself if it holds voxels, or else the one that it filters or combines, or None.
ObjectId sculptedSource(const Scene& scene, ObjectId id);

/// That of the active object, if it has one that is not locked.
std::optional<Canvas> canvasIn(const Scene& scene, const Selection& selection, const Slice& slice);
std::optional<Canvas> canvasIn(const Editor& editor);

/// The selection with these voxels in place of its own.
Selection withVoxelsSelected(Selection selection, const Volume& mask);

/// Changes the settings of the sculpting tools.
void adjustSculpting(Editor& editor, const std::function<void(SculptSettings&)>& change);

}  // namespace formwright
