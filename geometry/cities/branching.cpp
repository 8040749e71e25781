#include "geometry/cities/branching.h"

#include <deque>

#include "geometry/cities/routes.h"
#include "geometry/core/random.h"

namespace formwright::city {

namespace {

using plane::Segment;
using plane::turned;

struct Shoot {
    std::uint32_t from;
    Vec2 heading;
    Random random;
    int sinceFork = 0;  ///< In steps.
};

class Grower {
public:
    Grower(Network& network, const Surveyor& surveyor)
        : network_(network),
          surveyor_(surveyor),
          land_(surveyor.land()),
          isHighway_(surveyor.isHighway()) {}

    void run() {
        const Random random(surveyor_.options().seed);
        if (!isHighway_) {
            sproutFromAll(random.branch(1));
        }
        if (shoots_.empty()) {
            plant(random);
        }
        for (; !shoots_.empty(); shoots_.pop_front()) {
            advance(shoots_.front());
        }
    }

private:
    Vec2 placeOf(std::uint32_t junction) const { return network_.graph().junctions[junction]; }

    /// Between streets of this class.
    double spacingAt(const Vec2& place) const {
        return surveyor_.options().blockSize *
               (isHighway_ ? 4.2 : std::lerp(2.25, 1.0, land_.density->at(place)));
    }

    void plant(Random random) {
        const GreyMap& density = *land_.density;
        std::pair<double, std::optional<Vec2>> best{-INFINITY, {}};
        for (int row = 0; row < density.side(); row += 4) {
            for (int column = 0; column < density.side(); column += 4) {
                const Vec2 place = density.placeOf(column, row);
                const double score = density.pixel(column, row) - place.norm() / land_.size();
                if (score > best.first && land_.shore->at(place) > 2 * shoreMargin &&
                    surveyor_.isOpen(place)) {
                    best = {score, place};
                }
            }
        }
        if (best.second) {
            const std::uint32_t start = network_.junctionAt(*best.second);
            const double bearing = random.between(0, 360);
            for (const double angle : {0, 120, 240}) {
                shoots_.push_back(
                    {start, turned(Vec2::UnitX(), bearing + angle), Random(random.bits())});
            }
        }
    }

    void sproutFromAll(const Random& random) {
        const StreetGraph& graph = network_.graph();
        for (std::uint32_t junction = 0; junction < graph.junctions.size(); ++junction) {
            if (network_.streetsAt(junction).size() == 2) {
                const Vec2 along =
                    graph.segmentOf(graph.streets[network_.streetsAt(junction)[0]]).direction();
                fork({junction, along, random.branch(junction)}, 1);
            }
        }
    }

    void fork(Shoot shoot, double chance) {
        for (const double side : {90, -90}) {
            const Vec2 heading = turned(shoot.heading, side + shoot.random.between(-12, 12));
            if (shoot.random.share() < chance) {
                shoots_.push_back({shoot.from, heading, Random(shoot.random.bits())});
            }
        }
    }

    /// A highway tries a few ways, and takes the one along which most people live.
    Vec2 idealHeading(Shoot& shoot) const {
        std::pair<double, Vec2> best{-1, shoot.heading};
        for (int trial = 0; trial < (isHighway_ ? 2 : 1); ++trial) {
            const Vec2 heading = turned(shoot.heading, shoot.random.between(-11, 11));
            double people = 0;
            for (const double blocks : {1, 2, 3}) {
                people += land_.density->at(placeOf(shoot.from) +
                                            blocks * surveyor_.options().blockSize * heading) /
                          blocks;
            }
            best = people > best.first ? std::pair(people, heading) : best;
        }
        return best.second;
    }

    bool runsBesideAnother(const Segment& step) const {
        const Vec2 middle = step.at(0.6);
        const Vec2 across = 0.62 * spacingAt(middle) * plane::leftOf(step.direction());
        return network_
            .firstMeeting({middle - across, middle + across},
                          [&](const Street& street) {
                              return (street.isHighway || !isHighway_) &&
                                     std::abs(network_.graph().segmentOf(street).direction().dot(
                                         step.direction())) > 0.8;
                          })
            .has_value();
    }

    /// The far bank, if water lies just ahead and is narrow enough.
    std::optional<Vec2> bankAhead(const Vec2& start, const Vec2& heading, double step) const {
        constexpr double stride = 6;
        bool hasCrossed = false;
        for (int strides = 1; isHighway_ && strides * stride < surveyor_.longestBridge();
             ++strides) {
            Vec2 place = start + strides * stride * heading;
            if (hasCrossed && surveyor_.isOpen(place)) {
                return place;
            }
            hasCrossed |= strides * stride < step + shoreMargin && land_.shore->at(place) < 0;
        }
        return std::nullopt;
    }

    /// It is stretched to a street that lies just beyond it, and else turned until it is allowed.
    std::optional<Vec2> legalEnd(const Shoot& shoot, double step) const {
        const Vec2 start = placeOf(shoot.from);
        const auto isAhead = [&](const Street& street) {
            return std::ranges::count(street.ends, shoot.from) == 0;
        };
        for (const double angle : {0, 20, -20, 45, -45}) {
            const Vec2 heading = turned(shoot.heading, angle);
            Vec2 end = network_.firstMeeting({start, start + 1.6 * step * heading}, isAhead)
                           .value_or(start + step * heading);
            if (surveyor_.allows({start, end}) && land_.shore->at(end) > shoreMargin / 2) {
                return end;
            }
        }
        return std::nullopt;
    }

    void advance(Shoot shoot) {
        const Vec2 start = placeOf(shoot.from);
        const double step = isHighway_ ? 0.5 * surveyor_.options().blockSize : spacingAt(start) / 2;
        shoot.heading = idealHeading(shoot);
        const std::optional<Vec2> bank = bankAhead(start, shoot.heading, step);
        const std::optional<Vec2> end = bank ? bank : legalEnd(shoot, step);
        const bool isPeopled = land_.density->at(start) >= leastLivedIn;
        if (!end || !(isPeopled || isHighway_) ||
            (shoot.sinceFork < 2 && runsBesideAnother({start, *end}))) {
            return;
        }
        const std::size_t streets = network_.graph().streets.size();
        const auto reached = network_.layToward(shoot.from, *end, isHighway_,
                                                bank ? surveyor_.overWater() : surveyor_.onLand());
        if (!reached || network_.graph().streets.size() == streets) {
            return;
        }
        const bool hasJoined = network_.streetsAt(*reached).size() > 1;
        Shoot next{*reached, (placeOf(*reached) - start).normalized(), Random(shoot.random.bits()),
                   shoot.sinceFork + 1};
        if (hasJoined) {
            next.sinceFork = 0;
        } else if (next.sinceFork >= (isHighway_ ? 7 : 2) && isPeopled) {
            next.sinceFork = 0;
            fork({next.from, next.heading, shoot.random}, isHighway_ ? 0.7 : 0.92);
        }
        shoots_.push_back(next);
    }

    Network& network_;
    const Surveyor& surveyor_;
    const Land& land_;
    bool isHighway_;
    std::deque<Shoot> shoots_;  ///< Each waits its turn, so all grow at one pace.
};

}  // namespace

void branchOut(Network& network, const Surveyor& surveyor) {
    Grower(network, surveyor).run();
}

}  // namespace formwright::city
