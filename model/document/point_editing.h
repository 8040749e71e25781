#pragma once

#include <vector>

#include "model/document/selection.h"

namespace formwright {

struct PointWeight {
    std::uint32_t index;
    double weight;  ///< How much of a move it takes, above 0 and up to 1.
};

/// The selected points of one object and those that follow them softly, by index.
std::vector<PointWeight> softWeights(const Scene& scene, const Selection& selection, ObjectId id,
                                     const PointEditing& editing);

/// Applies a change, given in world space, to the selected points of unlocked objects. Near
/// points and mirror twins follow if `editing` says so, and each kind keeps its joints smooth.
Scene dragPoints(const Scene& scene, const Selection& selection, const Affine& change,
                 const PointEditing& editing);

/// A scene and what is selected in it.
struct Outcome {
    Scene scene;
    Selection selection;
};

/// Stores what a command or a tool did to an object's points. Throws InvalidEdit if that would
/// part keyframes from their points, or a value is not allowed.
Outcome withPointEdit(Outcome before, ObjectId id, const PointEdit& edit, bool keepsIndices);

/// The selected objects of a kind that a command can run on.
std::vector<ObjectId> targetsOf(const Scene& scene, const Selection& selection, const Kind& kind,
                                bool needsPoints);

Outcome runCommand(Outcome before, const Kind& kind, const PointCommand& command,
                   const Values& options);

/// Sets the property on every selected object of the kind that shows it.
Scene withProperty(const Outcome& before, const Kind& kind, const PointProperty& property,
                   const Value& value);

PointIndices selectedPoints(const Selection& selection, ObjectId id);

}  // namespace formwright
