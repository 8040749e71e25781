#pragma once

#include "geometry/solids/dressing.h"
#include "geometry/solids/surface.h"
#include "model/eval/evaluation.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

// What cracks and fracture have in common.

/// The input `source`, which is made ready once however many objects work on it.
std::shared_ptr<const Surface> sourceSurface(Evaluation& evaluation);

/// The heightsAcross() of the curve in a slot. Throws InvalidInput if the slot is empty.
std::vector<double> drawnHeights(const Evaluation& evaluation, const std::string& slot, int count);

/// `surface_colour`, and then the colour of the new faces.
std::vector<Parameter> colourParameters(const std::string& key, const Message& label,
                                        const Message& help, const Vec3& defaultValue);

/// The new faces' material is called `name`, and has the colour `name`_colour.
ShellMaterials shellMaterialsOf(const Values& values, const std::string& name);

}  // namespace formwright
