#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/core/mesh.h"

namespace formwright {

/// Finds Mesh::sheets for a mesh that came from a file and has none yet. `origins` names, for each
/// vertex, the first vertex that the file made from the same entry of its list of positions.
///
/// Entries at one position are joined, unless that gives an edge more than two faces. At the ends
/// of such an edge, only those are joined that meet across an ordinary seam. Returns nothing if
/// all may be joined.
std::vector<std::uint32_t> findSheets(const Mesh& mesh, std::span<const std::uint32_t> origins);

}  // namespace formwright
