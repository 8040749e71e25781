#include "model/data/list_data.h"

#include <algorithm>
#include <cmath>

#include "model/data/json_lists.h"

namespace formwright {
namespace {

bool isUsable(const Vec3& point) {
    return isUsablePosition(point);
}

bool isUsable(double number) {
    return std::abs(number) <= maxCoordinate;
}

bool isUsable(Continuity /*continuity*/) {
    return true;
}

template <typename Element>
DataPtr readData(const Json& json) {
    std::vector<Element> items = readList<Element>(json);
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!isUsable(items[index])) {
            throw InvalidInput(message("item %1 is not finite, or too large").with(index));
        }
    }
    return ListData<Element>::make(std::move(items));
}

Message summaryOf(const std::vector<Vec3>& points) {
    return message("%1 control points").with(points.size());
}

Message summaryOf(const std::vector<double>& numbers) {
    return message("%1 numbers").with(numbers.size());
}

Message summaryOf(const std::vector<Continuity>& joints) {
    return message("%1 kept smooth")
        .with(std::ssize(joints) - std::ranges::count(joints, Continuity::G0));
}

}  // namespace

template <>
const DataType PointList::type{"points", readData<Vec3>};
template <>
const DataType NumberList::type{"numbers", readData<double>};
template <>
const DataType JointList::type{"joints", readData<Continuity>};

template <typename Element>
Json ListData<Element>::toJson() const {
    return listToJson(items_);
}

template <typename Element>
Message ListData<Element>::summary() const {
    return summaryOf(items_);
}

template <typename Element>
Handles ListData<Element>::handles() const {
    if constexpr (std::is_same_v<Element, Vec3>) {
        return {PointArray(items_), nullptr};
    }
    return {};
}

template <typename Element>
DataPtr ListData<Element>::withPoints(const PointArray& points) const {
    if constexpr (std::is_same_v<Element, Vec3>) {
        return make(points.toVector());
    }
    return Data::withPoints(points);
}

template class ListData<Vec3>;
template class ListData<double>;
template class ListData<Continuity>;

}  // namespace formwright
