#include "geometry/detail/layer_edits.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/detail/layer_points.h"
#include "geometry/detail/layers.h"
#include "geometry/patches/quilt_axis.h"

namespace formwright {
namespace {

using Points = std::span<const std::uint32_t>;

/// Where on the quilt each column or row pulls hardest, in patches.
std::vector<double> placesOfLines(const Axis<const Quilt>& lines) {
    std::vector<double> places = grevillePlaces(lines.splineKnots(), lines.degree());
    for (double& place : places) {
        place = std::clamp<double>(place, 0, lines.patches());
    }
    return places;
}

/// The lines from the first to the last that are marked. A closed direction repeats its first
/// lines at its end; of the two copies, the one that gives the shorter run is taken.
std::pair<int, int> shortestRun(std::vector<int> marked, int period) {
    std::ranges::sort(marked);
    marked.erase(std::unique(marked.begin(), marked.end()), marked.end());
    std::vector<int> early = marked;
    std::vector<int> late = marked;
    std::erase_if(early, [&](int line) { return line >= period; });
    std::erase_if(late,
                  [&](int line) { return std::ranges::binary_search(marked, line + period); });
    const bool takeLate =
        early.empty() || late.back() - late.front() < early.back() - early.front();
    const std::vector<int>& run = takeLate ? late : early;
    if (std::ssize(run) >= period) {
        return {marked.front(), marked.back()};
    }
    return {run.front(), run.back()};
}

/// What some points span on one quilt.
struct Spanned {
    Region exact;
    Region widened;  ///< Out to their neighbours.
};

Spanned spanOfOwnPoints(const Quilt& quilt, Points points) {
    std::array<std::vector<int>, 2> marked;
    for (int place = 0; place < std::ssize(quilt.points); ++place) {
        if (std::ranges::binary_search(points, quilt.points[place])) {
            marked[0].push_back(place % quilt.columns());
            marked[1].push_back(place / quilt.columns());
        }
    }
    Spanned spanned;
    for (int axis = 0; axis < 2 && !marked[0].empty(); ++axis) {
        const Axis lines(quilt, bothDirections[axis]);
        const std::vector<double> places = placesOfLines(lines);
        const auto [first, last] = shortestRun(marked[axis], lines.lines() - lines.wrap());
        spanned.exact.min()[axis] = places[first];
        spanned.exact.max()[axis] = places[last];
        const auto before = std::ranges::lower_bound(places, places[first]);
        const auto after = std::ranges::upper_bound(places, places[last]);
        spanned.widened.min()[axis] = before == places.begin() ? places.front() : before[-1];
        spanned.widened.max()[axis] = after == places.end() ? places.back() : *after;
    }
    return spanned;
}

Points pointsOf(const LayerRef& layer, Points points) {
    return {std::ranges::lower_bound(points, layer.firstPoint),
            std::ranges::lower_bound(points, layer.endPoint)};
}

std::vector<Spanned> spansOf(const ControlNet& net, Points points) {
    std::vector<Spanned> spans;
    for (const Quilt& quilt : net.quilts()) {
        spans.push_back(spanOfOwnPoints(quilt, points));
    }
    for (const LayerRef& reference : layersOf(net)) {
        const DetailLayer& layer = net.quilts()[reference.quilt].traits.layers[reference.layer];
        for (const std::uint32_t point : pointsOf(reference, points)) {
            const Vec2 place = placeOfPoint(layer, static_cast<int>(point - reference.firstPoint));
            spans[reference.quilt].exact.extend(place);
            spans[reference.quilt]
                .widened.extend(place - spacingOf(layer))
                .extend(place + spacingOf(layer));
        }
    }
    return spans;
}

bool hasArea(const Spanned& spanned) {
    return !spanned.exact.isEmpty() && spanned.exact.sizes().minCoeff() > 1e-9;
}

}  // namespace

AddedLayers withLayersOver(const ControlNet& net, Points points, int columns, int rows) {
    const std::vector<Spanned> spans = spansOf(net, points);
    // A region that ends on a seam has a row of points in the next quilt, which wants no layer.
    const bool anyArea = std::ranges::any_of(spans, hasArea);
    std::vector<Quilt> quilts = net.quilts();
    for (std::size_t index = 0; index < quilts.size(); ++index) {
        const auto& [exact, widened] = spans[index];
        if (anyArea ? hasArea(spans[index]) : !exact.isEmpty()) {
            const auto spread = (exact.sizes().array() > 1e-9).eval();
            quilts[index].traits.layers.push_back(
                {spread.select(exact.min(), widened.min()),
                 spread.select(exact.max(), widened.max()), columns, rows,
                 std::vector<Vec3>(columns * rows, Vec3::Zero())});
        }
    }
    AddedLayers added{{net.points(), std::move(quilts), net.materials()}, {}};
    for (const LayerRef& layer : layersOf(added.net)) {
        const bool isNew = layer.layer == net.quilts()[layer.quilt].traits.layers.size();
        for (std::uint32_t point = layer.firstPoint; isNew && point < layer.endPoint; ++point) {
            added.points.push_back(point);
        }
    }
    if (added.points.empty()) {
        throw InvalidInput(message("select the control points at the corners of a region first"));
    }
    return added;
}

ControlNet withoutLayers(const ControlNet& net, Points points) {
    std::vector<LayerRef> layers = layersOf(net);
    if (layers.empty()) {
        throw InvalidInput(message("it has no detail layers"));
    }
    if (!points.empty() && points.back() >= net.points().size()) {
        std::erase_if(layers,
                      [&](const LayerRef& layer) { return pointsOf(layer, points).empty(); });
    } else if (!points.empty()) {
        const std::vector<Spanned> spans = spansOf(net, points);
        std::erase_if(layers, [&](const LayerRef& reference) {
            const DetailLayer& layer = net.quilts()[reference.quilt].traits.layers[reference.layer];
            return !spans[reference.quilt].exact.intersects(Region(layer.from, layer.to));
        });
    }
    if (layers.empty()) {
        throw InvalidInput(
            message("no detail layer lies there; select one of a layer's own points"));
    }
    std::vector<Quilt> quilts = net.quilts();
    std::ranges::reverse(layers);
    for (const LayerRef& layer : layers) {
        std::vector<DetailLayer>& stack = quilts[layer.quilt].traits.layers;
        stack.erase(stack.begin() + static_cast<std::ptrdiff_t>(layer.layer));
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
