#pragma once

#include "widgets/display/view.h"

namespace formwright {

/// How far apart the lines of the grid may be.
struct GridScale {
    double step = 1;

    /// It thins out by twos and is never finer than `step`. Otherwise it goes by tens both ways.
    bool binary = false;

    /// Every so many lines, one is stronger.
    int cellsPerBlock() const { return binary ? 8 : 10; }
};

/// The spacing of the finest grid lines that the view shows.
double gridStep(const View& view, const GridScale& scale = {});

}  // namespace formwright
