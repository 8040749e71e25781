#include "geometry/quilting/edge_edits.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/patch_sides.h"
#include "geometry/quilting/seam_graph.h"

namespace formwright {
namespace {

Quilt extrudedAtEnd(Sewing& sewing, const Quilt& quilt, Direction direction) {
    const Axis old(quilt, direction);
    sewing.requireRoom(old.degree() * old.lineLength());
    const int end = old.lines() - 1;
    const std::vector<Vec3> steps = onwardSteps(sewing.points, quilt, direction);
    Quilt result = lengthened(quilt, direction, 1);
    const Axis axis(result, direction);
    for (int along = 0; along < axis.lineLength(); ++along) {
        const std::uint32_t joint = old.at(end, along);
        for (int step = 1; step <= axis.degree(); ++step) {
            const Vec3 position = sewing.points[joint] + step * steps[along];
            axis.at(end + step, along) = sewing.derive(
                {joint, old.at(end - 1, along), old.at(end - axis.degree(), along)}, position);
        }
    }
    return result;
}

/// The places along a line of its first and last picked points, or its ends if all are picked.
std::pair<int, int> pickedRange(const Indices& line, Picked picked) {
    const auto isPicked = [picked](std::uint32_t point) {
        return std::ranges::binary_search(picked, point);
    };
    const auto first = std::ranges::find_if(line, isPicked);
    auto last = std::find_if(line.rbegin(), line.rend(), isPicked).base() - 1;
    if (*last == *first && !std::ranges::all_of(line, isPicked)) {
        last = std::find_if(std::make_reverse_iterator(last), line.rend(), isPicked).base() - 1;
    }
    return {first - line.begin(), last - line.begin()};
}

}  // namespace

Quilt lengthened(const Quilt& quilt, Direction direction, int patches) {
    const Axis old(quilt, direction);
    std::vector<int> lines(old.lines());
    std::iota(lines.begin(), lines.end(), 0);
    lines.insert(lines.end(), patches * old.degree(), old.lines() - 1);
    Quilt result = withLines(quilt, direction, lines);
    const Axis axis(result, direction);
    if (Knots& knots = axis.knots(); !knots.empty()) {
        const double end = knots[old.lines()];
        const double span = end - knots[old.lines() - 1];
        knots.pop_back();
        for (int patch = 1; patch <= patches; ++patch) {
            knots.insert(knots.end(), axis.degree(), end + patch * span);
        }
        knots.push_back(knots.back());
    }
    axis.patches() += patches;
    for (int patch = 0; patch < patches; ++patch) {
        axis.setSeam(old.patches() + patch, smoothestSeam(axis.degree()));
    }
    // The texture goes on as it came. Colours and lightmaps would run out of range.
    std::vector<Vec2>& uvs = result.traits.uvs;
    for (int line = old.lines(); !uvs.empty() && line < axis.lines(); ++line) {
        for (int along = 0; along < axis.lineLength(); ++along) {
            uvs[axis.slot(line, along)] =
                2 * uvs[axis.slot(line - 1, along)] - uvs[axis.slot(line - 2, along)];
        }
    }
    return result;
}

std::vector<Vec3> onwardSteps(const std::vector<Vec3>& points, const Quilt& quilt,
                              Direction direction) {
    const Axis axis(quilt, direction);
    const int end = axis.lines() - 1;
    std::vector<Vec3> steps;
    for (int along = 0; along < axis.lineLength(); ++along) {
        const Vec3& joint = points[axis.at(end, along)];
        const Vec3 tangent = joint - points[axis.at(end - 1, along)];
        steps.emplace_back(
            tangent.isZero(0)
                ? Vec3((joint - points[axis.at(end - axis.degree(), along)]) / axis.degree())
                : Vec3(axis.weight(end - 1, along) / axis.weight(end, along) * tangent));
    }
    return steps;
}

NetEdit extrudeSides(const ControlNet& net, Picked picked) {
    std::vector<Rim> rims =
        picked.empty() ? std::vector<Rim>() : pickedRims(net, PatchSides(net.quilts()), picked);
    std::erase_if(rims, [&net](const Rim& rim) {
        return rim.last - rim.first !=
               Axis(net.quilts()[rim.quilt], across(rim.direction)).patches();
    });
    if (rims.empty()) {
        throw InvalidInput(
            message("select two or more points along a side that no other quilt shares"));
    }
    Sewing sewing(net);
    for (const Rim& rim : rims) {
        Quilt& quilt = sewing.quilts[rim.quilt];
        quilt = clamped(sewing, quilt);
        quilt = rim.atEnd
                    ? extrudedAtEnd(sewing, quilt, rim.direction)
                    : reversed(extrudedAtEnd(sewing, reversed(quilt, rim.direction), rim.direction),
                               rim.direction);
    }
    Indices selection;
    for (const Rim& rim : rims) {
        const Quilt& quilt = sewing.quilts[rim.quilt];
        std::ranges::copy(Axis(quilt, rim.direction).line(rim.lineIn(quilt)),
                          std::back_inserter(selection));
    }
    return sewing.finish(selection);
}

ControlNet flattenLines(const ControlNet& net, Picked picked) {
    const PointArray& points = net.points();
    std::vector<PointMove> moves;
    for (const GridLine& line :
         picked.empty() ? std::vector<GridLine>() : linesAlong(net, picked)) {
        const Quilt& quilt = net.quilts()[line.quilt];
        const Indices indices = Axis(quilt, line.direction).line(line.number);
        const auto [first, last] = pickedRange(indices, picked);
        if (last - first + 1 > std::ssize(sortedAndUnique(indices))) {
            throw InvalidInput(
                message("a closed line cannot be straight: select the ends of a part of it"));
        }
        const Axis along(quilt, across(line.direction));
        const auto parameter = [&along](int place) {
            if (along.knots().empty()) {
                return static_cast<double>(place);
            }
            const auto knots = along.knots().begin() + place + 1;
            return std::accumulate(knots, knots + along.degree(), 0.0);
        };
        const Vec3& from = points[indices[first]];
        const Vec3& to = points[indices[last]];
        for (int place = first; place < last; ++place) {
            const double share =
                (parameter(place) - parameter(first)) / (parameter(last) - parameter(first));
            moves.push_back({indices[place], from + share * (to - from)});
        }
        moves.push_back({indices[last], to});
    }
    if (moves.empty()) {
        throw InvalidInput(message("select two or more points along one row or column"));
    }
    return net.withPoints(points.moved(SeamGraph(net).keep(points, moves)));
}

}  // namespace formwright
