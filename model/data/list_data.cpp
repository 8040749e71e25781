#include "model/data/list_data.h"

#include <algorithm>
#include <climits>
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

template <typename Number, std::size_t size>
bool isUsable(const std::array<Number, size>& row) {
    return std::ranges::all_of(row, [](double number) { return isUsable(number); });
}

/// Why an item that is usable is not allowed, if it is not.
template <typename Element>
std::optional<Message> faultOf(const Element& /*item*/) {
    return std::nullopt;
}

std::optional<Message> faultOf(const std::array<double, 4>& node) {
    return node[2] < 0 || node[3] < 0 ? std::optional(message("a width or a depth is negative"))
                                      : std::nullopt;
}

std::optional<Message> faultOf(const std::array<double, 9>& anchor) {
    if (anchor[0] < 0 || anchor[0] > INT_MAX || anchor[0] != std::floor(anchor[0])) {
        return message("%1 is not the index of a node").with(anchor[0]);
    }
    return anchor[5] > 0 ? std::nullopt : std::optional(message("the scale must be above 0"));
}

std::optional<Message> faultOf(const BallRow& ball) {
    return ball[3] > 0 ? std::nullopt : std::optional(message("the radius must be above 0"));
}

std::optional<Message> faultOf(const std::array<double, 5>& daub) {
    if (daub[4] != 0 && daub[4] != 1) {
        return message("the last number must be 1 to paint, or 0 to erase");
    }
    return faultOf(BallRow{{daub[0], daub[1], daub[2], daub[3]}});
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

Message placedCount(std::size_t count) {
    return count == 0 ? message("None") : message("%1 placed").with(count);
}

Message summaryOf(const std::vector<std::array<double, 3>>& points) {
    return placedCount(points.size());
}

Message summaryOf(const std::vector<BallRow>& balls) {
    return placedCount(balls.size());
}

Message summaryOf(const std::vector<std::array<double, 5>>& daubs) {
    return daubs.empty() ? message("None") : message("Painted");
}

template <typename Number, std::size_t size>
Message summaryOf(const std::vector<std::array<Number, size>>& rows) {
    return message("%1 rows").with(rows.size());
}

template <typename List>
constexpr const char* idOfList = nullptr;
template <>
constexpr const char* idOfList<SurfacePointList> = "surface-points";
template <>
constexpr const char* idOfList<BallList> = "balls";
template <>
constexpr const char* idOfList<DaubList> = "daubs";
template <>
constexpr const char* idOfList<PointList> = "points";
template <>
constexpr const char* idOfList<NumberList> = "numbers";
template <>
constexpr const char* idOfList<JointList> = "joints";
template <>
constexpr const char* idOfList<CrackNodeList> = "crack-nodes";
template <>
constexpr const char* idOfList<CrackEdgeList> = "crack-edges";
template <>
constexpr const char* idOfList<CrackAnchorList> = "crack-anchors";

}  // namespace

template <typename Element>
const char* ListData<Element>::typeId() {
    static_assert(idOfList<ListData> != nullptr);
    return idOfList<ListData>;
}

template <typename Element>
DataPtr ListData<Element>::fromJson(const Json& json) {
    std::vector<Element> items = readList<Element>(json);
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!isUsable(items[index])) {
            throw InvalidInput(message("item %1 is not finite, or too large").with(index));
        }
        if (const std::optional<Message> fault = faultOf(items[index])) {
            throw InvalidInput(message("item %1: %2").with(index, *fault));
        }
    }
    return make(std::move(items));
}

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

template class ListData<std::array<double, 3>>;
template class ListData<BallRow>;
template class ListData<std::array<double, 5>>;
template class ListData<Vec3>;
template class ListData<double>;
template class ListData<Continuity>;
template class ListData<std::array<double, 4>>;
template class ListData<std::array<std::uint32_t, 2>>;
template class ListData<std::array<double, 9>>;

}  // namespace formwright
