#pragma once

#include "geometry/cities/lots.h"
#include "model/eval/evaluation.h"

namespace formwright {

/// A city without its buildings.
struct CityPlan {
    city::Land land;
    city::Widths widths;
    std::shared_ptr<const city::StreetGraph> streets;
    std::shared_ptr<const city::Lots> lots;
    Hash key;  ///< Stands for all of it.
};

/// Each stage comes from the cache if it can.
CityPlan planCity(Evaluation& evaluation);

/// The terrain, the water, the roads, and the ground of the lots. From afar the terrain is coarse,
/// and of the rest only the roadways and the water are left. The terrain's sides are scenery.
std::vector<Part> groundOf(Evaluation& evaluation, const CityPlan& plan, bool isFromAfar);

}  // namespace formwright
