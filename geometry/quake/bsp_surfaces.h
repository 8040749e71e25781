#pragma once

#include <map>
#include <optional>
#include <vector>

#include "geometry/core/mesh.h"
#include "geometry/formats/raster.h"
#include "geometry/patches/quilt.h"
#include "geometry/quake/bsp_file.h"
#include "geometry/quake/shader_script.h"

namespace formwright {

/// What a surface is for. All but the first would hide the map if they were drawn solid.
enum class SurfaceRole { Drawn, NoDraw, Sky, Effect };

/// The surfaces of one role, sorted by shader. Patches are only ever Drawn or NoDraw.
struct SurfaceSet {
    std::vector<LooseQuilt> patches;
    Mesh faces;  ///< Its materials have only their shaders' names.
    bool patchesUseLightmap = false;
    bool facesUseLightmap = false;
};

struct BspSurfaces {
    std::map<SurfaceRole, SurfaceSet> sets;

    /// Whether the map's light was compiled. Without it there are no colours or lightmap UVs.
    bool isLit = false;

    /// What the lightmap UVs refer to. Where a surface has no lightmap they point at white, and
    /// where it has one its colours are white, so the product of the two is its light.
    std::optional<Raster> lightmap;
};

/// The map in our conventions: Y up, counter-clockwise, and UVs from the bottom of an image.
BspSurfaces surfacesOf(const BspFile& file, const ShaderLooks& looks, double scale,
                       const Context& context);

}  // namespace formwright
