#pragma once

#include "app/cli/scene_edits.h"
#include "model/eval/evaluator.h"

/// What the command line makes of an object that cannot be evaluated.
namespace formwright {

/// The object's name and its error. A fault in a script begins with the file that the script came
/// from, which then stands for an object that is named after it.
Message failureOf(const EditedScene& edited, ObjectId id, const ObjectResult& result);

/// Where an added object passes a limit because of a parameter that no --set gave, sets that to
/// what the editor would have chosen for its input, and warns of it. Returns whether it did, which
/// it does only once for a parameter.
bool suitToInput(EditedScene& edited, ObjectId id, const ObjectResult& result, double time,
                 Cache& cache, Context& context);

}  // namespace formwright
