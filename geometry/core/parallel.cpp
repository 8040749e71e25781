#include "geometry/core/parallel.h"

#include <memory>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

namespace formwright {
namespace {

// The packaged oneTBB is not instrumented, so ThreadSanitizer would report races that are none.
#ifdef __SANITIZE_THREAD__
constexpr bool alwaysSerial = true;
#else
constexpr bool alwaysSerial = false;
#endif

}  // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body) {
    if (alwaysSerial || count < 2) {
        for (std::size_t i = 0; i < count; ++i) {
            body(i);
        }
        return;
    }
    tbb::parallel_for(std::size_t{0}, count, body);
}

std::size_t threadCount() {
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

void setThreadLimit(int threads) {
    static std::unique_ptr<tbb::global_control> limit;
    limit.reset();
    if (threads > 0) {
        limit = std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                      threads);
    }
}

}  // namespace formwright
