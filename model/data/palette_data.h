#pragma once

#include "geometry/voxels/palette.h"
#include "model/scene/parameter.h"

namespace formwright {

inline constexpr Range stiffnesses{0, 2};

/// The materials of a volume as the value of a parameter. Colours are kept to steps of a byte.
class PaletteData : public Data {
public:
    static const DataType type;

    explicit PaletteData(const Palette& palette);

    static DataPtr make(const Palette& palette = *standardPalette()) {
        return std::make_shared<const PaletteData>(palette);
    }

    const PalettePtr& palette() const { return palette_; }

    Hash hash() const override { return hash_; }
    Json toJson() const override;
    Message summary() const override;
    std::size_t bytesBeyond(const Data* /*other*/) const override { return sizeof(Palette); }
    DataPtr withLinks(const LinkMap& map) const override;

private:
    PalettePtr palette_;
    Hash hash_;
};

}  // namespace formwright
