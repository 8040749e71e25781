#pragma once

#include "geometry/patches/control_net.h"
#include "model/scene/parameter.h"

namespace formwright {

/// A control net as the value of a parameter.
class NetData : public Data {
public:
    static const DataType type;

    /// `edges` may give the lines between the handles, if an earlier version has found them.
    explicit NetData(ControlNet net, std::shared_ptr<const std::vector<Edge>> edges = {});

    static DataPtr make(ControlNet net) { return std::make_shared<const NetData>(std::move(net)); }

    const std::shared_ptr<const ControlNet>& net() const { return net_; }

    Hash hash() const override { return net_->hash(); }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* other) const override;
    DataPtr withLinks(const LinkMap& map) const override;

    /// The net's own points, and after them those of its detail layers.
    Handles handles() const override { return handles_; }

    /// A layer's point that is not moved keeps its offset, and so rides on those that are.
    DataPtr withPoints(const PointArray& points) const override;

private:
    std::shared_ptr<const ControlNet> net_;
    Handles handles_;
};

}  // namespace formwright
