#pragma once

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Moves each vertex along its normal.
inline Mesh inflated(Mesh mesh, double distance, const Context& context) {
    context.checkStop();
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        mesh.positions[vertex] += static_cast<float>(distance) * mesh.normals[vertex];
    }
    return mesh;
}

}  // namespace formwright
