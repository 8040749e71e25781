#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace formwright {

/// Calls body(0) to body(count - 1) on the worker threads, in no set order. Each call should be
/// worth some microseconds. If calls throw, one of their exceptions reaches the caller.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// Calls body(index) for every index below `count`, in runs of `batch` that share a thread.
template <typename Body>
void parallelEach(std::size_t count, std::size_t batch, const Body& body) {
    parallelFor((count + batch - 1) / batch, [&](std::size_t number) {
        const std::size_t end = std::min(count, (number + 1) * batch);
        for (std::size_t index = number * batch; index < end; ++index) {
            body(index);
        }
    });
}

/// How many calls a parallelFor can make at once.
std::size_t threadCount();

/// Caps the threads of every later parallelFor. 0 means one for each core.
void setThreadLimit(int threads);

}  // namespace formwright
