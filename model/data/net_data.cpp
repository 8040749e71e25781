#include "model/data/net_data.h"

#include <nlohmann/json.hpp>
#include "model/data/material_json.h"
#include "model/data/net_json.h"

namespace formwright {

const DataType NetData::type{"control-net", [](const Json& json) { return make(readNet(json)); }};

Json NetData::toJson() const {
    return netToJson(*net_);
}

Message NetData::summary() const {
    return message("%1 control points").with(net_->points().size());
}

DataPtr NetData::withLinks(const LinkMap& map) const {
    std::vector<Material> materials = withLinksMapped(net_->materials(), map);
    return materials == net_->materials() ? shared_from_this()
                                          : make({net_->points(), net_->quilts(), std::move(materials)});
}

}  // namespace formwright
