#pragma once

#include <rapidcheck.h>

namespace formwright {

/// For property tests: as likely to be any, however small the case is meant to be.
inline int anyBetween(int first, int last) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(first, last + 1));
}

/// From 0 to 1, and often just at either end.
inline double anyShare() {
    return anyBetween(0, 5) / 5.0;
}

}  // namespace formwright
