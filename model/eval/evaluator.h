#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stop_token>

#include "geometry/core/viewpoint.h"
#include "geometry/script/source_text.h"
#include "model/eval/cache.h"
#include "model/eval/output.h"
#include "model/scene/scene.h"

namespace formwright {

struct ObjectResult {
    std::shared_ptr<const Output> output;  ///< Null after an error.
    std::optional<Message> error;
    Hash key;                                  ///< Stands for all that the output was made from.
    double milliseconds = 0;                   ///< What its own evaluation took, when it ran.
    bool followsView = false;                  ///< Another viewpoint may give another output.
    std::shared_ptr<const Polylines> flaws{};  ///< Where the cause of its error lies, or null.
    std::optional<TextSpan> faultyText{};      ///< The same, in its script.
    bool isOverLimit = false;                  ///< Its error is a LimitExceeded.
};

using Results = std::map<ObjectId, ObjectResult>;

using Viewpoints = std::map<ObjectId, Viewpoint>;

struct EvaluationOptions {
    double time = 0;
    Quality quality = Quality::Full;
    std::stop_token stop{};

    /// For detail that follows the view. Those of objects that feed others are not used.
    Viewpoints viewpoints{};

    /// Called from any thread with how much of one object is done.
    std::function<void(ObjectId, double fraction)> progress{};

    /// Called on the caller's thread as each object finishes.
    std::function<void(ObjectId, const ObjectResult&)> finished{};
};

/// Evaluates these objects and their inputs, on the calling thread and its helpers. An error
/// attaches to its object and blocks only that object's dependents. Throws only Cancelled.
Results evaluate(const Scene& scene, std::span<const ObjectId> wanted, Cache& cache,
                 const EvaluationOptions& options = {});

/// The objects that are drawn and exported.
std::vector<ObjectId> shownObjects(const Scene& scene);

}  // namespace formwright
