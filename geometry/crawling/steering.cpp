#include "geometry/crawling/steering.h"

namespace formwright {
namespace {

/// The sine of 72 degrees. Nearer to a right angle, a path would hardly get on.
constexpr float steepestSlant = 0.95F;

Vec2f leftOf(const Vec2f& direction) {
    return {-direction.y(), direction.x()};
}

/// Smooth, and from -1 to 1.
float noiseAt(const Random& random, float place) {
    const auto cell = static_cast<std::uint64_t>(place);
    const auto at = [&random](std::uint64_t knot) {
        const auto draw = static_cast<float>(random.branch(knot).between(-1, 1));
        return draw * (2 - std::abs(draw));
    };
    const float share = place - static_cast<float>(cell);
    const float first = at(cell);
    return first + share * share * (3 - 2 * share) * (at(cell + 1) - first);
}

}  // namespace

Steering::Steering(const Landscape& landscape, const Place& start, std::uint32_t number, float rank)
    : landscape_(landscape),
      random_(Random(landscape.options.seed).branch(number).branch(1)),
      goal_(landscape.field.goalNearest(landscape.ground, start)),
      leaning_(static_cast<float>(
          std::lerp(random_.between(-1, 1), rank, landscape.options.preferences.siblingOrder))) {}

bool Steering::isHome(std::uint32_t face) const {
    return landscape_.field.goals.size() == 1 ||
           landscape_.field.descents[lowestCorner(face)].goal == goal_;
}

std::uint32_t Steering::lowestCorner(std::uint32_t face) const {
    const GoalField& field = landscape_.field;
    return std::ranges::min(landscape_.ground.graph.triangles[face], {}, [&](std::uint32_t point) {
        return std::pair(field.descents[point].goal != goal_, field.values[point]);
    });
}

std::optional<Vec2f> Steering::stepToGoal(const Place& place, float value) const {
    const Ground& ground = landscape_.ground;
    const Vec3f offset =
        ground.positionOf(landscape_.field.goals[goal_]) - ground.positionOf(place);
    const Vec2f step = ground.flattened(place.face, offset);
    const float distance = offset.norm();

    // A goal that is much nearer than the field says is behind a wall.
    const bool isOpen = step.norm() > 0.8F * distance && value < 2 * distance + ground.longestEdge;
    return isOpen ? std::optional<Vec2f>(distance * step.normalized()) : std::nullopt;
}

Vec2f Steering::downhill(const Place& place, float value) const {
    if (const std::optional<Vec2f> step =
            isNearGoal(value) ? stepToGoal(place, value) : std::nullopt) {
        return step->normalized();
    }
    const Ground& ground = landscape_.ground;
    const GoalField& field = landscape_.field;
    const Triangle& points = ground.graph.triangles[place.face];
    const auto isOwn = [&](std::uint32_t point) { return field.descents[point].goal == goal_; };
    Vec2f way = -ground.faces[place.face].gradientOf(field.values, points);
    if (way.isZero(0) || (field.goals.size() > 1 && !std::ranges::all_of(points, isOwn))) {
        const std::uint32_t corner = lowestCorner(place.face);
        const std::uint32_t lower = field.descents[corner].lower;
        way = ground.flattened(place.face,
                               ground.graph.points[lower == GoalField::none ? corner : lower] -
                                   ground.positionOf(place));
    }
    return way.squaredNorm() > 0 ? Vec2f(way.normalized()) : Vec2f::UnitX();
}

Vec2f Steering::preferred(const Place& place, float value) const {
    Vec2f down = downhill(place, value);
    if (!landscape_.options.preferences.any()) {
        return down;
    }
    const auto& [ground, field, options, traffic] = landscape_;
    const float slant = freedom_ * slantAt(place, value, down);

    // On a steep slant, a small error would carry a path past its siblings.
    const float steepest =
        std::lerp(steepestSlant, 0.75F, static_cast<float>(options.preferences.siblingOrder));

    // It must be able to straighten out before it reaches its goal, or a wall.
    const float turning = std::max(ground.step, static_cast<float>(options.turnRadius));
    float limit = std::clamp((value - 2 * ground.step - turning) / (3 * turning), 0.0F, steepest);
    const Triangle& points = ground.graph.triangles[place.face];
    if (const float room = place.in(field.room, points); room < field.mostRoom) {
        // Leaning away from a wall is safe. But it sets in abruptly, which no turn radius allows,
        // and for some siblings before others.
        const bool mayLeanAway = options.turnRadius == 0 && options.preferences.siblingOrder == 0;
        const Vec2f away = ground.faces[place.face].gradientOf(field.room, points);
        if (!mayLeanAway || slant * away.dot(leftOf(down)) < 0) {
            limit = std::min(limit, std::max(0.0F, room - ground.step / 2) / field.mostRoom);
        }
    }
    const float sine = std::clamp(slant, -limit, limit);
    return std::sqrt(1 - sine * sine) * down + sine * leftOf(down);
}

float Steering::slantAt(const Place& place, float value, const Vec2f& down) const {
    const auto& [ground, field, options, traffic] = landscape_;
    const Preferences& preferences = options.preferences;
    const double order = preferences.siblingOrder;
    double slant = preferences.coverage * steepestSlant * leaning_;
    if (preferences.brownian > 0) {
        // Siblings take their steps out of time with each other, which matters less on a long wave.
        const double wavelength = std::max(3.0 * ground.step * (1 + 2 * order), options.turnRadius);
        const auto phase = static_cast<float>(value / wavelength);
        const double own = noiseAt(random_, phase + 2 + leaning_);
        const double shared = order > 0 ? noiseAt(Random(options.seed), phase) : 0;
        slant += preferences.brownian * std::lerp(own, shared, order);
    }
    if (traffic) {
        const auto [along, across] = ground.axesOf(place.face);
        const Wide here =
            ground.rest.at(place.weights, ground.graph.triangles[place.face]).position;
        const Wide ahead = here + traffic->spacing() * (down.x() * along + down.y() * across);
        const Wide aside = 0.7F * traffic->spacing() * (down.x() * across - down.y() * along);
        const double left = traffic->near(ahead + aside);
        const double right = traffic->near(ahead - aside);

        // On a busy road both sides are alike, and then its own leaning decides.
        const double away =
            (right - left + 0.35 * leaning_ * (left + right)) / (left + right + 0.5);
        slant += preferences.dispersion * std::lerp(away, 0.45 * leaning_, order);
    }
    return static_cast<float>(slant);
}

}  // namespace formwright
