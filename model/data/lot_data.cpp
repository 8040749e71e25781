#include "model/data/lot_data.h"

#include "geometry/buildings/roofs.h"
#include "model/data/json_lists.h"

namespace formwright {

const DataType LotData::type{"lot", [](const Json& json) { return make(readList<Vec2>(json)); }};

LotData::LotData(plane::Loop corners)
    : corners_(std::move(corners)), hash_(hashOf("lot", corners_)) {
    if (corners_.size() < 3 || corners_.size() > cga::maxPlanCorners) {
        throw InvalidInput(
            message("a lot must have from 3 to %1 corners").with(cga::maxPlanCorners));
    }
    std::vector<Vec3> points;
    std::vector<Edge> edges;
    for (const Vec2& corner : corners_) {
        const auto index = static_cast<std::uint32_t>(points.size());
        if (!isUsablePosition(points.emplace_back(corner.x(), 0, corner.y()))) {
            throw InvalidInput(message("item %1 is not finite, or too large").with(index));
        }
        edges.push_back(points.size() < corners_.size() ? Edge{index, index + 1} : Edge{0, index});
    }
    std::ranges::sort(edges);
    handles_ = {PointArray(points), std::make_shared<const std::vector<Edge>>(std::move(edges))};
}

Json LotData::toJson() const {
    return listToJson(corners_);
}

DataPtr LotData::withPoints(const PointArray& points) const {
    plane::Loop moved;
    for (const Vec3& point : points.toVector()) {
        moved.emplace_back(point.x(), point.z());
    }
    return make(std::move(moved));
}

}  // namespace formwright
