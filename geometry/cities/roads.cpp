#include "geometry/cities/roads.h"

#include <algorithm>

#include "geometry/planar/face_list.h"

namespace formwright::city {

namespace {

using plane::leftOf;
using plane::Segment;

constexpr double kerbHeight = 0.14;
constexpr double wallDepth = 7;
constexpr double deckDepth = 1.3;
constexpr double paintLift = 0.03;

const Vec3f stone(0.6F, 0.58F, 0.54F);
const Vec3f paving(0.7F, 0.69F, 0.65F);

/// A section across a street, at a height.
struct Station {
    Section section;
    double level;

    Vec2 centre() const { return (section[1] + section[2]) / 2; }
};

class RoadBuilder {
public:
    RoadBuilder(const StreetGraph& graph, const Land& land, const Widths& widths, Terrain& terrain,
                const Context& context)
        : graph_(graph),
          land_(land),
          widths_(widths),
          terrain_(terrain),
          context_(context),
          mouths_(mouthsOf(graph, widths)),
          faces_(context) {}

    Mesh build() {
        for (std::uint32_t mouth = 0; mouth < mouths_.size(); ++mouth) {
            context_.checkStop();
            addCorner(mouth);
            if (mouth % 2 == 0) {
                addStreet(mouth);
            }
        }
        return faces_.finish();
    }

private:
    /// Upright, and facing to the right of the way from one top corner to the other.
    void addWall(const Vec3& from, const Vec3& to, double depth, std::uint16_t material) {
        const Vec3 down(0, -depth, 0);
        faces_.addQuad({from + down, to + down, to, from}, material);
    }

    /// Between a kerb and its outer edge, which lies to the left.
    void addPavement(const std::array<Vec3, 2>& kerb, const std::array<Vec3, 2>& edge,
                     bool isBridge) {
        const Vec3 up(0, kerbHeight, 0);
        faces_.addQuad({kerb[0] + up, kerb[1] + up, edge[1] + up, edge[0] + up}, pavement_);
        addWall(kerb[0] + up, kerb[1] + up, kerbHeight, pavement_);
        const Vec3 top(0, isBridge ? 1 : kerbHeight, 0);
        addWall(edge[1] + top, edge[0] + top, isBridge ? 1 + deckDepth : wallDepth, wall_);
    }

    /// The junction's share of one mouth, and what closes the gap to the next.
    void addCorner(std::uint32_t mouth) {
        const Vec2 centre = wayFrom(graph_, mouth).from;
        const auto at = [level = land_.heightAt(centre)](const Vec2& place) {
            return inWorld(place, level);
        };
        const Section& own = mouths_[mouth].section;
        const Section& next = mouths_[mouths_[mouth].toLeft].section;
        for (const Segment& side : {Segment{own[2], own[1]}, Segment{own[1], next[2]}}) {
            if (plane::cross(side.from - centre, side.to - centre) > 1e-3) {
                faces_.add(std::array{at(centre), at(side.from), at(side.to)}, asphalt_);
            }
        }
        if (mouths_[mouth].toLeft == mouth) {
            addWall(at(own[0]), at(own[3]), wallDepth, wall_);
        } else if ((own[0] - next[3]).norm() + (own[1] - next[2]).norm() > 1e-3) {
            addPavement({at(next[2]), at(own[1])}, {at(next[3]), at(own[0])}, false);
        }
    }

    /// How far from its junction a street is first of its full width on both sides.
    double setbackOf(std::uint32_t mouth) const {
        const Segment way = wayFrom(graph_, mouth);
        double farthest = 0;
        for (const Vec2& point : mouths_[mouth].section) {
            farthest = std::max(farthest, (point - way.from).dot(way.direction()));
        }
        return std::min(farthest, 0.49 * way.length());
    }

