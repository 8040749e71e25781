#pragma once

#include "geometry/script/outline.h"
#include "geometry/script/program.h"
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

/// Gives a control that has its name and its span the value of an attribute, or its formula.
void completeControl(Outline::Constant& control, const Program& program, Expression value);

}  // namespace formwright::cga
