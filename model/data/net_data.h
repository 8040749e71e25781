#pragma once

#include "geometry/patches/control_net.h"
#include "model/scene/parameter.h"

namespace formwright {

/// A control net as the value of a parameter.
class NetData : public Data {
public:
    static const DataType type;

    explicit NetData(ControlNet net) : net_(std::make_shared<const ControlNet>(std::move(net))) {}

    static DataPtr make(ControlNet net) { return std::make_shared<const NetData>(std::move(net)); }

    const std::shared_ptr<const ControlNet>& net() const { return net_; }

    Hash hash() const override { return net_->hash(); }
    Json toJson() const override;
    Message summary() const override;
    DataPtr withLinks(const LinkMap& map) const override;
    Handles handles() const override { return {net_->points(), net_->edges()}; }
    DataPtr withPoints(const PointArray& points) const override {
        return make(net_->withPoints(points));
    }

private:
    std::shared_ptr<const ControlNet> net_;
};

}  // namespace formwright
