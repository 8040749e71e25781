#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "model/scene/scene.h"

namespace formwright {

/// Valid UTF-8 on one line, with single spaces and none at either end.
std::string tidyName(const std::string& name);

/// Hands out names that no object has: `vase`, then `vase-2`, then `vase-3`.
class NameSet {
public:
    NameSet() = default;
    explicit NameSet(const Scene& scene, ObjectId except = ObjectId::None);

    std::string claim(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumbers_;
};

}  // namespace formwright
