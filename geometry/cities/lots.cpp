#include "geometry/cities/lots.h"

#include <algorithm>
#include <atomic>

#include "geometry/cities/box_grid.h"
#include "geometry/cities/routes.h"
#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/planar/areas.h"

namespace formwright::city {

namespace {

using plane::edgeOf;
using plane::Loop;
using plane::Segment;

constexpr double aboveStreet = 0.22;
constexpr double narrowestFront = 6;
constexpr double steepestLot = 0.45;

std::uint64_t keyOf(const Vec2& place) {
    return hashOf(std::llround(place.x() * 8), std::llround(place.y() * 8)).low;
}

std::vector<Segment> edgesOf(const Loop& loop) {
    std::vector<Segment> edges;
    edges.reserve(loop.size());
    for (std::size_t index = 0; index < loop.size(); ++index) {
        edges.push_back(edgeOf(loop, index));
    }
    return edges;
}

class Divider {
public:
    Divider(const StreetGraph& graph, const Land& land, const LotOptions& options,
            const Context& context)
        : graph_(graph),
          land_(land),
          options_(options),
          context_(context),
          streets_(land.size(), 80) {
        for (std::uint32_t street = 0; street < graph.streets.size(); ++street) {
            streets_.insert(street, graph.segmentOf(graph.streets[street]).bounds());
        }
    }

    Lots divideBlock(const Loop& outline) {
        Lots made;
        for (const plane::Area& area : plane::covered({outline})) {
            const Loop block = plane::simplified(area.outline, 0.05);
            divide(block, edgesOf(block), made);
        }
        return made;
    }

private:
    /// `borders` has the edges of the larger piece that are on a street.
    void divide(const Loop& piece, std::span<const Segment> borders, Lots& made) {
        context_.checkStop();
        const double area = plane::signedArea(piece);
        if (area < 1 || piece.size() < 3) {
            return;
        }
        const std::vector<Segment> edges = edgesOf(piece);
        std::vector<Segment> fronts;
        std::ranges::copy_if(edges, std::back_inserter(fronts), [&](const Segment& edge) {
            return std::ranges::any_of(borders, [&](const Segment& border) {
                return border.distanceTo(edge.at(0.5)) < 1e-4;
            });
        });
        const Segment front =
            std::ranges::max(fronts.empty() ? edges : fronts, {}, &Segment::length);
        const Vec2 middle = plane::meanOf(piece);
        const double density = land_.density->at(middle);
        if (area <= options_.area * std::lerp(0.8, 1.5, density * density * density)) {
            const bool isBuildable =
                !fronts.empty() && front.length() >= narrowestFront &&
                area > 0.15 * options_.area &&
                area > narrowestFront * std::ranges::max(edges, {}, &Segment::length).length();
            return keep(piece, front, isBuildable, made);
        }
        const Segment knife =
            knifeFor(piece, front.direction(), Random(options_.seed).branch(keyOf(middle)));
        for (const Segment& side : {knife, Segment{knife.to, knife.from}}) {
            for (const Loop& half : plane::piecesLeftOf(piece, side)) {
                divide(half, fronts, made);
            }
        }
    }

    /// Lots are to be deeper than they are wide.
    static Segment knifeFor(const Loop& piece, const Vec2& along, Random random) {
        const Vec2 inward = plane::leftOf(along);
        plane::Box2 box;
        for (const Vec2& corner : piece) {
            box.extend(Vec2(corner.dot(along), corner.dot(inward)));
        }
        const bool cutsFront = box.sizes().x() > 0.66 * box.sizes().y();
        const Vec2 spot = box.min() + box.sizes() * (cutsFront ? random.between(0.42, 0.58) : 0.5);
        const Vec2 point = spot.x() * along + spot.y() * inward;
        return {point, point + (cutsFront ? inward : along)};
    }

    void keep(Loop outline, const Segment& front, bool isBuildable, Lots& made) {
        if (++count_ > maxLots) {
            throw LimitExceeded(
                message("there would be more than %1 lots; lower “size” or raise “lot_area”")
                    .with(maxLots));
        }
        const Vec2 middle = plane::meanOf(outline);
        const double density = land_.density->at(middle);
        const double level = land_.heightAt(isBuildable ? front.at(0.5) : middle);
        const auto isUnfit = [&](const Vec2& corner) {
            return land_.shore->at(corner) < 4 ||
                   std::abs(land_.heightAt(corner) - level) >
                       1 + steepestLot * (corner - middle).norm() * 2;
        };
        if (density < leastLivedIn || std::ranges::any_of(outline, isUnfit) ||
            isOnAStreet(outline)) {
            return;
        }
        std::ranges::rotate(outline, std::ranges::find(outline, front.from));
        (isBuildable ? made.lots : made.yards)
            .push_back({std::move(outline), level + aboveStreet, density, keyOf(middle)});
    }

    /// As in a block that is too small for its streets' widths, or has an island of streets in it.
    bool isOnAStreet(const Loop& outline) const {
        bool isOn = false;
        streets_.visit(plane::boundsOf(outline), options_.widths.highway, [&](std::uint32_t index) {
            const Segment street = graph_.segmentOf(graph_.streets[index]);
            const double reach = 0.5 * options_.widths.toKerb(graph_.streets[index]);
            isOn = isOn || plane::contains(outline, street.from) ||
                   std::min(plane::distanceToOutline(outline, street.from),
                            plane::distanceToOutline(outline, street.to)) < reach;
            for (std::size_t corner = 0; corner < outline.size() && !isOn; ++corner) {
                isOn = street.distanceTo(outline[corner]) < reach ||
                       street.meeting(edgeOf(outline, corner));
            }
        });
        return isOn;
    }

    const StreetGraph& graph_;
    const Land& land_;
    const LotOptions& options_;
    const Context& context_;
    BoxGrid streets_;
    std::atomic<std::size_t> count_ = 0;
};

}  // namespace

std::size_t bytesOf(const Lots& lots) {
    return (lots.lots.size() + lots.yards.size()) * (sizeof(Lot) + 5 * sizeof(Vec2));
}

Lots lotsOf(const StreetGraph& graph, const Land& land, const LotOptions& options,
            const Context& context) {
    const std::vector<Loop> blocks = blocksOf(graph, mouthsOf(graph, options.widths));
    std::vector<Lots> ofBlocks(blocks.size());
    Divider divider(graph, land, options, context);
    parallelFor(blocks.size(),
                [&](std::size_t index) { ofBlocks[index] = divider.divideBlock(blocks[index]); });
    Lots all;
    for (Lots& block : ofBlocks) {
        std::ranges::move(block.lots, std::back_inserter(all.lots));
        std::ranges::move(block.yards, std::back_inserter(all.yards));
    }
    return all;
}

}  // namespace formwright::city
