#pragma once

#include <map>
#include <set>
#include <string>

#include "geometry/core/material.h"
#include "geometry/quake/shader_script.h"
#include "model/io/game_files.h"

namespace formwright {

ShaderLooks readShaderLooks(GameFiles& files);

/// For each shader, the image of its name, or else the first of its script's that there is. Shaders
/// that come to the same file share its image. Those that have none are left out, and make one
/// warning. A TGA file becomes a PNG file.
std::map<std::string, ImagePtr> findTextures(const std::set<std::string>& shaders,
                                             const ShaderLooks& looks, GameFiles& files,
                                             Context& context);

}  // namespace formwright
