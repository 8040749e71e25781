#pragma once

#include <vector>

#include "geometry/patches/control_net.h"

namespace formwright {

/// The net's quilts where the transform puts them, as a file wants them. Where it mirrors, their
/// columns are reversed, so that they do not turn inside out. Seams and detail layers are dropped.
/// Throws InvalidInput if a point lands out of range.
std::vector<LooseQuilt> placedQuilts(const ControlNet& net, const Affine& transform);

/// So many whole patches of a Bézier quilt, from that column and row of patches on, with their
/// shader and UVs.
LooseQuilt blockOfPatches(const LooseQuilt& quilt, int column, int row, int columns, int rows);

}  // namespace formwright
