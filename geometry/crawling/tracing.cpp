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
    Tracer(const Landscape& landscape, const Departure& departure, float freedom,
           std::vector<CurvePoint>& points)
        : ground_(landscape.ground),
          field_(landscape.field),
          options_(landscape.options),
          steering_(landscape, departure.start, departure.number, departure.rank),
          strider_(ground_, field_.isBlocked, departure.start,
                   static_cast<float>(options_.clearance), points),
          result_{steering_.goal(), false} {
        constexpr double sharpestTurn = 1.2;
        const double angle = options_.turnRadius > 0
                                 ? std::min(sharpestTurn, ground_.step / options_.turnRadius)
                                 : sharpestTurn;
        widestTurn_ = Vec2(std::cos(angle), std::sin(angle)).cast<float>();
        patience_ = std::min(12, 3 + static_cast<int>(1 / angle));
        steering_.restrain(freedom);
        lowest_ = value();
        heading_ = steering_.preferred(strider_.place(), lowest_);
    }

    const Traced& result() const { return result_; }

    /// The least value of the field that it has been at, or less than any once it has arrived.
    float lowest() const { return hasArrived_ ? -INFINITY : lowest_; }

    /// It ends, because the lowest value so far falls within every few steps or by a descent.
    void goDownTo(float level) {
        while (lowest() > level) {
            hasArrived_ = stepsToGoal();
        }
    }

private:
    bool stepsToGoal() {
        const float now = value();
        if (now < lowest_ - 0.02F * ground_.step) {
            lowest_ = now;
            idle_ = 0;
        }
        if (steering_.isNearGoal(now) && arrives(now)) {
            return true;
        }
        if (++idle_ > patience_ || !(glides(now) || dodges(now))) {
            noteTurn(-1);
            if (descendsToGoal(lowest_ - ground_.step / 2)) {
                return true;
            }
            lowest_ = std::min(lowest_ - ground_.step / 4, value());
            heading_ = steering_.downhill(strider_.place(), lowest_);
            idle_ = 0;
        }
        return false;
    }

    float value() const { return field_.valueAt(ground_, strider_.place()); }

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
            const auto& [goal, lower, face, bearing] = field_.descents[point];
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
    Steering steering_;
    Strider strider_;
    Traced result_;
    Vec2f heading_;
    Vec2f widestTurn_;
    int patience_;
    float lowest_;
    int idle_ = 0;
    bool hasArrived_ = false;
};

Traced finished(Tracer tracer) {
    tracer.goDownTo(-INFINITY);
    return tracer.result();
}

/// The turn radius comes before the preferences.
Traced corrected(Traced traced, const Landscape& landscape, const Departure& departure,
                 std::vector<CurvePoint>& points) {
    for (const float freedom : {0.6F, 0.3F, 0.0F}) {
        if (traced.turnedTightly && landscape.options.preferences.any()) {
            points.clear();
            traced = finished({landscape, departure, freedom, points});
        }
    }
    if (points.size() == 1) {
        points.push_back(points.back());
    }
    return traced;
}

}  // namespace

std::vector<Traced> traceCurves(const Landscape& landscape, std::span<const Departure> departures,
                                std::span<std::vector<CurvePoint>> points) {
    std::vector<Tracer> tracers;
    tracers.reserve(departures.size());
    for (std::size_t index = 0; index < departures.size(); ++index) {
        points[index].clear();
        tracers.emplace_back(landscape, departures[index], 1, points[index]);
    }
    // They go down abreast, so that the ground under all of them fits in the processor's cache.
    const float band = 2 * landscape.ground.step;
    for (float highest = INFINITY; highest > -INFINITY;) {
        const float level = highest - band;
        highest = -INFINITY;
        for (Tracer& tracer : tracers) {
            tracer.goDownTo(level);
            highest = std::max(highest, tracer.lowest());
        }
    }
    std::vector<Traced> results(departures.size());
    for (std::size_t index = 0; index < departures.size(); ++index) {
        results[index] =
            corrected(tracers[index].result(), landscape, departures[index], points[index]);
    }
    return results;
}

}  // namespace formwright
