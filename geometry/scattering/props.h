#pragma once

#include <memory>

#include "geometry/core/mesh.h"

namespace formwright {

enum class Prop { Conifer, Broadleaf, Rock, Grass };

/// A few variants with few faces, about a metre in size, that stand on the origin.
std::vector<std::shared_ptr<const Mesh>> propShapes(Prop prop);

}  // namespace formwright
