#include "geometry/crawling/lifting.h"

#include <climits>

#include "geometry/core/box_tree.h"
#include "geometry/core/parallel.h"

namespace formwright {
namespace {

using Layers = std::uint8_t;  ///< A bit for each.
constexpr Layers allLayers = 0xff;
static_assert(layerCount == 8);

/// Which layers are taken near each point of the surface. Bricks of cells are made as needed.
class Occupancy {
public:
    /// Points within `reach` of each other always meet in it.
    Occupancy(const Box& bounds, float reach)
        : reach_(reach),
          origin_(grown(bounds, 3 * reach).min().cast<float>()),
          counts_((grown(bounds, 3 * reach).sizes() / (side * reach)).cast<int>().array() + 1),
          brickAt_(counts_.prod()),
          bricks_(1) {}

    Layers takenAlong(const Vec3f& from, const Vec3f& to) const {
        Layers taken = 0;
        const int steps = stepsBetween(from, to);
        for (int step = 0; step <= steps && taken != allLayers; ++step) {
            const Cell cell = cellAt(from, to, step, steps);
            taken |= bricks_[brickAt_[brickOf(cell)]].taken[indexInBrick(cell)];
        }
        return taken;
    }

    bool isFullAt(const Vec3f& point) const {
        const Cell cell = cellAt(point, point, 0, 1);
        return bricks_[brickAt_[brickOf(cell)]].taken[indexInBrick(cell)] == allLayers;
    }

    void takeAlong(const Vec3f& from, const Vec3f& to, Layers layers) {
        const int steps = stepsBetween(from, to);
        for (int step = 0; step <= steps; ++step) {
            const Cell middle = cellAt(from, to, step, steps);
            Layers& stamped = brickFor(middle).stamped[indexInBrick(middle)];
            if ((stamped & layers) == layers) {
                continue;
            }
            stamped |= layers;
            for (int near = 0; near < 27; ++near) {
                const Cell cell = middle + Cell(near % 3, near / 3 % 3, near / 9) - 1;
                brickFor(cell).taken[indexInBrick(cell)] |= layers;
            }
        }
    }

private:
    using Cell = Eigen::Array3i;
    static constexpr unsigned side = 8;

    struct Brick {
        std::array<Layers, std::size_t{side} * side * side> taken;
        decltype(taken) stamped;  ///< What a cell has already marked in all those round it.
    };

    Brick& brickFor(const Cell& cell) {
        std::uint32_t& brick = brickAt_[brickOf(cell)];
        if (brick == 0) {
            brick = bricks_.size();
            bricks_.emplace_back();
        }
        return bricks_[brick];
    }

    int stepsBetween(const Vec3f& from, const Vec3f& to) const {
        return 1 + static_cast<int>((to - from).norm() / reach_);
    }

    Cell cellAt(const Vec3f& from, const Vec3f& to, int step, int steps) const {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        return ((from + share * (to - from) - origin_) / reach_).cast<int>();
    }

    unsigned brickOf(const Cell& cell) const {
        return cell.x() / side + counts_.x() * (cell.y() / side + counts_.y() * (cell.z() / side));
    }

    static unsigned indexInBrick(const Cell& cell) {
        return cell.x() % side + side * (cell.y() % side + side * (cell.z() % side));
    }

    float reach_;
    Vec3f origin_;
    Cell counts_;
    std::vector<std::uint32_t> brickAt_;  ///< The first brick is empty, and stands for the unmade.
    std::vector<Brick> bricks_;
};

Layers layersBetween(int first, int second) {
    return 1 << first | 1 << second;
}

/// The lowest layer for each point, going up or down by one at a time, with the fewest chords in
/// layers that are taken. Viterbi's algorithm.
void chooseLayers(std::span<const Layers> taken, std::vector<int>& layers) {
    constexpr int costOfMeeting = 64;
    thread_local std::vector<std::array<std::uint8_t, layerCount>> cameFrom;
    cameFrom.resize(taken.size());
    std::array<int, layerCount> costs{0, 1, 2, 3, 4, 5, 6, 7};
    for (std::size_t chord = 0; chord < taken.size(); ++chord) {
        const std::array before = costs;
        for (int to = 0; to < layerCount; ++to) {
            costs[to] = INT_MAX;
            for (int from = std::max(0, to - 1); from <= std::min(layerCount - 1, to + 1); ++from) {
                const bool meets = (taken[chord] & layersBetween(from, to)) != 0;
                const int cost = before[from] + to + (meets ? costOfMeeting : 0);
                cameFrom[chord][to] = cost < costs[to] ? from : cameFrom[chord][to];
                costs[to] = std::min(costs[to], cost);
            }
        }
    }
    layers.resize(taken.size() + 1);
    layers.back() = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    for (std::size_t chord = taken.size(); chord-- > 0;) {
        layers[chord] = cameFrom[chord][layers[chord + 1]];
    }
}

/// Takes room for one curve after another.
class Lifter {
public:
    Lifter(const Ground& ground, std::span<const Place> goals, double radius)
        : ground_(ground),
          goals_(goals),
          radius_(radius),
          meetingZone_(std::max<double>(ground.step, 6 * radius)),
          occupancy_(ground.bounds,
                     static_cast<float>(std::max(2.5 * radius, ground.size() / mostCellsAcross))) {}