    /// Junctions are level. Between them it follows the ground, or arches over the water.
    std::vector<Station> stationsOf(std::uint32_t mouth, bool isBridge) const {
        const Segment way = wayFrom(graph_, mouth);
        const Vec2 levels(land_.heightAt(way.from), land_.heightAt(way.to));
        const Segment open{way.from + setbackOf(mouth) * way.direction(),
                           way.to - setbackOf(mouth + 1) * way.direction()};
        const Vec2 lifts = levels - Vec2(land_.heightAt(open.from), land_.heightAt(open.to));
        const Vec2 toKerb = widths_.toKerb(graph_.streets[mouth / 2]) * leftOf(way.direction());
        const Vec2 toEdge = toKerb + widths_.pavement * leftOf(way.direction());
        const auto pieces = static_cast<int>(std::clamp(
            std::ceil(open.length() / std::max(14.0, 2 * terrain_.cellSize())), 1.0, 200.0));
        std::vector<Station> stations{{mouths_[mouth].section, levels[0]}};
        for (int piece = 0; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            const Vec2 place = open.at(share);
            const double level = isBridge
                                     ? std::lerp(levels[0], levels[1], share) +
                                           std::min(0.1 * open.length(), 14.0) * share * (1 - share)
                                     : land_.heightAt(place) + std::lerp(lifts[0], lifts[1], share);
            stations.push_back(
                {{place + toEdge, place + toKerb, place - toKerb, place - toEdge}, level});
        }
        std::ranges::reverse(
            stations.emplace_back(Station{mouths_[mouth + 1].section, levels[1]}).section);
        return stations;
    }

    void addStreet(std::uint32_t mouth) {
        const Street& street = graph_.streets[mouth / 2];
        const Segment way = wayFrom(graph_, mouth);
        const double halfWidth = widths_.toKerb(street);
        const bool isBridge = land_.shoreAlong(way) < 0;
        const std::vector<Station> stations = stationsOf(mouth, isBridge);
        for (std::size_t index = 1; index < stations.size(); ++index) {
            const Station& near = stations[index - 1];
            const Station& far = stations[index];
            const bool isInJunction = index == 1 || index + 1 == stations.size();
            const auto rail = [&](int lane) {
                return std::array{inWorld(near.section[lane], near.level),
                                  inWorld(far.section[lane], far.level)};
            };
            const auto back = [&](int lane) { return std::array{rail(lane)[1], rail(lane)[0]}; };
            faces_.addQuad({rail(2)[0], rail(2)[1], rail(1)[1], rail(1)[0]}, asphalt_);
            addPavement(rail(1), rail(0), isBridge && !isInJunction);
            addPavement(back(2), back(3), isBridge && !isInJunction);
            terrain_.digAlong({index == 1 ? way.from : near.centre(),
                               index + 1 == stations.size() ? way.to : far.centre()},
                              halfWidth + widths_.pavement, {near.level, far.level});
            if (isBridge && index % 2 == 0 && land_.shore->at(far.centre()) < 4) {
                addPier(far);
            }
        }
        addMarkings(mouth, std::span(stations).subspan(1, stations.size() - 2));
    }

    void addPier(const Station& station) {
        const Vec2 along = leftOf(station.section[2] - station.section[1]).normalized();
        const plane::Loop foot{station.section[0] - along, station.section[3] - along,
                               station.section[3] + along, station.section[0] + along};
        for (std::size_t side = 0; side < foot.size(); ++side) {
            const auto [from, to] = plane::edgeOf(foot, side);
            addWall(inWorld(from, station.level - 0.5), inWorld(to, station.level - 0.5),
                    2 * wallDepth, wall_);
        }
    }

    /// A box that is given in metres along a piece and to its left.
    void addPaint(const Station& near, const Station& far, const plane::Box2& box) {
        const Segment centre{near.centre(), far.centre()};
        const auto at = [&](plane::Box2::CornerType corner) {
            const double share = box.corner(corner).x() / centre.length();
            return inWorld(centre.at(share) + box.corner(corner).y() * leftOf(centre.direction()),
                           std::lerp(near.level, far.level, share) + paintLift);
        };
        using Box2 = plane::Box2;
        faces_.addQuad(
            {at(Box2::BottomLeft), at(Box2::BottomRight), at(Box2::TopRight), at(Box2::TopLeft)},
            paint_);
    }

