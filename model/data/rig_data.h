#pragma once

#include "geometry/animation/rig.h"
#include "model/scene/parameter.h"

namespace formwright {

/// What moves the pieces of an imported mesh, as the value of a parameter.
class RigData : public Data {
public:
    static const DataType type;

    explicit RigData(Rig rig);

    static DataPtr make(Rig rig = {}) { return std::make_shared<const RigData>(std::move(rig)); }

    const Rig& rig() const { return rig_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* other) const override;

private:
    Rig rig_;
    Hash hash_;
};

}  // namespace formwright
