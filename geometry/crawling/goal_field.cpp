#include "geometry/crawling/goal_field.h"

#include <algorithm>

#include "geometry/crawling/front.h"

namespace formwright {
namespace {

/// Sets the room at the corners of some faces to 0, and lowers it round them.
template <typename IsWall>
void crowd(const Ground& ground, std::vector<float>& room, const IsWall& isWall) {
    const Connectivity& graph = ground.graph;
    Front front;
    for (std::uint32_t side = 0; side < graph.twins.size(); ++side) {
        if (!isWall(side)) {
            continue;
        }
        if (const std::uint32_t point = graph.triangles[side / 3][side % 3]; room[point] > 0) {
            front.add(room[point] = 0, point);
        }
    }
    while (const auto point = front.take(room)) {
        for (const Wedge& wedge : graph.around(*point)) {
            const std::uint32_t other = wedge.others[0];
            const float value = room[*point] + (graph.points[other] - graph.points[*point]).norm();
            if (value < room[other]) {
                front.add(room[other] = value, other);
            }
        }
    }
}

/// What to add to a bearing to go a share of the shorter way round to another.
std::uint32_t turnToward(std::uint32_t from, std::uint32_t to, float share) {
    return static_cast<std::int64_t>(share *
                                     static_cast<float>(static_cast<std::int32_t>(to - from)));
}

struct Crossing {
    float distance = INFINITY;
    float share = 0.5;  ///< Of the way from `a` to `b`.
};

/// The distance to the origin from a source that is `first` from `a` and `second` from `b`, on
/// their far side. Infinite unless its line passes between them. After Novotni and Klein, 2002.
Crossing crossingOf(const Vec3f& a, const Vec3f& b, float first, float second) {
    const Vec3f side = b - a;
    const float squared = side.squaredNorm();
    const float scale = 1 / squared;

    // Both are placed in lengths of the side, along it and across.
    const float targetAlong = -a.dot(side) * scale;
    const float sourceAlong = ((first - second) * (first + second) * scale + 1) / 2;
    const float sourceSquared = first * first * scale - sourceAlong * sourceAlong;
    const float sourceAcross = std::sqrt(std::max(0.0F, sourceSquared));
    const float targetAcross = std::sqrt((a + targetAlong * side).squaredNorm() * scale);
    const float across = sourceAcross + targetAcross;
    const float meeting = sourceAlong * targetAcross + targetAlong * sourceAcross;
    const float along = targetAlong - sourceAlong;
    if (meeting < 0 || meeting >= across) {
        return {};
    }
    return {std::sqrt(squared * (along * along + across * across)), meeting / across};
}

class Marcher {
public:
    Marcher(const Ground& ground, const FieldOptions& options, GoalField& field)
        : ground_(ground),
          field_(field),
          metric_(options.metric),
          berth_(std::clamp(1.3F * static_cast<float>(options.turnRadius), 1.5F * ground.step,
                            field.mostRoom)),
          meanEdge_(static_cast<float>(
              std::sqrt(4 / std::sqrt(3.0) * ground.area / std::ssize(ground.faces)))) {}

    void addGoal(std::uint32_t goal) {
        const Place& place = field_.goals[goal];
        for (const std::uint32_t point : ground_.graph.triangles[place.face]) {
            const Vec3f offset = ground_.graph.points[point] - ground_.positionOf(place);
            const float value = metric_ == Metric::Geodesic ? offset.norm() * slownessAt(point) : 0;
            const Vec2f flat = ground_.flattened(place.face, offset);
            const auto bearing = static_cast<std::uint32_t>(static_cast<std::int64_t>(
                std::atan2(flat.y(), flat.x()) / std::numbers::pi * 0x1p31));
            if (value < field_.values[point]) {
                field_.descents[point] = {goal, GoalField::none, place.face, bearing};
                front_.add(field_.values[point] = value, point);
            }
        }
    }

    /// Beside an obtuse corner a point can be lowered after its turn, and then gets another.
    void march(const Context& context) {
        for (std::size_t count = 0; const auto point = front_.take(field_.values); ++count) {
            if (count % 4096 == 0) {
                context.checkStop();
            }
            level_ = std::max(level_, field_.values[*point]);
            for (const Wedge& wedge : ground_.graph.around(*point)) {
                if (field_.isBlocked[wedge.face] == 0) {
                    offer(wedge.others[0], *point, wedge.others[1], wedge.face);
                    offer(wedge.others[1], *point, wedge.others[0], wedge.face);
                }
            }
        }
    }

private:
    float slownessAt(std::uint32_t point) const {
        const float room = field_.room[point];
        const float nearness = room < berth_ ? 1 - room / berth_ : 0;
        return 1 + nearness * nearness;
    }

