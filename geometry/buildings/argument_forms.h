#pragma once

#include <string_view>

#include "geometry/buildings/operations.h"
#include "geometry/script/scanner.h"

namespace formwright::cga {

/// Which of its forms the operation has that is named at `name`. `rest` is at the opening bracket,
/// if there is one. If none fits it is the first with as many arguments, in which the fault will
/// show. Throws ScriptError if there is no such form.
std::string_view formAhead(Scanner rest, TextSpan name, const Operation& operation);

}  // namespace formwright::cga
