#pragma once

#include "geometry/core/parallel.h"

namespace formwright {

/// Runs jobs that do not depend on each other side by side. Put the longest first.
template <typename... Jobs>
void atOnce(const Jobs&... jobs) {
    parallelFor(sizeof...(jobs), [&](std::size_t wanted) {
        std::size_t number = 0;
        ((number++ == wanted ? jobs() : void()), ...);
    });
}

}  // namespace formwright