    /// Whether it is a corner of a goal's face.
    bool isBesideGoal(std::uint32_t point) const {
        const GoalField::Descent& descent = field_.descents[point];
        return descent.lower == GoalField::none && descent.goal != GoalField::none;
    }

    /// Lowers `target` from the point whose turn it is, and from the third of their face.
    void offer(std::uint32_t target, std::uint32_t from, std::uint32_t third, std::uint32_t face) {
        constexpr float leastGain = 1e-5F;
        const std::vector<float>& values = field_.values;
        if (values[target] <= std::min(values[from], values[third])) {
            return;
        }
        const std::uint32_t goal = field_.descents[from].goal;
        const bool knowsBoth = values[third] <= level_ && field_.descents[third].goal == goal;
        const bool usesBoth = metric_ == Metric::Geodesic && knowsBoth;
        const std::uint32_t lower = usesBoth && values[third] < values[from] ? third : from;
        const std::vector<Vec3f>& points = ground_.graph.points;
        const float slowness = slownessAt(target);
        const Vec3f offset = slowness * (points[from] - points[target]);
        auto [distance, share] =
            usesBoth ? crossingOf(offset, slowness * (points[third] - points[target]), values[from],
                                  values[third])
                     : Crossing();
        if (std::isinf(distance)) {
            distance =
                values[from] + (metric_ == Metric::Geodesic ? offset.norm() : slowness * meanEdge_);
        }
        // Values fall from point to point, so no descent runs in a circle. Only the last step may
        // rise: a point beside a goal's face can be nearer to the goal than that face's corners.
        const bool isLast = isBesideGoal(lower);
        const float value = isLast ? distance : std::max(distance, values[lower] * (1 + leastGain));
        if (value * (1 + leastGain) < values[target] && (isLast || value > values[lower]) &&
            !isBesideGoal(target)) {
            std::uint32_t bearing = field_.descents[from].bearing;
            bearing += knowsBoth ? turnToward(bearing, field_.descents[third].bearing, share) : 0;
            field_.descents[target] = {goal, lower, face, bearing};
            __builtin_prefetch(&ground_.graph.around(target).front());
            __builtin_prefetch(&ground_.graph.around(target).back());
            front_.add(field_.values[target] = value, target);
        }
    }

    const Ground& ground_;
    GoalField& field_;
    Metric metric_;
    float berth_;
    float meanEdge_;
    Front front_;
    float level_ = 0;  ///< The highest value that has had its turn.
};

}  // namespace

std::uint32_t GoalField::goalNearest(const Ground& ground, const Place& place) const {
    const Vec3f position = ground.positionOf(place);
    const auto valueVia = [&](std::uint32_t point) {
        return values[point] + (ground.graph.points[point] - position).norm();
    };
    return descents[std::ranges::min(ground.graph.triangles[place.face], {}, valueVia)].goal;
}

std::uint32_t GoalField::bearingAt(const Ground& ground, const Place& place) const {
    const auto [a, b, c] = ground.graph.triangles[place.face];
    const std::uint32_t first = descents[a].bearing;
    return first + turnToward(first, descents[b].bearing, place.weights[1]) +
           turnToward(first, descents[c].bearing, place.weights[2]);
}

GoalField goalFieldOf(const Ground& ground, const Obstacles& obstacles, std::vector<Place> goals,
                      const FieldOptions& options, const Context& context) {
    const Connectivity& graph = ground.graph;
    const auto mostRoom = static_cast<float>(
        3 * std::max<double>(ground.step, std::min(options.turnRadius, ground.size() / 8)));
    GoalField field{std::move(goals),
                    std::vector<float>(graph.points.size(), INFINITY),
                    std::vector<GoalField::Descent>(graph.points.size()),
                    std::vector<float>(graph.points.size(), mostRoom),
                    mostRoom,
                    obstacles.isBlocked};
    crowd(ground, field.room, [&](std::uint32_t side) {
        return graph.twins[side] == noTwin || field.isBlocked[side / 3] != 0;
    });
    Marcher marcher(ground, options, field);
    for (std::uint32_t goal = 0; goal < field.goals.size(); ++goal) {
        if (field.isBlocked[field.goals[goal].face] == 0) {
            marcher.addGoal(goal);
        }
    }
    marcher.march(context);
    if (field.goals.size() > 1) {
        crowd(ground, field.room, [&](std::uint32_t side) {
            const Triangle& points = graph.triangles[side / 3];
            return field.descents[points[side % 3]].goal !=
                   field.descents[points[(side + 1) % 3]].goal;
        });
    }
    return field;
}

std::size_t bytesOf(const GoalField& field) {
    return field.values.size() * (2 * sizeof(float) + sizeof(GoalField::Descent)) +
           field.isBlocked.size();
}

}  // namespace formwright
