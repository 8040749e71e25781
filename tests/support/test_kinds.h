#pragma once

#include <atomic>

#include "model/scene/edits.h"

/// Kinds that exercise what no built-in kind needs yet.
///
/// - `lift` works on a mesh and replaces it with a copy raised by `height`. Its optional, repeated
///   input `extras` is reported as the statistic `extra_x`: the sum of their x in its space.
/// - `gate` makes a triangle, but waits while the gate is shut. It fails if `fails` is set.
/// - `clock` makes a triangle whose height is the time.
namespace formwright {

void registerTestKinds();

struct Gate {
    std::atomic<bool> shut = false;
    std::atomic<int> started = 0;
    std::atomic<int> finished = 0;
};

/// Counts every evaluation of `gate`.
Gate& gate();

/// Adds an object from "kind" or "kind:preset", and returns its id.
ObjectId addTo(Scene& scene, const std::string& kindAndPreset, ObjectId input = ObjectId::None);

}  // namespace formwright
