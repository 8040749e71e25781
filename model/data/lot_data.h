#pragma once

#include "geometry/planar/polygon.h"
#include "model/scene/parameter.h"

namespace formwright {

/// An outline on the ground, written as a list of x and z. Its handles stay at a y of 0.
class LotData : public Data {
public:
    static const DataType type;

    /// Throws InvalidInput if there are too few or too many, or one is not finite.
    explicit LotData(plane::Loop corners);

    static DataPtr make(plane::Loop corners) {
        return std::make_shared<const LotData>(std::move(corners));
    }

    const plane::Loop& corners() const { return corners_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override { return message("%1 corners").with(corners_.size()); }
    std::size_t bytesBeyond(const Data* /*other*/) const override {
        return corners_.size() * sizeof(Vec2);
    }
    Handles handles() const override { return handles_; }
    DataPtr withPoints(const PointArray& points) const override;

private:
    plane::Loop corners_;
    Hash hash_;
    Handles handles_;
};

}  // namespace formwright
