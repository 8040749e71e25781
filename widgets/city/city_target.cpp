#include "widgets/city/city_target.h"

namespace formwright {

namespace {

template <typename Items, typename Distance>
std::optional<std::uint32_t> nearestOf(const Items& items, double reach,
                                       const Distance& distanceTo) {
    std::optional<std::uint32_t> nearest;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        if (const double distance = distanceTo(items[index]); distance <= reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

}  // namespace

std::optional<CityTarget> CityTarget::in(const Editor& editor) {
    const DisplayObject* shown = editor.display().find(editor.selection().active());
    if (!shown || !shown->shape || shown->locked || isSingular(shown->toWorld)) {
        return std::nullopt;
    }
    const auto* workings = std::any_cast<CityWorkings>(&shown->shape->output->workings);
    return workings ? std::optional(CityTarget{shown->id, shown->toWorld, workings->plan,
                                               workings->startRules})
                    : std::nullopt;
}

std::optional<Vec2> CityTarget::groundAt(const View& view, const QPointF& pixel) const {
    const std::optional<Vec3> hit = plan.land.firstHit(inSpaceOf(toWorld, view.rayAt(pixel)));
    return hit ? std::optional(city::onMap(*hit)) : std::nullopt;
}

double CityTarget::metresPerPixel(const View& view, const Vec2& place) const {
    return std::abs(view.metresPerPixel(toWorld * onGround(place))) /
           toWorld.linear().col(0).norm();
}

std::optional<std::uint32_t> CityTarget::junctionNear(const Vec2& place, double reach) const {
    return nearestOf(plan.streets->junctions, reach,
                     [&](const Vec2& junction) { return (junction - place).norm(); });
}

std::optional<std::uint32_t> CityTarget::streetNear(const Vec2& place, double reach) const {
    return nearestOf(plan.streets->streets, reach, [&](const city::Street& street) {
        return plan.streets->segmentOf(street).distanceTo(place);
    });
}

const city::Lot* CityTarget::lotNear(const Vec2& place, double reach) const {
    const auto index = nearestOf(plan.lots->lots, reach, [&](const city::Lot& lot) {
        if (const double away = plane::boundsOf(lot.outline).exteriorDistance(place);
            away > reach) {
            return away;
        }
        return plane::contains(lot.outline, place) ? 0
                                                   : plane::distanceToOutline(lot.outline, place);
    });
    return index ? &plan.lots->lots[*index] : nullptr;
}

}  // namespace formwright
