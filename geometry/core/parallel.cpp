#include "geometry/core/parallel.h"

#include <atomic>
#include <exception>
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
    // No exception may reach oneTBB. It would cancel the loops within other calls, which then
    // return as if they were done, and version 2021.8 can crash while it looks for them.
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
        try {
            if (!hasFailed.load(std::memory_order_relaxed)) {
                body(index);
            }
        } catch (...) {
            if (!hasFailed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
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
