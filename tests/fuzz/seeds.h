#pragma once

#include <string>
#include <vector>

namespace formwright {

using Seeds = std::vector<std::string>;

Seeds projectSeeds();
Seeds objSeeds();
Seeds mtlSeeds();
Seeds patchListSeeds();
Seeds bspSeeds();
Seeds mapSeeds();
Seeds shaderSeeds();
Seeds voxSeeds();
Seeds gltfSeeds();
Seeds plySeeds();
Seeds offSeeds();
Seeds stlSeeds();
Seeds pointCacheSeeds();
Seeds crackPatternSeeds();
Seeds arithmeticSeeds();
Seeds lsystemSeeds();
Seeds fractintSeeds();
Seeds ruleSeeds();
Seeds motionSeeds();

/// With a word on each line.
Seeds commandLineSeeds();

}  // namespace formwright
