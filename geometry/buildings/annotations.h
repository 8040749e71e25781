#pragma once

#include "geometry/script/outline.h"
#include "geometry/script/scanner.h"

namespace formwright::cga {

/// What the annotations before a declaration say. They shape only its control.
struct Annotations {
    Outline::Constant control{{}, {}, 0.0};
    double order = INFINITY;
    bool isHidden = false;
    bool isStart = false;

    /// Reads one more. Those that it does not know have no effect.
    void read(Scanner& scanner);
};

}  // namespace formwright::cga
