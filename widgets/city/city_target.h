#pragma once

#include "model/kinds/urban/city_kind.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The active city, as it was last evaluated.
struct CityTarget {
    /// Nothing if the active object is no city, or is locked, hidden or not evaluated yet.
    static std::optional<CityTarget> in(const Editor& editor);

    /// On the map, where a pixel's ray meets the ground.
    std::optional<Vec2> groundAt(const View& view, const QPointF& pixel) const;

    /// In the city's own space.
    Vec3 onGround(const Vec2& place) const {
        return city::inWorld(place, plan.land.heightAt(place));
    }

    /// Of the city's own space, there.
    double metresPerPixel(const View& view, const Vec2& place) const;

    // These find the nearest within some metres.
    std::optional<std::uint32_t> junctionNear(const Vec2& place, double reach) const;
    std::optional<std::uint32_t> streetNear(const Vec2& place, double reach) const;
    const city::Lot* lotNear(const Vec2& place, double reach) const;

    ObjectId object;
    Affine toWorld;
    CityPlan plan;
    std::vector<std::string> startRules;
};

}  // namespace formwright
