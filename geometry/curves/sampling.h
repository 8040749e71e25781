#pragma once

#include <optional>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/curves/path.h"
#include "geometry/tessellation/stepping.h"

namespace formwright {

inline constexpr std::size_t maxCurveSegments = 2'000'000;

struct CurveSampling {
    int level = 16;                     ///< Segments to a span, unless there is a tolerance.
    std::optional<double> tolerance{};  ///< The farthest that the curve may be from its segments.
    StepMethod method = StepMethod::Direct;

    /// Makes all segments equally long along the curve. Their points are then found directly,
    /// since the other methods need even steps of the parameter.
    bool byArcLength = false;
};

/// One chain of segments. Throws LimitExceeded if that would take more than maxCurveSegments.
Polylines sampleCurve(const Path& path, const CurveSampling& sampling, const Context& context);

}  // namespace formwright
