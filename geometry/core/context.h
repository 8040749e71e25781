#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string_view>
#include <vector>

#include "geometry/core/message.h"

namespace formwright {

/// The most triangles that one object may have.
inline constexpr std::size_t defaultTriangleBudget = 50'000'000;

/// What long work needs from its caller: a way to stop, to report, and a size to stay under.
/// Every member may be called from any thread.
class Context {
public:
    using Progress = std::function<void(double fraction)>;

    explicit Context(std::stop_token stop = {}, Progress progress = {},
                     std::size_t triangleBudget = defaultTriangleBudget);

    /// Throws Cancelled if the caller has asked to stop.
    void checkStop() const;

    /// Tells the caller how much is done, from 0 to 1, and checks for a stop.
    void report(double fraction) const;

    /// Call before allocating. Throws LimitExceeded, naming the parameter to lower if there is one.
    void requireTriangles(double count, std::string_view parameter = {}) const;

    void warn(Message warning);
    std::vector<Message> takeWarnings();

    const std::stop_token& stopToken() const { return stop_; }

private:
    std::stop_token stop_;
    Progress progress_;
    std::size_t triangleBudget_;
    std::mutex mutex_;
    std::vector<Message> warnings_;
};

}  // namespace formwright
