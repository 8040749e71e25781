#include "geometry/core/context.h"

#include <utility>

#include "geometry/core/error.h"

namespace formwright {

Context::Context(std::stop_token stop, Progress progress, std::size_t triangleBudget)
    : stop_(std::move(stop)), progress_(std::move(progress)), triangleBudget_(triangleBudget) {}

void Context::checkStop() const {
    if (stop_.stop_requested()) {
        throw Cancelled();
    }
}

void Context::report(double fraction) const {
    if (progress_) {
        progress_(fraction);
    }
    checkStop();
}

void Context::requireTriangles(double count, std::string_view parameter) const {
    if (count <= static_cast<double>(triangleBudget_)) {
        return;
    }
    const Message excess =
        message("%1 triangles would pass the limit of %2").with(count, triangleBudget_);
    throw LimitExceeded(parameter.empty() ? excess
                                          : message("%1; lower “%2”").with(excess, parameter));
}

void Context::warn(Message warning) {
    const std::scoped_lock lock(mutex_);
    warnings_.push_back(std::move(warning));
}

std::vector<Message> Context::takeWarnings() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(warnings_, {});
}

}  // namespace formwright
