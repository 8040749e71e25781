#include "model/kinds/registry.h"

#include "model/kinds/breaking/cracks_kind.h"
#include "model/kinds/breaking/fracture_kind.h"
#include "model/kinds/crawling/crawl_kind.h"
#include "model/kinds/curve_kind.h"
#include "model/kinds/growing/fractal_kind.h"
#include "model/kinds/growing/lsystem_kind.h"
#include "model/kinds/loft_kinds.h"
#include "model/kinds/mesh_kind.h"
#include "model/kinds/nature/motion_kind.h"
#include "model/kinds/nature/ocean_kind.h"
#include "model/kinds/nature/scatter_kind.h"
#include "model/kinds/nature/terrain_kind.h"
#include "model/kinds/patches_kind.h"
#include "model/kinds/simplify_kind.h"
#include "model/kinds/urban/building_kind.h"
#include "model/kinds/urban/city_kind.h"
#include "model/kinds/voxels/boolean_kind.h"
#include "model/kinds/voxels/filter_kind.h"
#include "model/kinds/voxels/voxelize_kind.h"
#include "model/kinds/voxels/voxels_kind.h"

namespace formwright {
namespace {

std::deque<Kind>& kinds() {
    static std::deque<Kind> registered{
        curveKind(),        patchesKind(),  meshKind(),     voxelsKind(),   voxelFilterKind(),
        voxelBooleanKind(), lsystemKind(),  fractalKind(),  buildingKind(), cityKind(),
        terrainKind(),      oceanKind(),    motionKind(),   revolveKind(),  extrudeKind(),
        sweepKind(),        voxelizeKind(), simplifyKind(), cracksKind(),   fractureKind(),
        crawlKind(),        scatterKind(),
    };
    return registered;
}

}  // namespace

const std::deque<Kind>& allKinds() {
    return kinds();
}

const Kind* findKind(std::string_view id) {
    const auto found = std::ranges::find(kinds(), id, &Kind::id);
    return found == kinds().end() ? nullptr : &*found;
}

const Kind& registerKind(Kind kind) {
    return kinds().emplace_back(std::move(kind));
}

}  // namespace formwright
