#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "geometry/core/mesh.h"

namespace formwright {

/// The name as every reader takes it for one name on one line: valid UTF-8, not empty, with single
/// spaces for blanks and line breaks, and `_` for a `#` or a last backslash.
std::string objName(std::string_view name);

/// Collects the materials of a file, each once and under a name of its own.
class ObjMaterials {
public:
    /// The index of the material. One without a name is named after the first object to use it.
    std::uint32_t add(const Material& material, std::string_view objectName);

    const std::vector<Material>& list() const { return list_; }

private:
    std::string unusedName(const std::string& wanted);

    std::vector<Material> list_;
    std::unordered_map<Hash, std::uint32_t> indices_;

    /// Each name in use, with the last number that was put after it to make another.
    std::map<std::string, int> names_;
};

}  // namespace formwright
