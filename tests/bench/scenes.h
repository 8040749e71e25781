#pragma once

#include <benchmark/benchmark.h>

#include "model/scene/edits.h"

namespace formwright {

ObjectId addKind(Scene& scene, const std::string& id, const Values& values,
                 ObjectId input = ObjectId::None);
ObjectId addBall(Scene& scene, int segments);

/// Times mouse moves from the edit to the last object's packed buffers. `edit` gets the number of
/// the move.
void dragThrough(benchmark::State& state, const Scene& scene,
                 const std::function<Scene(int)>& edit);

/// timeInBlender(), with a PLY file of a ball as the first argument.
void timeOnBallInBlender(benchmark::State& state, const std::string& script, int segments,
                         std::vector<std::string> arguments = {});

void timedByHand(benchmark::internal::Benchmark* run);
void timedAsDrag(benchmark::internal::Benchmark* run);

}  // namespace formwright
