#include "geometry/core/error.h"

#include <new>

namespace formwright {

Message reasonFor(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure)) {
        return error->reason();
    }
    if (dynamic_cast<const std::bad_alloc*>(&failure)) {
        return message("there is not enough memory");
    }
    return message("internal error: %1").with(failure.what());
}

}  // namespace formwright
