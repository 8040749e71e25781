#pragma once

#include <cstdint>

namespace formwright {

/// Four numbers in one register. Arithmetic works on all at once, and comparing gives an Int4 whose
/// lanes are 0 or -1.
using Float4 = float __attribute__((vector_size(4 * sizeof(float))));
using Int4 = std::int32_t __attribute__((vector_size(4 * sizeof(std::int32_t))));

}  // namespace formwright
