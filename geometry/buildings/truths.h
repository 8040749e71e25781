#pragma once

#include "geometry/script/program.h"

namespace formwright::cga {

/// Truths are numbers too, so only the way that an expression ends can tell that it gives one.
bool givesTruth(const Program& program, Expression expression);

}  // namespace formwright::cga
