#include "geometry/quilting/line_edits.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/patch_sides.h"

namespace formwright {
namespace {

using QuiltAxis = std::pair<int, Direction>;

/// Places to cut at, where each patch is one unit.
using Cuts = std::map<QuiltAxis, std::set<double>>;

void addCut(Cuts& cuts, const PatchSides& sides, const Band& start, double share) {
    const auto add = [&cuts](const Band& band, double place) {
        std::set<double>& places = cuts[{band.quilt, band.direction}];
        const auto near = places.lower_bound(place - 1e-9);
        return (near == places.end() || *near > place + 1e-9) && places.insert(place).second;
    };
    if (add(start, start.patch + share)) {
        for (const Band& band : sides.ribbon(start)) {
            add(band, band.patch + (band.backward ? 1 - share : share));
        }
    }
}

/// A `through` cut gets a line of control points on it, even in a B-spline.
Breaks withCuts(const Breaks& old, const std::set<double>& places, bool through) {
    Breaks breaks = old;
    const bool full = through || old.bezier;
    for (const double place : std::views::reverse(places)) {
        const int patch = static_cast<int>(place);
        if (patch != place) {
            breaks.list.insert(breaks.list.begin() + patch + 1,
                               {old.parameterAt(place), full ? old.degree : 1,
                                full ? smoothestSeam(old.degree) : Continuity::G0});
        } else if (breaks.list[patch].multiplicity < old.degree) {
            breaks.list[patch] = {old.list[patch].at, old.degree, smoothestSeam(old.degree)};
        }
    }
    if (old.periodic && (places.contains(0) || places.contains(old.patches()))) {
        breaks.periodic = false;
        breaks.list.front().seam = breaks.list.back().seam = smoothestSeam(old.degree);
    }
    return breaks;
}

/// The patches between the picked lines, or else the one that the line is in or before.
std::set<int> patchesAmong(const Quilt& quilt, Direction direction, const std::vector<int>& lines) {
    std::set<double> places;
    for (const int line : lines) {
        places.insert(placeOfLine(quilt, direction, line));
    }
    const Axis axis(quilt, direction);
    if (axis.wrap() > 0 && places.contains(0) && (axis.patches() > 2 || places.size() > 2)) {
        places.insert(axis.patches());
    }
    std::set<int> patches;
    for (const double place : places) {
        const int patch = static_cast<int>(place);
        if (patch != place || places.contains(place + 1)) {
            patches.insert(patch);
        }
    }
    if (patches.empty()) {
        const int last = axis.wrap() > 0 ? 0 : axis.patches() - 1;
        for (const double place : places) {
            patches.insert(place < axis.patches() ? static_cast<int>(place) : last);
        }
    }
    return patches;
}

std::map<int, std::vector<int>> linesByQuilt(const ControlNet& net, Picked picked,
                                             Direction direction) {
    std::map<int, std::vector<int>> lines;
    for (const GridLine& line : linesThrough(net, picked, direction)) {
        lines[line.quilt].push_back(line.number);
    }
    return lines;
}

/// The points of the line that has most effect on a border.
Indices lineNearest(const Quilt& quilt, Direction direction, int border) {
    const Axis axis(quilt, direction);
    if (axis.knots().empty()) {
        return axis.line(border * axis.degree());
    }
    const double knot = breaksOf(quilt, direction).list[border].at;
    const auto first = std::ranges::lower_bound(axis.knots(), knot) - axis.knots().begin();
    return axis.line(static_cast<int>(first) - 1 - axis.degree() / 2);
}

/// These directions of these quilts, and every one that shares a side along them.
std::set<QuiltAxis> spreadFrom(const ControlNet& net, std::vector<QuiltAxis> pending) {
    const PatchSides sides(net.quilts());
    std::set<QuiltAxis> reached(pending.begin(), pending.end());
    std::set<Band> walked;
    while (!pending.empty()) {
        const auto [quilt, direction] = pending.back();
        pending.pop_back();
        for (int patch = 0; patch < Axis(net.quilts()[quilt], direction).patches(); ++patch) {
            if (walked.contains({quilt, direction, patch})) {
                continue;
            }
            for (const Band& band : sides.ribbon({quilt, direction, patch})) {
                walked.insert({band.quilt, band.direction, band.patch});
                if (reached.emplace(band.quilt, band.direction).second) {
                    pending.emplace_back(band.quilt, band.direction);
                }
            }
        }
    }
    return reached;
}

/// Applies change(breaks) to each, and selects the picked quilts if any points were picked.
template <typename Change>
NetEdit changeBreaks(const ControlNet& net, Picked picked, const std::vector<QuiltAxis>& axes,
                     const Change& change) {
    Sewing sewing(net);
    for (const auto& [number, direction] : spreadFrom(net, axes)) {
        Breaks breaks = breaksOf(sewing.quilts[number], direction);
        change(breaks);
        sewing.quilts[number] = rebroken(sewing, sewing.quilts[number], direction, breaks);
    }
    return sewing.finish(picked.empty() ? Indices()
                                        : pointsOfQuilts(sewing.quilts, pickedQuilts(net, picked)));
}

std::vector<Quilt> piecesOf(Sewing& sewing, const std::vector<Quilt>& quilts, Direction direction,
                            const std::set<int>& borders) {
    std::vector<Quilt> pieces;
    for (const Quilt& quilt : quilts) {
        int first = 0;
        for (const int last : borders) {
            pieces.push_back(pieceOf(sewing, quilt, direction, std::exchange(first, last), last));
        }
    }
    return pieces;
}

}  // namespace

NetEdit insertLines(const ControlNet& net, Picked picked, Direction direction, double share) {
    if (!(share > 1e-6 && share < 1 - 1e-6)) {
        throw InvalidInput(message("a new line must lie between the sides of its patch"));
    }
    const PatchSides sides(net.quilts());
    Cuts cuts;
    for (const auto& [quilt, lines] : linesByQuilt(net, picked, direction)) {
        for (const int patch : patchesAmong(net.quilts()[quilt], direction, lines)) {
            const std::set<double>& made = cuts[{quilt, direction}];
            if (made.lower_bound(patch) == made.lower_bound(patch + 1)) {
                addCut(cuts, sides, {quilt, direction, patch}, share);
            }
        }
    }
    Sewing sewing(net);
    for (const auto& [axis, places] : cuts) {
        Quilt& quilt = sewing.quilts[axis.first];
        quilt = rebroken(sewing, quilt, axis.second,
                         withCuts(breaksOf(quilt, axis.second), places, false));
    }
    Indices selection;
    for (const auto& [axis, places] : cuts) {
        int earlier = 0;
        for (const double place : places) {
            const int border = static_cast<int>(place) + ++earlier;
            std::ranges::copy(lineNearest(sewing.quilts[axis.first], axis.second, border),
                              std::back_inserter(selection));
        }
    }
    return sewing.finish(picked.empty() ? Indices() : selection);
}

NetEdit splitQuilts(const ControlNet& net, Picked picked) {
    const PatchSides sides(net.quilts());
    Cuts cuts;
    Cuts splits;
    for (const GridLine& line :
         picked.empty() ? std::vector<GridLine>() : linesAlong(net, picked)) {
        const Quilt& quilt = net.quilts()[line.quilt];
        const double place = placeOfLine(quilt, line.direction, line.number);
        if (place > 0 && place < Axis(quilt, line.direction).patches()) {
            const int patch = static_cast<int>(place);
            addCut(cuts, sides, {line.quilt, line.direction, patch}, place - patch);
            splits[{line.quilt, line.direction}].insert(place);
        }
    }
    if (splits.empty()) {
        throw InvalidInput(message("select a row or a column inside a quilt to split it there"));
    }
    Sewing sewing(net);
    std::map<QuiltAxis, std::set<int>> borders;
    for (const auto& [axis, places] : cuts) {
        Quilt& quilt = sewing.quilts[axis.first];
        const Breaks before = breaksOf(quilt, axis.second);
        const Breaks after = withCuts(before, places, true);
        quilt = rebroken(sewing, quilt, axis.second, after);
        for (const double place : splits[axis]) {
            borders[axis].insert(
                {static_cast<int>(std::lround(after.placeOf(before.parameterAt(place)))),
                 after.patches()});
        }
    }
    Indices selection;
    std::vector<Quilt> result;
    for (int number = 0; number < std::ssize(sewing.quilts); ++number) {
        std::vector<Quilt> pieces{sewing.quilts[number]};
        for (const Direction direction : bothDirections) {
            if (const auto found = borders.find({number, direction}); found != borders.end()) {
                pieces = piecesOf(sewing, pieces, direction, found->second);
                std::ranges::copy(Axis(pieces.back(), direction).line(0),
                                  std::back_inserter(selection));
            }
        }
        std::ranges::move(pieces, std::back_inserter(result));
    }
    sewing.quilts = std::move(result);
    return sewing.finish(selection);
}

NetEdit raiseDegree(const ControlNet& net, Picked picked, std::span<const Direction> directions) {
    std::vector<QuiltAxis> axes;
    for (const int quilt : pickedQuilts(net, picked)) {
        for (const Direction direction : directions) {
            axes.emplace_back(quilt, direction);
        }
    }
    return changeBreaks(net, picked, axes, [](Breaks& breaks) {
        if (++breaks.degree > maxDegree) {
            throw InvalidInput(
                message("the degree is %1 already, which is the highest").with(maxDegree));
        }
        for (Break& knot : breaks.list) {
            ++knot.multiplicity;
        }
    });
}

NetEdit convertToBezier(const ControlNet& net, Picked picked) {
    std::vector<QuiltAxis> axes;
    for (const int quilt : pickedQuilts(net, picked)) {
        for (const Direction direction : bothDirections) {
            if (!Axis(net.quilts()[quilt], direction).knots().empty()) {
                axes.emplace_back(quilt, direction);
            }
        }
    }
    if (axes.empty()) {
        throw InvalidInput(message(
            "these are Bézier patches already: select points of a B-spline or NURBS surface"));
    }
    return changeBreaks(net, picked, axes, [](Breaks& breaks) {
        for (int i = 0; i <= breaks.patches(); ++i) {
            Break& knot = breaks.list[i];
            if (knot.multiplicity < breaks.degree &&
                (breaks.periodic || (i > 0 && i < breaks.patches()))) {
                knot.seam = smoothestSeam(breaks.degree);
            }
            knot.multiplicity = breaks.degree;
        }
        breaks.periodic = false;
        breaks.bezier = true;
    });
}

}  // namespace formwright
