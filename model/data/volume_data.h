#pragma once

#include "geometry/voxels/volume.h"
#include "model/scene/parameter.h"

namespace formwright {

/// Authored voxels as the value of a parameter.
class VolumeData : public Data {
public:
    static const DataType type;

    explicit VolumeData(Volume volume) : volume_(std::move(volume)) {}

    static DataPtr make(Volume volume = {}) {
        return std::make_shared<const VolumeData>(std::move(volume));
    }

    const Volume& volume() const { return volume_; }

    Hash hash() const override { return volume_.hash(); }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* other) const override;

private:
    Volume volume_;
};

}  // namespace formwright
