#pragma once

#include <deque>
#include <string_view>

#include "model/scene/kind.h"

namespace formwright {

/// In the order of the Add menu. A kind's address never changes.
const std::deque<Kind>& allKinds();

/// Null if there is no such kind.
const Kind* findKind(std::string_view id);

/// Adds a kind that is not built in. Call it before any other thread reads the list.
const Kind& registerKind(Kind kind);

}  // namespace formwright
