#include "model/data/net_data.h"

#include <nlohmann/json.hpp>

#include "geometry/detail/layer_points.h"
#include "model/data/material_json.h"
#include "model/data/net_json.h"

namespace formwright {

const DataType NetData::type{"control-net", [](const Json& json) { return make(readNet(json)); }};

NetData::NetData(ControlNet net, std::shared_ptr<const std::vector<Edge>> edges)
    : net_(std::make_shared<const ControlNet>(std::move(net))),
      handles_{net_->points(), net_->edges()} {
    const std::vector<Vec3> layered = layerPoints(*net_);
    if (layered.empty()) {
        return;
    }
    std::vector<Vec3> points = net_->points().toVector();
    points.insert(points.end(), layered.begin(), layered.end());
    handles_ = {PointArray(points),
                edges ? std::move(edges)
                      : std::make_shared<const std::vector<Edge>>(edgesWithLayers(*net_))};
}

DataPtr NetData::withPoints(const PointArray& points) const {
    const std::size_t ownCount = net_->points().size();
    if (points.size() == ownCount) {
        return std::make_shared<const NetData>(net_->withPoints(points), handles_.edges);
    }
    std::vector<PointMove> own;
    std::vector<PointMove> layered;
    for (std::uint32_t index = 0; index < points.size(); ++index) {
        if (points[index] != handles_.points[index]) {
            (index < ownCount ? own : layered).push_back({index, points[index]});
        }
    }
    return std::make_shared<const NetData>(
        withLayerPointsMoved(net_->withPoints(net_->points().moved(own)), layered), handles_.edges);
}

Json NetData::toJson() const {
    return netToJson(*net_);
}

std::size_t NetData::bytesBeyond(const Data* other) const {
    const auto* version = dynamic_cast<const NetData*>(other);
    if (version && version->net_->topologyHash() == net_->topologyHash()) {
        return net_->points().bytesBeyond(version->net_->points());
    }
    std::size_t bytes = net_->points().bytesBeyond({}) + std::span(*net_->edges()).size_bytes() +
                        (version ? 0 : bytesOfImages(net_->materials()));
    for (const Quilt& quilt : net_->quilts()) {
        bytes += sizeof quilt + std::span(quilt.points).size_bytes();
        forEachAttribute(quilt.traits, [&bytes](const char* /*key*/, const auto& list) {
            bytes += std::span(list).size_bytes();
        });
        for (const DetailLayer& layer : quilt.traits.layers) {
            bytes += std::span(layer.offsets).size_bytes();
        }
    }
    return bytes;
}

Message NetData::summary() const {
    return message("%1 control points").with(net_->points().size());
}

DataPtr NetData::withLinks(const LinkMap& map) const {
    std::vector<Material> materials = withLinksMapped(net_->materials(), map);
    return materials == net_->materials()
               ? shared_from_this()
               : make({net_->points(), net_->quilts(), std::move(materials)});
}

}  // namespace formwright
