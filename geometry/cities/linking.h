#pragma once

#include "geometry/cities/surveyor.h"

namespace formwright::city {

/// Joins the parts that grew apart, such as two towns, by the shortest roads that the land allows.
void linkParts(Network& network, const Surveyor& surveyor);

}  // namespace formwright::city