    /// Crossings at the busy junctions, and dashes down the middle of a highway.
    void addMarkings(std::uint32_t mouth, std::span<const Station> stations) {
        const Street& street = graph_.streets[mouth / 2];
        const auto addCrossing = [&](std::uint32_t own, const Station& near, const Station& far) {
            const bool isBusy = mouths_[own].toLeft != mouths_[own].toRight &&
                                land_.density->at(near.centre()) > 0.55;
            const auto stripes = static_cast<int>(widths_.toKerb(street) / 0.6);
            for (int stripe = 0;
                 isBusy && stripe < stripes && (far.centre() - near.centre()).norm() > 7;
                 ++stripe) {
                const double side = 1.2 * (stripe - (stripes - 1) / 2.0);
                addPaint(near, far, {Vec2(0, side - 0.3), Vec2(3, side + 0.3)});
            }
        };
        addCrossing(mouth, stations[0], stations[1]);
        addCrossing(mouth + 1, stations.back(), stations[stations.size() - 2]);
        for (std::size_t index = 1; index < stations.size() && street.isHighway; ++index) {
            const double length = (stations[index].centre() - stations[index - 1].centre()).norm();
            if (length > 8) {
                addPaint(stations[index - 1], stations[index],
                         {Vec2(length / 3, -0.12), Vec2(2 * length / 3, 0.12)});
            }
        }
    }

    const StreetGraph& graph_;
    const Land& land_;
    const Widths& widths_;
    Terrain& terrain_;
    const Context& context_;
    std::vector<Mouth> mouths_;
    FaceList faces_;
    std::uint16_t asphalt_ = faces_.material("asphalt", {0.3F, 0.31F, 0.33F});
    std::uint16_t pavement_ = faces_.material("pavement", paving);
    std::uint16_t wall_ = faces_.material("stone", stone);
    std::uint16_t paint_ = faces_.material("road-paint", {0.92F, 0.92F, 0.88F});
};

std::vector<Vec3> cornersOf(const Lot& lot, double drop) {
    std::vector<Vec3> corners;
    corners.reserve(lot.outline.size());
    for (const Vec2& corner : lot.outline) {
        corners.push_back(inWorld(corner, lot.level - drop));
    }
    return corners;
}

}  // namespace

Mesh roadMesh(const StreetGraph& graph, const Land& land, const Widths& widths, Terrain& terrain,
              const Context& context) {
    return RoadBuilder(graph, land, widths, terrain, context).build();
}

Mesh ribbonMesh(const StreetGraph& graph, const Land& land, const Widths& widths, Terrain& terrain,
                const Context& context) {
    FaceList faces(context);
    const std::uint16_t road = faces.material("asphalt", Vec3f(0.42F, 0.42F, 0.42F));
    for (const Street& street : graph.streets) {
        const Segment way = graph.segmentOf(street);
        const double halfWidth = widths.toKerb(street) + widths.pavement;
        const Vec2 left = halfWidth * leftOf(way.direction());
        const Vec2 levels(land.heightAt(way.from), land.heightAt(way.to));
        faces.addQuad({inWorld(way.from - left, levels[0]), inWorld(way.to - left, levels[1]),
                       inWorld(way.to + left, levels[1]), inWorld(way.from + left, levels[0])},
                      road);
        terrain.digAlong(way, halfWidth, levels);
    }
    return faces.finish();
}

/// Neighbours differ in colour.
Mesh lotMesh(std::span<const Lot> lots, const Context& context) {
    FaceList faces(context);
    for (const Lot& lot : lots) {
        const auto shade = static_cast<float>(lot.key % 6) / 5;
        faces.add(cornersOf(lot, 0),
                  faces.material("", Vec3f(0.62F + 0.3F * shade, 0.74F, 0.8F - 0.35F * shade)));
    }
    return faces.finish();
}

Mesh terraceMesh(std::span<const Lot> lots, Terrain& terrain, const Context& context) {
    constexpr double drop = 0.07;
    FaceList faces(context);
    for (const Lot& lot : lots) {
        context.checkStop();
        const std::vector<Vec3> corners = cornersOf(lot, drop);
        faces.add(corners, faces.material("lot", 0.93F * paving));
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec3& next = corners[(index + 1) % corners.size()];
            const Vec3 down(0, -wallDepth, 0);
            faces.addQuad({corners[index] + down, next + down, next, corners[index]},
                          faces.material("stone", stone));
        }
        terrain.digUnder(lot.outline, lot.level);
    }
    return faces.finish();
}

}  // namespace formwright::city
