#pragma once

#include <string>

#include "widgets/interaction/editor.h"

class QWidget;

namespace formwright {

// All but the first two need a canvas, and those that name the selection need selected voxels.

/// Adds an empty volume, and takes up the brush.
void startEmptyVolume(Editor& editor);

/// Chooses the brush that adds.
void takeUpBrush(Editor& editor);

void selectAllVoxels(Editor& editor);
void invertVoxelSelection(Editor& editor);
void deleteSelectedVoxels(Editor& editor);
void paintSelectedVoxels(Editor& editor);

/// The copy lies beside them, and is selected.
void duplicateSelectedVoxels(Editor& editor);

/// The clipboard gets a volume of just them, so it can be pasted as an object too.
void copySelectedVoxels(Editor& editor);

/// Merges the clipboard's volumes into the canvas, where they were, and selects them.
void pasteVoxels(Editor& editor);

/// Asks for the settings of one of the choices of `filter`, and applies it to the selected voxels,
/// or else to all.
void askAndFilter(Editor& editor, const Choice& filter, QWidget* window);

}  // namespace formwright
