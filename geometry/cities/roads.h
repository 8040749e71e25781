#pragma once

#include "geometry/cities/lots.h"
#include "geometry/cities/terrain.h"

namespace formwright::city {

/// Roadways, junctions, pavements, markings and bridges. The terrain is dug away under them.
Mesh roadMesh(const StreetGraph& graph, const Land& land, const Widths& widths, Terrain& terrain,
              const Context& context);

/// For a view from afar: each street as a plain band. The terrain is dug away under them.
Mesh ribbonMesh(const StreetGraph& graph, const Land& land, const Widths& widths, Terrain& terrain,
                const Context& context);

/// Each lot as a level face.
Mesh lotMesh(std::span<const Lot> lots, const Context& context);

/// The same a little lower, so that rules can draw on the lot, and with walls down into the
/// terrain.
Mesh terraceMesh(std::span<const Lot> lots, Terrain& terrain, const Context& context);

}  // namespace formwright::city
