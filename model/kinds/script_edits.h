#pragma once

#include <string>

#include "geometry/script/outline.h"
#include "model/scene/scene.h"

/// Edits of an object's script, for controls that stand for a piece of its text.
namespace formwright {

/// Puts other text in the place of a span, which is not empty.
Scene withScriptText(const Scene& scene, ObjectId id, TextSpan span,
                     const std::string& replacement);

/// The seconds by which a script's time is ahead of the timeline's.
double headStartOf(const Object& object);

/// The start or the stop of a period.
struct PeriodEnd {
    Outline::Period period;
    bool isStart;
};

/// Rewrites the script, whose outline is given, for the end to lie at a time of the timeline.
Scene withPeriodEndAt(const Scene& scene, ObjectId id, const Outline& outline, const PeriodEnd& end,
                      double time);

}  // namespace formwright
