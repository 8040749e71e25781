#pragma once

#include <cstddef>
#include <functional>

namespace formwright {

/// Calls body(0) to body(count - 1) on the worker threads, in no set order. Each call should be
/// worth some microseconds. If calls throw, one of their exceptions reaches the caller.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// How many calls a parallelFor can make at once.
std::size_t threadCount();

/// Caps the threads of every later parallelFor. 0 means one for each core.
void setThreadLimit(int threads);

}  // namespace formwright
