#include "geometry/script/faults.h"

#include <algorithm>

namespace formwright {

bool tryReading(Outline& outline, const std::function<void()>& read) {
    if (outline.errors.size() >= Outline::mostFaults) {
        return false;
    }
    try {
        read();
        return true;
    } catch (const ScriptError& error) {
        outline.errors.push_back({error.span(), error.reason()});
        return false;
    }
}

void addWarning(Outline& outline, const SourceText& source, TextSpan span, const Message& cause) {
    if (outline.warnings.size() < Outline::mostFaults) {
        outline.warnings.push_back({source.inOwnText(span), source.at(span, cause)});
    }
}

void sortErrors(Outline& outline) {
    std::ranges::stable_sort(outline.errors, {},
                             [](const Outline::Fault& fault) { return fault.span.start; });
}

void requireNoErrors(const Outline& outline) {
    if (!outline.errors.empty()) {
        throw ScriptError(outline.errors.front().reason, outline.errors.front().span);
    }
}

std::vector<Message> warningsIn(const Outline& outline) {
    std::vector<Message> reasons(outline.warnings.size());
    std::ranges::transform(outline.warnings, reasons.begin(), &Outline::Fault::reason);
    return reasons;
}

}  // namespace formwright
