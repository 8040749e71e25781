#include "geometry/quilting/patch_sides.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/side_points.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/sewing.h"

namespace formwright {
namespace {

/// Whether the rim's parameter rises as one goes counter-clockwise round its quilt.
bool runsForward(const Rim& rim) {
    return rim.atEnd == (rim.direction == Direction::U);
}

/// The rim's places along its line. Part of a side is open only where that is a Bézier chain.
std::vector<int> placesOf(const Quilt& quilt, const Rim& rim) {
    const Axis side(quilt, across(rim.direction));
    std::vector<int> places(side.knots().empty() ? (rim.last - rim.first) * side.degree() + 1
                                                 : side.lines());
    std::iota(places.begin(), places.end(), rim.first * side.degree());
    return places;
}

}  // namespace

template <typename Visit>
void PatchSides::forEachSide(const Band& band, const Visit& visit) const {
    for (const int line : layout(band.quilt, across(band.direction)).borderLines) {
        if (const auto [points, backward] = sideOf(band, line); !isCollapsed(points)) {
            visit(points, backward);
        }
    }
}

PatchSides::PatchSides(const std::vector<Quilt>& quilts) : quilts_(quilts) {
    for (const Quilt& quilt : quilts) {
        for (const Direction direction : bothDirections) {
            const Axis axis(quilt, direction);
            Layout& own = layouts_.emplace_back(Layout{
                firstPointsOfSpans(axis.splineKnots(), axis.degree()), {0, axis.lines() - 1}});
            for (const std::optional<int>& line : axis.borderLines()) {
                if (line > 0 && line < axis.lines() - 1) {
                    own.borderLines.push_back(*line);
                }
            }
        }
    }
    for (int quilt = 0; quilt < std::ssize(quilts); ++quilt) {
        for (const Direction direction : bothDirections) {
            for (int patch = 0; patch < Axis(quilts[quilt], direction).patches(); ++patch) {
                forEachSide({quilt, direction, patch}, [&](const Indices& points, bool backward) {
                    sharers_[points].push_back({quilt, direction, patch, backward});
                });
            }
        }
    }
}

const PatchSides::Layout& PatchSides::layout(int quilt, Direction direction) const {
    return layouts_[2 * quilt + (direction == Direction::U ? 0 : 1)];
}

std::pair<Indices, bool> PatchSides::sideOf(const Band& band, int line) const {
    const Axis axis(quilts_[band.quilt], band.direction);
    Indices points;
    for (int i = 0; i <= axis.degree(); ++i) {
        points.push_back(
            axis.at(layout(band.quilt, band.direction).firstLines[band.patch] + i, line));
    }
    const bool backward = turnToAgree(points);
    return {std::move(points), backward};
}

std::vector<Band> PatchSides::ribbon(const Band& start) const {
    std::vector<Band> bands{start};
    std::set<Band> seen{start};
    for (std::size_t done = 0; done < bands.size();) {
        const Band band = bands[done++];
        forEachSide(band, [&](const Indices& points, bool backward) {
            for (Band next : sharers_.at(points)) {
                next.backward = (next.backward != backward) != band.backward;
                if (seen.insert(next).second) {
                    bands.push_back(next);
                }
            }
        });
    }
    return bands;
}

std::vector<Rim> PatchSides::rims(int quilt) const {
    std::vector<Rim> rims;
    for (const Direction direction : bothDirections) {
        const Axis axis(quilts_[quilt], direction);
        const Axis side(quilts_[quilt], across(direction));
        for (const bool atEnd : {false, true}) {
            const std::size_t known = rims.size();
            for (int patch = 0; axis.wrap() == 0 && patch < side.patches(); ++patch) {
                const Indices points =
                    sideOf({quilt, across(direction), patch}, atEnd ? axis.lines() - 1 : 0).first;
                if (isCollapsed(points) || sharers_.at(points).size() > 1) {
                    continue;
                }
                if (rims.size() > known && (rims.back().last == patch || !side.knots().empty())) {
                    rims.back().last = std::max(rims.back().last, patch + 1);
                } else if (side.knots().empty()) {
                    rims.push_back({quilt, direction, atEnd, patch, patch + 1});
                } else {
                    rims.push_back({quilt, direction, atEnd, 0, side.patches()});
                }
            }
        }
    }
    return rims;
}

Indices pointsOf(const std::vector<Quilt>& quilts, const Rim& rim) {
    const Axis axis(quilts[rim.quilt], rim.direction);
    const int line = rim.lineIn(quilts[rim.quilt]);
    Indices points;
    for (const int along : placesOf(quilts[rim.quilt], rim)) {
        points.push_back(axis.at(line, along));
    }
    if (!runsForward(rim)) {
        std::ranges::reverse(points);
    }
    return points;
}

std::vector<Rim> pickedRims(const ControlNet& net, const PatchSides& sides, Picked picked) {
    std::vector<Rim> rims;
    for (const GridLine& line : linesAlong(net, picked)) {
        const int last = Axis(net.quilts()[line.quilt], line.direction).lines() - 1;
        if (line.number != 0 && line.number != last) {
            continue;
        }
        for (const Rim& rim : sides.rims(line.quilt)) {
            if (rim.direction == line.direction && rim.atEnd == (line.number == last)) {
                rims.push_back(rim);
            }
        }
    }
    return rims;
}

Quilt skirtOf(const Quilt& quilt, const Rim& rim) {
    const int line = rim.lineIn(quilt);
    Quilt skirt = withLines(quilt, rim.direction, {line, line, line});
    skirt.traits.layers.clear();
    skirt.traits.normals.clear();
    const Axis outward(skirt, rim.direction);
    outward.degree() = 2;
    outward.patches() = 1;
    outward.knots().clear();
    outward.seams().clear();

    const std::vector<int> places = placesOf(quilt, rim);
    skirt = withLines(skirt, across(rim.direction), places);
    const Axis along(skirt, across(rim.direction));
    along.patches() = rim.last - rim.first;
    if (auto& seams = along.seams(); !seams.empty()) {
        seams = {seams.begin() + rim.first, seams.begin() + rim.last + 1};
    }
    if (rim.direction == Direction::U) {
        skirt = swapped(skirt);
    }
    return runsForward(rim) ? reversed(skirt, Direction::U) : skirt;
}

}  // namespace formwright
