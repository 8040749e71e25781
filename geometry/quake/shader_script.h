#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace formwright {

/// What a script says of a shader, as far as one texture and the light on it can show.
struct ShaderLook {
    /// Paths within the game's files, the best likeness first.
    std::vector<std::string> images{};

    /// Like a flame or a beam of light, it only adds to what is behind it.
    bool isGlow = false;

    /// Like lava, it takes light from neither a lightmap nor its vertices.
    bool isFullBright = false;
};

/// By the shader's name, as shortShaderName() gives it but in lower case.
using ShaderLooks = std::map<std::string, ShaderLook>;

/// Adds the shaders of a `.shader` file that are not there yet. Never fails: the game's own
/// scripts have faults, and what cannot be read is passed over.
void readShaderScript(std::string_view text, ShaderLooks& looks);

}  // namespace formwright
