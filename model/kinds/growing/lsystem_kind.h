#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// Its Output::workings are a `std::shared_ptr<const Skeleton>`, which holds the hierarchy of its
/// branches as they are drawn.
Kind lsystemKind();

}  // namespace formwright