    /// Whether it runs mostly through ground that has no layer left, so that lifting would not
    /// help.
    bool isHopeless(const CrawlCurve& curve) const {
        constexpr std::size_t probes = 5;
        std::size_t full = 0;
        for (std::size_t probe = 0; probe < probes && 2 * full <= probes; ++probe) {
            const CurvePoint& point = curve[probe * curve.size() / probes];
            full += occupancy_.isFullAt(ground_.positionOf(point.place())) ? 1 : 0;
        }
        return 2 * full > probes;
    }

    /// What is in a curve's way.
    struct Survey {
        std::vector<Vec3f> positions;
        std::vector<Layers> taken;  ///< Along each chord. Empty if the curve is hopeless.
    };

    void survey(const CrawlCurve& curve, Survey& result) const {
        result.taken.clear();
        if (isHopeless(curve)) {
            return;
        }
        result.positions.resize(curve.size());
        for (std::size_t point = 0; point < curve.size(); ++point) {
            result.positions[point] = ground_.positionOf(curve[point].place());
        }
        result.taken.resize(curve.size() - 1);
        update(result, curve);
    }

    /// Returns whether it is then clear of all earlier ones. The survey may be out of date.
    bool lift(CrawlCurve& curve, Survey& survey, std::vector<std::vector<CurvePoint>>& storage) {
        auto& [positions, taken] = survey;
        if (taken.empty()) {
            return false;
        }
        update(survey, curve);
        layers_.assign(positions.size(), 0);
        if (std::ranges::any_of(taken,
                                [](Layers some) { return some != 0 && some != allLayers; })) {
            chooseLayers(taken, layers_);
        }
        bool isClear = true;
        for (std::size_t chord = 0; chord < taken.size(); ++chord) {
            const Layers own = layersBetween(layers_[chord], layers_[chord + 1]);
            isClear &= (taken[chord] & own) == 0;
            if (taken[chord] != allLayers && !mayMeetAt(positions[chord], curve)) {
                occupancy_.takeAlong(positions[chord], positions[chord + 1], own);
            }
        }
        if (std::ranges::max(layers_) > 0) {
            raise(curve, storage.emplace_back(curve.rest.begin(), curve.rest.end()));
        }
        return isClear;
    }

private:
    static constexpr double mostCellsAcross = 1024;

    /// Other curves may share its points, so it takes `copies` of them.
    void raise(CrawlCurve& curve, std::span<CurvePoint> copies) const {
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            CurvePoint& point = index == 0 ? curve.first : copies[index - 1];
            point.height += static_cast<float>(2.1 * radius_ * layers_[index]);
        }
        curve.rest = copies;
    }

    bool mayMeetAt(const Vec3f& position, const CrawlCurve& curve) const {
        return (position - ground_.positionOf(goals_[curve.goal])).norm() < meetingZone_;
    }

    /// Room only ever runs out, so a chord that had none need not be looked at again.
    void update(Survey& survey, const CrawlCurve& curve) const {
        auto& [positions, taken] = survey;
        for (std::size_t chord = 0; chord < taken.size(); ++chord) {
            if (taken[chord] != allLayers && !mayMeetAt(positions[chord], curve)) {
                taken[chord] = occupancy_.takenAlong(positions[chord], positions[chord + 1]);
            }
        }
    }

    const Ground& ground_;
    std::span<const Place> goals_;
    double radius_;
    double meetingZone_;
    Occupancy occupancy_;
    std::vector<int> layers_;
};

}  // namespace

void liftApart(CrawlPlan& plan, const Ground& ground, std::span<const Place> goals, double radius,
               const Context& context) {
    constexpr std::size_t largestWave = 4096;
    Lifter lifter(ground, goals, radius);
    std::vector<Lifter::Survey> surveys(largestWave);
    for (std::size_t first = 0, wave = 0; first < plan.curves.size(); first += wave) {
        wave = std::clamp<std::size_t>(first / 4, 256, largestWave);
        context.checkStop();
        const std::span curves =
            std::span(plan.curves).subspan(first, std::min(wave, plan.curves.size() - first));
        parallelEach(curves.size(), 16,
                     [&](std::size_t index) { lifter.survey(curves[index], surveys[index]); });
        for (std::size_t index = 0; index < curves.size(); ++index) {
            plan.collisions += lifter.lift(curves[index], surveys[index], plan.storage) ? 0 : 1;
        }
    }
}

}  // namespace formwright
