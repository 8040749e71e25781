#include "geometry/buildings/step.h"

#include <algorithm>

#include "geometry/buildings/roofs.h"
#include "geometry/core/error.h"
#include "geometry/formats/text_encoding.h"

namespace formwright::cga {

void Notes::print(std::string line) {
    if (printed.size() < mostKept) {
        printed.push_back(std::move(line));
    }
}

void Notes::report(const std::string& key, double amount) {
    if (reports.size() < mostKept || reports.contains(key)) {
        reports[key] += amount;
    }
}

void Notes::warn(const Message& warning) {
    if (warnings.size() < mostKept && std::ranges::count(warnings, warning) == 0) {
        warnings.push_back(warning);
    }
}

void Notes::add(const Notes& others) {
    for (const std::string& line : others.printed) {
        print(line);
    }
    for (const auto& [key, amount] : others.reports) {
        report(key, amount);
    }
    for (const Message& warning : others.warnings) {
        warn(warning);
    }
}

double Step::number(std::size_t index) const {
    const Scalar value = arguments[index].value;
    if (isText(value)) {
        throw InvalidInput(
            message("“%1” has text where a number is needed").with(excerpt(text(index))));
    }
    if (std::abs(value) > maxCoordinate) {
        throw InvalidInput(message("%1 is larger than the limit of %2").with(value, maxCoordinate));
    }
    return value;
}

int Step::whole(std::size_t index, int least, int most) const {
    const double value = std::floor(number(index));
    if (value < least || value > most) {
        throw InvalidInput(message("%1 is not from %2 to %3").with(number(index), least, most));
    }
    return static_cast<int>(value);
}

double Step::length(std::size_t index, double full) const {
    return number(index) * (arguments[index].sizing == Sizing::Relative ? full : 1);
}

Vec3 Step::lengths() const {
    const Vec3& full = shape.scope.size;
    return {length(size() - 3, full.x()), length(size() - 2, full.y()),
            length(size() - 1, full.z())};
}

void requirePlainFaces(const Polyhedron& faces) {
    for (const Face& face : faces.faces) {
        if (face.count > maxPlanCorners) {
            throw LimitExceeded(message("a face has %1 corners, and the limit for this is %2")
                                    .with(face.count, maxPlanCorners));
        }
    }
}

}  // namespace formwright::cga
