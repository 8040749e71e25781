#pragma once

#include <vector>

#include "geometry/skinning/skin.h"
#include "model/eval/evaluation.h"
#include "model/scene/kind.h"
#include "model/scene/parameter.h"

namespace formwright {

/// The `surface` of a kind that has voxels as its input may leave the choice to them.
inline constexpr const char* surfaceOfInput = "input";

std::vector<Parameter> skinParameters(const std::string& defaultSurface);
Parameter voxelSizeParameter();

/// The presets with a white `colour`, so that the palette shows as it is.
std::vector<Preset> untinted(std::vector<Preset> presets);

/// Those of the values, or `inherited` if they leave the choice to the input.
SkinOptions skinOptionsOf(const Values& values, const SkinOptions& inherited = {});

/// The inverse.
Values valuesOf(const SkinOptions& options);

/// The voxels and their surface. Its workings are a VoxelSkin, to pass as `earlier` next time.
Output skinnedOutput(const Voxels& voxels, const VoxelSkin* earlier, Evaluation& evaluation);

}  // namespace formwright
