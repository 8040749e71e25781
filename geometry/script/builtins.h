#pragma once

#include <string_view>
#include <vector>

#include "geometry/core/message.h"
#include "geometry/core/random.h"

namespace formwright {

/// A function that every script has. One name may have several, with different arities.
struct Builtin {
    std::string_view name;
    std::size_t arity;
    Message help;

    // One of these is set.
    double (*compute)(const double* x) = nullptr;
    double (*draw)(const double* x, Random& random) = nullptr;
};

const std::vector<Builtin>& builtins();

}  // namespace formwright
