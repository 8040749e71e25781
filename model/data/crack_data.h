#pragma once

#include "geometry/cracks/pattern.h"
#include "model/data/list_data.h"

namespace formwright {

/// The pattern that `nodes`, `edges`, `anchors`, `at`, `facing`, `turn` and `pattern_scale`
/// describe.
CrackPattern crackPatternIn(const Values& values);

/// Those seven values.
Values valuesOf(const CrackPattern& pattern);

}  // namespace formwright
