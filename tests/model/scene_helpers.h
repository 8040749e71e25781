#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "geometry/core/error.h"
#include "geometry/core/joined_surface.h"
#include "model/eval/evaluator.h"
#include "model/io/value_json.h"
#include "model/scene/address.h"

/// Sets an object's values, evaluates it, and measures what it gives.
namespace formwright {

inline Scene withValues(Scene scene, ObjectId id, const Values& values) {
    for (const auto& [key, value] : values) {
        scene = withValue(scene, {id, key}, value);
    }
    return scene;
}

/// Reads the value as if a person had typed it.
inline Scene withValueFromText(const Scene& scene, ObjectId id, const std::string& key,
                               const std::string& text) {
    return withValue(scene, {id, key}, valueFromText(*scene.at(id).describe(key), text));
}

/// Throws the object's error, if it has one.
inline std::shared_ptr<const Output> evaluatedOutput(const Scene& scene, ObjectId id, Cache& cache,
                                                     const EvaluationOptions& options = {}) {
    const ObjectResult result = evaluate(scene, std::array{id}, cache, options).at(id);
    if (result.error) {
        throw Error(*result.error);
    }
    return result.output;
}

/// All its meshes as one. Throws InvalidInput if one is not valid.
inline Mesh joinedMeshOf(const Output& output) {
    const std::vector<const Mesh*> meshes = output.all<Mesh>();
    for (const Mesh* mesh : meshes) {
        validate(*mesh);
    }
    return joinedSurface(meshes);
}

/// What its meshes enclose together. How they are parted does not change the rounding.
inline double totalVolumeOf(const Output& output) {
    return volumeOf(joinedSurface(output.all<Mesh>()));
}

}  // namespace formwright
