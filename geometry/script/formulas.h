#pragma once

#include "geometry/script/outline.h"

// A control that takes over from an expression keeps it in a comment: `6 /* was rand(3, 9) */`.

namespace formwright {

/// What to write after the plain value.
std::string keptFormula(std::string_view formula);

/// If such a comment follows the constant's value, takes its formula and widens its span to it.
void findKeptFormula(const SourceText& source, Outline::Constant& constant);

}  // namespace formwright
