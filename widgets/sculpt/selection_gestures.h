#pragma once

#include "widgets/sculpt/volume_gesture.h"

namespace formwright {

/// Selects the voxels of a mask. Shift adds them to the selection, and Ctrl takes them out of it.
void selectVoxels(Editor& editor, const Volume& mask, const Pointer& pointer);

/// A drag from a voxel selects a box on the grid. One from beside the volume selects all that is
/// behind a rectangle on the screen.
std::unique_ptr<Gesture> startSelecting(const SculptPress& press, const std::optional<Aim>& start);

/// Slides the selected voxels in the plane of a face, or copies them.
std::unique_ptr<Gesture> startMoving(const SculptPress& press, const Aim& start);

}  // namespace formwright
