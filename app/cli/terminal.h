#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "geometry/core/message.h"

namespace formwright {

/// Standard error: messages always, and a progress line if it is a terminal and the work is long.
class Terminal {
public:
    Terminal();
    ~Terminal();

    /// Names the work that progress() reports on.
    void beginStep(std::string title);

    /// May be called from any thread.
    void progress(double fraction);

    void warn(const Message& warning);
    void fail(const Message& reason);

    /// Removes the progress line, before anything else is printed.
    void clear();

private:
    std::mutex mutex_;
    bool isTerminal_;
    bool showing_ = false;
    std::string title_;
    std::chrono::steady_clock::time_point nextUpdate_;
};

}  // namespace formwright
