#pragma once

#include "geometry/fractals/function_system.h"
#include "model/scene/parameter.h"

namespace formwright {

/// The maps of a fractal, each written as the three rows of its matrix, one after another.
/// A map has four handles: where it takes the centre, and then the tips of its three axes.
class MapData : public Data {
public:
    static constexpr std::size_t maxMaps = 256;
    static constexpr std::uint32_t handlesPerMap = 4;
    static const DataType type;

    /// Throws InvalidInput if there are too many or none, or one is not finite.
    explicit MapData(Maps maps);

    static DataPtr make(Maps maps) { return std::make_shared<const MapData>(std::move(maps)); }

    const Maps& maps() const { return maps_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override { return message("%1 maps").with(maps_.size()); }
    std::size_t bytesBeyond(const Data* /*other*/) const override {
        return maps_.size() * sizeof(Affine);
    }
    Handles handles() const override { return handles_; }
    DataPtr withPoints(const PointArray& points) const override;

private:
    Maps maps_;
    Hash hash_;
    Handles handles_;
};

}  // namespace formwright
