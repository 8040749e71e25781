#include "model/data/map_data.h"

#include "model/data/json_lists.h"

namespace formwright {

namespace {

constexpr double armLength = 0.8;

using Row = std::array<double, 12>;
using RowMatrix = Eigen::Matrix<double, 3, 4, Eigen::RowMajor>;

DataPtr readMaps(const Json& json) {
    Maps maps;
    for (const Row& row : readList<Row>(json)) {
        maps.emplace_back(Affine::Identity()).affine() = RowMatrix(row.data());
    }
    return MapData::make(std::move(maps));
}

}  // namespace

const DataType MapData::type{"maps", readMaps};

MapData::MapData(Maps maps) : maps_(std::move(maps)), hash_(hashOf("maps", maps_)) {
    if (maps_.empty() || maps_.size() > maxMaps) {
        throw InvalidInput(message("a fractal must have from 1 to %1 maps").with(maxMaps));
    }
    std::vector<Vec3> points;
    std::vector<Edge> edges;
    for (const Affine& map : maps_) {
        const auto centre = static_cast<std::uint32_t>(points.size());
        if (!(map.matrix().array().abs() <= 1e9).all()) {
            throw InvalidInput(
                message("item %1 is not finite, or too large").with(centre / handlesPerMap));
        }
        points.push_back(map * fractalCentre);
        for (const std::uint32_t axis : {0, 1, 2}) {
            points.emplace_back(points[centre] + armLength * map.linear().col(axis));
            edges.push_back({centre, centre + 1 + axis});
        }
    }
    handles_ = {PointArray(points), std::make_shared<const std::vector<Edge>>(std::move(edges))};
}

Json MapData::toJson() const {
    std::vector<Row> rows(maps_.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        RowMatrix::Map(rows[index].data()) = maps_[index].affine();
    }
    return listToJson(rows);
}

DataPtr MapData::withPoints(const PointArray& points) const {
    Maps maps = maps_;
    for (std::uint32_t centre = 0; centre < points.size(); centre += handlesPerMap) {
        bool hasMoved = false;
        for (std::uint32_t index = centre; index < centre + handlesPerMap; ++index) {
            hasMoved = hasMoved || points[index] != handles_.points[index];
        }
        if (hasMoved) {
            Affine& map = maps[centre / handlesPerMap];
            for (const std::uint32_t axis : {0, 1, 2}) {
                map.linear().col(axis) = (points[centre + 1 + axis] - points[centre]) / armLength;
            }
            map.translation() = points[centre] - map.linear() * fractalCentre;
        }
    }
    return make(std::move(maps));
}

}  // namespace formwright
