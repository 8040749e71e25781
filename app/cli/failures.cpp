#include "app/cli/failures.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include "model/io/export.h"
#include "model/io/project.h"
#include "model/io/value_json.h"
#include "model/words.h"

namespace formwright {
namespace {

/// Empty for a script that was typed, or is a preset's.
std::string fileOfScript(const EditedScene& edited, const Object& object) {
    const Parameter* script = object.kind->script();
    const auto given = edited.given.find({object.id, script ? script->key : ""});
    if (given != edited.given.end()) {
        return given->second;
    }
    return edited.added.contains(object.id) ? "" : edited.path;
}

}  // namespace

Message failureOf(const EditedScene& edited, ObjectId id, const ObjectResult& result) {
    const Object& object = edited.scene.at(id);
    Message named = message("%1: %2").with(object.name, *result.error);
    const std::string path = result.faultyText ? fileOfScript(edited, object) : "";
    if (path.empty()) {
        return named;
    }
    // In a project the line is counted in the object's script, and not in the file.
    const QFileInfo file(toQString(path));
    const bool isWholeFile = file.suffix().toLower() != projectSuffix &&
                             file.completeBaseName() == toQString(object.name);
    return message("%1: %2").with(path, isWholeFile ? *result.error : named);
}

bool suitToInput(EditedScene& edited, ObjectId id, const ObjectResult& result, double time,
                 Cache& cache, Context& context) {
    Object object = edited.scene.at(id);
    if (!result.isOverLimit || !edited.added.contains(id) || !object.kind->suit) {
        return false;
    }
    const ObjectId source = object.inputs.at(object.kind->inputs.front().key).front();
    const Results results = evaluateFully(edited.scene, {&source, 1}, time, cache, context);
    const std::shared_ptr<const Output>& input = results.at(source).output;
    for (const auto& [key, value] : input ? object.kind->suit(*input) : Values()) {
        const bool isBlamed = result.error->english().find(key) != std::string::npos;
        if (isBlamed && !object.findTrack(key) && edited.given.try_emplace({id, key}).second) {
            context.warn(message("%1: “%2” is %3 to suit its input, as %4 would pass a limit")
                             .with(object.name, key, valueToJson(value).dump(),
                                   valueToJson(object.parameters.at(key)).dump()));
            object.parameters.set(key, value);
            edited.scene = edited.scene.with(std::move(object));
            return true;
        }
    }
    return false;
}

}  // namespace formwright
