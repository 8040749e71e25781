#include "geometry/quilting/line_removal.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/patch_sides.h"

namespace formwright {
namespace {

/// For each quilt and direction, the borders to take out, and how far across its two patches each
/// one lies.
using Removals = std::map<std::pair<int, Direction>, std::map<int, double>>;

/// The inner border nearest to a line, unless the line is the side of an open quilt.
int borderOf(const Quilt& quilt, Direction direction, int line) {
    const Axis axis(quilt, direction);
    const int nearest =
        static_cast<int>(std::floor(placeOfLine(quilt, direction, line) + 0.5 + 1e-9));
    if (axis.wrap() > 0) {
        return nearest % axis.patches();
    }
    if (line == 0 || line == axis.lines() - 1) {
        return line == 0 ? 0 : axis.patches();
    }
    return std::clamp(nearest, 1, std::max(axis.patches() - 1, 1));
}

/// Where a cut must have been, to give the tangents beside a Bézier border their lengths.
double shareAt(const ControlNet& net, int number, Direction direction, int border) {
    const Axis axis(net.quilts()[number], direction);
    if (!axis.knots().empty()) {
        return 0.5;
    }
    const int line = border * axis.degree();
    const auto length = [&](int joint, int handle) {
        double sum = 0;
        for (int along = 0; along < axis.lineLength(); ++along) {
            sum +=
                axis.weight(handle, along) / axis.weight(joint, along) *
                (net.points()[axis.at(handle, along)] - net.points()[axis.at(joint, along)]).norm();
        }
        return sum;
    };
    const int end = border == 0 ? axis.lines() - 1 : line;
    const double early = length(end, end - 1);
    const double late = length(line, line + 1);
    return early + late > 0 ? std::clamp(early / (early + late), 0.01, 0.99) : 0.5;
}

/// The borders that a ribbon's bands end at, or start at, as the walk sees them.
std::set<std::tuple<int, Direction, int, bool>> bordersOf(const ControlNet& net,
                                                          const std::vector<Band>& ribbon,
                                                          bool atEnd) {
    std::set<std::tuple<int, Direction, int, bool>> borders;
    for (const Band& band : ribbon) {
        const Axis axis(net.quilts()[band.quilt], band.direction);
        const int border = band.patch + (atEnd != band.backward ? 1 : 0);
        borders.emplace(band.quilt, band.direction,
                        axis.wrap() > 0 ? border % axis.patches() : border, band.backward);
    }
    return borders;
}

void addMerge(Removals& removals, const ControlNet& net, const PatchSides& sides,
              const Border& border) {
    const int patches = Axis(net.quilts()[border.quilt], border.direction).patches();
    const int earlier = (border.number + patches - 1) % patches;
    const auto ends = bordersOf(net, sides.ribbon({border.quilt, border.direction, earlier}), true);
    if (ends !=
        bordersOf(net, sides.ribbon({border.quilt, border.direction, border.number}), false)) {
        throw InvalidInput(
            message("a neighbouring quilt ends at that line, so deleting it would open a crack: "
                    "unweld them first"));
    }
    const double share = shareAt(net, border.quilt, border.direction, border.number);
    for (const auto& [quilt, direction, number, backward] : ends) {
        removals[{quilt, direction}].emplace(number, backward ? 1 - share : share);
    }
}

Quilt withoutBorders(Sewing& sewing, Quilt quilt, Direction direction,
                     const std::map<int, double>& borders) {
    const Axis axis(quilt, direction);
    const bool closed = axis.wrap() > 0;
    const int fewest =
        !closed ? 1 : std::max(2, axis.wrap() > 1 ? axis.degree() + 1 : 4 - axis.degree());
    if (axis.patches() - std::ssize(borders) < fewest) {
        throw InvalidInput(message(
            "that would leave too few patches: select fewer lines, or delete the whole quilt"));
    }
    for (const auto& [number, share] : std::views::reverse(borders)) {
        // A border that has become the end, as those after it went, goes as an end does.
        if (!closed && number == axis.patches()) {
            quilt = pieceOf(sewing, quilt, direction, 0, axis.patches() - 1);
        } else if (!closed && number == 0) {
            quilt = pieceOf(sewing, quilt, direction, 1, axis.patches());
        } else {
            quilt = withoutBreak(sewing, quilt, direction, number, share);
        }
    }
    return quilt;
}

}  // namespace

NetEdit deleteLines(const ControlNet& net, Picked picked, Direction direction) {
    const PatchSides sides(net.quilts());
    Removals removals;
    for (const GridLine& line : linesThrough(net, picked, direction)) {
        const Axis axis(net.quilts()[line.quilt], direction);
        const int border = borderOf(net.quilts()[line.quilt], direction, line.number);
        auto& own = removals[{line.quilt, direction}];
        if (axis.wrap() == 0 && (border == 0 || border == axis.patches())) {
            own.emplace(border, 0);
        } else if (!own.contains(border)) {
            addMerge(removals, net, sides, {line.quilt, direction, border});
        }
    }
    Sewing sewing(net);
    for (const auto& [axis, borders] : removals) {
        Quilt& quilt = sewing.quilts[axis.first];
        quilt = withoutBorders(sewing, quilt, axis.second, borders);
    }
    return sewing.finish();
}

}  // namespace formwright
