#include "geometry/core/huge_pages.h"

#include <memory>

#include <sys/mman.h>

namespace formwright {

void adviseHugePages(void* start, std::size_t bytes) {
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, start, bytes)) {
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
    }
}

}  // namespace formwright
