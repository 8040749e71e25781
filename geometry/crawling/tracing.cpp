#include "geometry/crawling/tracing.h"

#include "geometry/crawling/strider.h"

namespace formwright {
namespace {

// A turn is a unit vector: its cosine and its sine.

Vec2f turnedBy(const Vec2f& direction, const Vec2f& turn) {
    return {direction.x() * turn.x() - direction.y() * turn.y(),
            direction.x() * turn.y() + direction.y() * turn.x()};
}

Vec2f turnBetween(const Vec2f& from, const Vec2f& to) {
    return turnedBy(to, {from.x(), -from.y()});
}

class Tracer {
public:
    Tracer(const Landscape& landscape, const Steering& steering, const Place& start,
           std::vector<CurvePoint>& points)
        : ground_(landscape.ground),
          field_(landscape.field),
          options_(landscape.options),
          steering_(steering),
          strider_(ground_, field_.isBlocked, start, static_cast<float>(options_.clearance),
                   points),
          result_{steering_.goal(), false} {
        constexpr double sharpestTurn = 1.2;
        const double angle = options_.turnRadius > 0
                                 ? std::min(sharpestTurn, ground_.step / options_.turnRadius)
                                 : sharpestTurn;
        widestTurn_ = Vec2(std::cos(angle), std::sin(angle)).cast<float>();
        patience_ = std::min(12, 3 + static_cast<int>(1 / angle));
    }

    /// It ends, because the lowest value so far falls within every few steps or by a descent.
    Traced trace() {
        float lowest = value();
        heading_ = steering_.preferred(strider_.place(), lowest);
        for (int idle = 0;;) {
            const float now = value();
            if (now < lowest - 0.02F * ground_.step) {
                lowest = now;
                idle = 0;
            }
            if (steering_.isNearGoal(now) && arrives(now)) {
                return result_;
            }
            if (++idle > patience_ || !(glides(now) || dodges(now))) {
                noteTurn(-1);
                if (descendsToGoal(lowest - ground_.step / 2)) {
                    return result_;
                }
                lowest = std::min(lowest - ground_.step / 4, value());
                heading_ = steering_.downhill(strider_.place(), lowest);
                idle = 0;
            }
        }
    }

private:
    float value() const {
        const Place& place = strider_.place();
        return place.in(field_.values, ground_.graph.triangles[place.face]);
    }

    void noteTurn(float cosine) {
        result_.turnedTightly |= options_.turnRadius > 0 && cosine < widestTurn_.x();
    }

    /// Keeps what `walk` did if it succeeds, and ends nearest to the same goal.
    template <typename Walk>
    bool attempt(const Walk& walk) {
        const Strider::Mark mark = strider_.mark();
        Vec2f heading = heading_;
        if (walk(heading) && steering_.isHome(strider_.place().face)) {
            heading_ = heading;
            return true;
        }
        strider_.goBackTo(mark);
        return false;
    }

    bool arrives(float value) {
        const Place& goal = field_.goals[result_.goal];
        if (strider_.place().face == goal.face) {
            strider_.moveTo(goal);
            return true;
        }
        const std::optional<Vec2f> step = steering_.stepToGoal(strider_.place(), value);
        if (!step || step->norm() > 1.3F * ground_.step) {
            return false;
        }
        const float cosine = heading_.dot(step->normalized());
        const bool isThere = attempt([&](Vec2f& heading) {
            heading = step->normalized();
            strider_.stride(heading, step->norm());
            return (ground_.positionOf(strider_.place()) - ground_.positionOf(goal)).norm() <
                   std::min<double>(0.1 * ground_.step, options_.clearance);
        });
        if (isThere) {
            noteTurn(cosine);
            strider_.snapTo(goal);
        }
        return isThere;
    }

    /// One span of the spline, as chords that turn by little each.
    bool glides(float value) {
        // Taking only a part of each turn evens out the field's steps from face to face.
        const float eagerness = value > 4 * ground_.step ? 0.7F : 1;
        const Vec2f wanted = turnBetween(heading_, steering_.preferred(strider_.place(), value));
        Vec2f turn = (eagerness * wanted + Vec2f(1 - eagerness, 0)).normalized();
        if (turn.x() < widestTurn_.x()) {
            turn = {widestTurn_.x(), std::copysign(widestTurn_.y(), turn.y())};
        }
        const int chords = 1 + static_cast<int>(5 * std::abs(turn.y()));
        const float length = stepLength(value) / static_cast<float>(chords);
        return attempt([&](Vec2f& heading) {
            for (int index = 0; index < chords; ++index) {
                const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(chords);
                const Vec2f chord = Vec2f(1 - share, 0) + share * turn;
                const float stretch = chord.norm();
                Vec2f direction = turnedBy(heading, chord / stretch);
                if (!strider_.stride(direction, stretch * length)) {
                    return false;
                }
                heading = turnBetween(chord / stretch, direction);
            }
            heading = turnedBy(heading, turn);
            return true;
        });
    }

    /// Shorter beside the goal, so as not to pass it.
    float stepLength(float value) const {
        return value > ground_.step ? ground_.step : ground_.step / 2;
    }

    /// A short step straight downhill, where a glide has met something.
    bool dodges(float value) {
        const Vec2f down = steering_.downhill(strider_.place(), value);
        noteTurn(heading_.dot(down));
        return attempt([&](Vec2f& heading) {
            heading = down;
            return strider_.stride(heading, ground_.step / 3);
        });
    }

    /// Goes from point to point of the graph, which always works, until it is below a value.
    bool descendsToGoal(float below) {
        std::uint32_t point = steering_.lowestCorner(strider_.place().face);
        strider_.moveTo(ground_.placeOfPoint(point, strider_.place().face));
        for (;;) {
            const auto& [goal, lower, face] = field_.descents[point];
            if (lower == GoalField::none) {
                strider_.moveTo(field_.goals[result_.goal = goal]);
                return true;
            }
            strider_.moveTo(ground_.placeOfPoint(point = lower, face));
            if (field_.values[point] < below) {
                return false;
            }
        }
    }

    const Ground& ground_;
    const GoalField& field_;
    const PathOptions& options_;
    const Steering& steering_;
    Strider strider_;
    Traced result_;
    Vec2f heading_;
    Vec2f widestTurn_;
    int patience_;
};

}  // namespace

Traced traceCurve(const Landscape& landscape, const Place& start, std::uint32_t number, float rank,
                  std::vector<CurvePoint>& points) {
    const std::size_t first = points.size();
    Steering steering(landscape, start, number, rank);
    Traced traced = Tracer(landscape, steering, start, points).trace();

    // The turn radius comes before the preferences.
    for (const float freedom : {0.6F, 0.3F, 0.0F}) {
        if (traced.turnedTightly && landscape.options.preferences.any()) {
            points.resize(first);
            steering.restrain(freedom);
            traced = Tracer(landscape, steering, start, points).trace();
        }
    }
    if (points.size() == first + 1) {
        points.push_back(points.back());
    }
    return traced;
}

}  // namespace formwright
