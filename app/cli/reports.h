#pragma once

#include <span>
#include <string>

#include "model/eval/evaluator.h"

/// What `info` and `kinds` print.
namespace formwright {

Json sceneReport(const Scene& scene, const Results& results);
std::string sceneReportAsText(const Json& report);

Json kindsReport(std::span<const Kind* const> kinds);
std::string kindsReportAsText(const Json& report);

}  // namespace formwright
