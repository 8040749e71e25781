#pragma once

#include "model/kinds/urban/city_plan.h"
#include "model/scene/object.h"

namespace formwright {

class CityBuildings;

/// A city's Output::workings.
struct CityWorkings {
    CityPlan plan;
    std::shared_ptr<const CityBuildings> buildings{};  ///< Null unless they are shown.
    std::vector<std::string> startRules{};             ///< Those that a lot can be given.
};

bool isCity(const Object& object);

}  // namespace formwright
