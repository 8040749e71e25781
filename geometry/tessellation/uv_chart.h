#pragma once

#include <vector>

#include "geometry/core/context.h"
#include "geometry/patches/patch_data.h"

namespace formwright {

enum class UvSource {
    Stored,     ///< The quilt's own UVs, or else as Parameter.
    Parameter,  ///< From 0 to 1 over the quilt, with an equal share for each patch.
    ArcLength,  ///< The distance along the quilt, averaged across it.
};

enum class UvFit {
    None,
    Tile,    ///< Each quilt spans one tile.
    Metres,  ///< One tile spans one metre.
};

/// The UVs are fitted, rotated, scaled and then shifted.
struct UvOptions {
    UvSource source = UvSource::Stored;
    UvFit fit = UvFit::None;
    double rotation = 0;  ///< Degrees, counter-clockwise.
    Vec2 scale = Vec2::Ones();
    Vec2 shift = Vec2::Zero();

    /// Whether a chart depends on where the control points are.
    bool measuresLengths() const { return source == UvSource::ArcLength || fit == UvFit::Metres; }

    Hash hash() const {
        return hashOf(source, fit, rotation, scale.x(), scale.y(), shift.x(), shift.y());
    }
};

/// How one quilt gets its UVs.
class UvChart {
public:
    UvChart() = default;
    UvChart(const ControlNet& net, std::uint32_t quilt, const UvOptions& options,
            const Context& context);

    /// Whether the UVs are fromStored() of the quilt's own. If not, they are generated().
    bool usesStored() const { return usesStored_; }

    Vec2 fromStored(const Vec2& stored) const { return transform_ * stored; }

    /// The UV at a place on the quilt, where each patch is one unit.
    Vec2 generated(const Vec2& place) const {
        return transform_ *
               (lengths_[0].empty() ? place : Vec2(lengthTo(0, place.x()), lengthTo(1, place.y())));
    }

    const Hash& hash() const { return hash_; }

    friend std::size_t bytesOf(const UvChart& chart);

private:
    double lengthTo(int axis, double place) const;

    std::array<std::vector<double>, 2> lengths_;  ///< From the first side, at even steps.
    Eigen::AffineCompact2d transform_ = Eigen::AffineCompact2d::Identity();
    bool usesStored_ = false;
    Hash hash_;
};

}  // namespace formwright
