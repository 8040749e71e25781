#pragma once

#include "geometry/oceans/sea.h"

namespace formwright {

enum class LatticeBlend { BSpline, Exponential };

struct LatticeOptions {
    double waveLength = 16;     ///< Of the coarse layer. Its points are a third of this apart.
    double layerRatio = 3;      ///< How many times finer the second layer is.
    double perturbation = 0.3;  ///< What the second layer's values are multiplied by.
    int multiplicity = 3;       ///< The longest run of one value along X.
    LatticeBlend blend = LatticeBlend::BSpline;
    Vec2 drift = Vec2::Zero();  ///< In metres a second, along X and Z.
    double change = 0.5;        ///< How many slices of the third axis pass in a second.
};

/// Random values in runs, blended in space and time. After Pozzer and Pellegrino, 2001.
Waves latticeWaves(const SeaTile& tile, const LatticeOptions& options, double time);

}  // namespace formwright
