#include "geometry/crawling/seating.h"

#include "geometry/core/parallel.h"
#include "geometry/crawling/planning.h"

namespace formwright {
namespace {

/// As many in the land of each goal as there are curves that end at it.
std::vector<Place> seatsFor(const std::vector<std::vector<std::uint32_t>>& families,
                            const Ground& ground, const GoalField& field, std::uint64_t seed) {
    std::vector<std::vector<std::uint32_t>> lands(field.goals.size());
    for (std::uint32_t face = 0; face < ground.faces.size(); ++face) {
        if (field.reaches(ground, face)) {
            lands[field.descents[ground.graph.triangles[face][0]].goal].push_back(face);
        }
    }
    std::vector<Place> seats;
    for (std::size_t goal = 0; goal < lands.size(); ++goal) {
        const std::size_t wanted = seats.size() + families[goal].size();
        for (Place seat : scatter(ground, lands[goal], nullptr, families[goal].size(), ~seed)) {
            // On a face that two lands share, it is drawn over to its own side.
            for (int tries = 0; tries < 8 && field.goalNearest(ground, seat) != goal; ++tries) {
                seat.weights = (seat.weights + Vec3f::UnitX()) / 2;
            }
            seats.push_back(seat);
        }
        seats.resize(wanted, field.goals[goal]);
    }
    return seats;
}

/// `onward` runs from the seat to the goal, and may be null.
void join(const CrawlCurve& inward, const CrawlCurve* onward, std::vector<CurvePoint>& points,
          CrawlCurve& joined) {
    points.reserve(inward.rest.size() + (onward ? onward->rest.size() : 0));
    for (std::size_t index = 1; index < inward.size(); ++index) {
        points.emplace_back(inward[index]).along = inward.distanceTo(index);
    }
    for (std::size_t index = onward ? onward->rest.size() : 0; index-- > 0;) {
        points.emplace_back((*onward)[index]).along =
            inward.length + (onward->length - onward->distanceTo(index));
    }
    joined = {inward.first, points, points.back().along, inward.start, inward.goal};
    joined.first.along = 0;
}

/// Whether a curve that goes on from its goal turns there by more than a step of the radius allows.
bool swervesAtGoal(const CrawlCurve& joined, std::size_t goal, const Ground& ground,
                   double radius) {
    if (radius == 0 || goal + 1 >= joined.size()) {
        return false;
    }
    const auto at = [&](std::size_t point) { return ground.positionOf(joined[point].place()); };
    const float cosine =
        (at(goal) - at(goal - 1)).normalized().dot((at(goal + 1) - at(goal)).normalized());
    return cosine < std::cos(std::min(ground.step / radius, std::numbers::pi));
}

}  // namespace

CrawlPlan withSeats(const CrawlPlan& plan, const Ground& ground, const Obstacles& obstacles,
                    const GoalField& field, const PathOptions& options, const Context& context) {
    std::vector<std::vector<std::uint32_t>> families;
    std::vector<Place> goals;
    for (std::vector<std::uint32_t>& family : curvesByGoal(plan, field.goals.size())) {
        if (!family.empty()) {
            goals.push_back(field.goals[plan.curves[family.front()].goal]);
            families.push_back(std::move(family));
        }
    }
    const GoalField lands =
        goalFieldOf(ground, obstacles, goals, {Metric::Geodesic, options.turnRadius}, context);
    const CrawlPlan seated =
        planCrawl(ground, lands, seatsFor(families, ground, lands, options.seed), options, context);
    requirePoints(static_cast<double>(plan.pointCount() + seated.pointCount()));

    CrawlPlan whole;
    whole.curves.resize(plan.curves.size());
    whole.storage.resize(plan.curves.size());
    whole.nearnessOrder = plan.nearnessOrder;
    whole.unreachable = plan.unreachable;
    std::vector<std::vector<std::uint32_t>> seats = curvesByGoal(seated, goals.size());
    const auto sortByLength = [](std::vector<std::uint32_t>& indices, const CrawlPlan& owner) {
        std::ranges::stable_sort(indices, {},
                                 [&](std::uint32_t index) { return owner.curves[index].length; });
    };
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        sortByLength(families[goal], plan);
        sortByLength(seats[goal], seated);
        parallelEach(families[goal].size(), 256, [&](std::size_t place) {
            const std::uint32_t index = families[goal][place];
            join(plan.curves[index],
                 place < seats[goal].size() ? &seated.curves[seats[goal][place]] : nullptr,
                 whole.storage[index], whole.curves[index]);
        });
    }
    std::size_t tightTurns = plan.tightTurns + seated.tightTurns;
    for (std::size_t index = 0; index < plan.curves.size(); ++index) {
        tightTurns += swervesAtGoal(whole.curves[index], plan.curves[index].size() - 1, ground,
                                    options.turnRadius)
                          ? 1
                          : 0;
    }
    whole.tightTurns = std::min(plan.curves.size(), tightTurns);
    return whole;
}

}  // namespace formwright
