#include "geometry/patches/patch_data.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "geometry/patches/quilt_axis.h"

namespace formwright {
namespace {

/// The columns or the rows that one patch reads, and its Bézier lines as blends of them.
struct Span {
    int first = 0;
    std::vector<Blend> blends;  ///< Their indices count from `first`.
};

Span spanOf(const Quilt& quilt, Direction direction, int patch) {
    const Axis axis(quilt, direction);
    const Knots& knots = axis.knots();
    const int degree = axis.degree();
    Span span{firstLineOf(quilt, direction, patch), {}};
    if (knots.empty()) {
        for (int line = 0; line <= degree; ++line) {
            span.blends.push_back({{line, 1}});
        }
        return span;
    }
    const double start = knots[span.first + degree];
    const double end = knots[span.first + degree + 1];
    std::vector<double> arguments(degree, start);
    for (double& argument : arguments) {
        span.blends.push_back(blossom(knots, degree, start, arguments));
        argument = end;
    }
    // Found in the next span, just as that finds its first line.
    span.blends.push_back(blossom(knots, degree, end, arguments));
    for (Blend& blend : span.blends) {
        for (Share& share : blend) {
            share.index -= span.first;
        }
    }
    return span;
}

/// Copies the part of a quilt's list that one patch reads.
template <typename From, typename To, typename Convert = std::identity>
void copyWindow(const Quilt& quilt, int firstColumn, int firstRow, const std::vector<From>& from,
                std::vector<To>& to, const Convert& convert = {}) {
    to.clear();
    if (from.empty()) {
        return;
    }
    to.reserve((quilt.degreeU + 1) * (quilt.degreeV + 1));
    for (int row = firstRow; row <= firstRow + quilt.degreeV; ++row) {
        const From* start = &from[row * quilt.columns() + firstColumn];
        std::transform(start, start + quilt.degreeU + 1, std::back_inserter(to), convert);
    }
}

void copyShape(const ControlNet& net, const Quilt& quilt, int column, int row, BezierPatch& shape) {
    shape.degreeU = quilt.degreeU;
    shape.degreeV = quilt.degreeV;
    copyWindow(quilt, column, row, quilt.points, shape.points,
               [&net](std::uint32_t index) { return net.points()[index]; });
    copyWindow(quilt, column, row, quilt.traits.weights, shape.weights);
}

/// Exchanges the contents of a patch and of a quilt of one patch.
void exchange(PatchData& patch, LooseQuilt& quilt) {
    patch.shape.points.swap(quilt.points);
    patch.shape.weights.swap(quilt.traits.weights);
    patch.uvs.swap(quilt.traits.uvs);
    patch.lightmapUvs.swap(quilt.traits.lightmapUvs);
    patch.normals.swap(quilt.traits.normals);
    patch.colours.swap(quilt.traits.colours);
}

/// A Bézier point as shares of the net's pool. They are sorted and rounded, so that a wrapped
/// B-spline's two ends, or two quilts that run opposite ways along a side, arrive at one list.
Blend stencilOf(const Quilt& quilt, const Span& alongU, const Span& alongV, int column, int row) {
    constexpr double grain = 0x1p30;
    const std::vector<double>& weights = quilt.traits.weights;
    std::map<int, double> shares;
    double total = 0;
    for (const Share& down : alongV.blends[row]) {
        for (const Share& across : alongU.blends[column]) {
            const int place =
                (alongV.first + down.index) * quilt.columns() + alongU.first + across.index;
            const double share =
                down.weight * across.weight * (weights.empty() ? 1 : weights[place]);
            shares[static_cast<int>(quilt.points[place])] += share;
            total += share;
        }
    }
    Blend stencil;
    for (const auto& [index, share] : shares) {
        stencil.push_back({index, std::round(share / total * grain) / grain});
    }
    return stencil;
}

template <typename Visit>
void forEachBorderPoint(const Quilt& quilt, const Visit& visit) {
    for (int row = 0; row <= quilt.degreeV; ++row) {
        const int step = row == 0 || row == quilt.degreeV ? 1 : quilt.degreeU;
        for (int column = 0; column <= quilt.degreeU; column += step) {
            visit(column, row, row * (quilt.degreeU + 1) + column);
        }
    }
}

void convertToBezier(const ControlNet& net, const PatchRef& reference, PatchData& patch) {
    const Quilt& quilt = net.quilts()[reference.quilt];
    const Span alongU = spanOf(quilt, Direction::U, reference.u);
    const Span alongV = spanOf(quilt, Direction::V, reference.v);
    LooseQuilt window{quilt.degreeU, quilt.degreeV};
    exchange(patch, window);
    window =
        blendLines(blendLines(window, Direction::U, alongU.blends), Direction::V, alongV.blends);
    exchange(patch, window);
    forEachBorderPoint(quilt, [&](int column, int row, int place) {
        patch.shape.points[place] = blended(stencilOf(quilt, alongU, alongV, column, row),
                                            [&net](int index) { return net.points()[index]; });
    });
}

}  // namespace

int firstLineOf(const Quilt& quilt, Direction direction, int patch) {
    const Axis axis(quilt, direction);
    const Knots& knots = axis.knots();
    const int degree = axis.degree();
    if (knots.empty()) {
        return patch * degree;
    }
    int first = 0;
    for (int passed = 0;; ++first) {
        if (knots[first + degree] < knots[first + degree + 1] && passed++ == patch) {
            return first;
        }
    }
}

void extractPatch(const ControlNet& net, const PatchRef& reference, PatchData& patch) {
    const Quilt& quilt = net.quilts()[reference.quilt];
    const int column = firstLineOf(quilt, Direction::U, reference.u);
    const int row = firstLineOf(quilt, Direction::V, reference.v);
    copyShape(net, quilt, column, row, patch.shape);
    copyWindow(quilt, column, row, quilt.traits.uvs, patch.uvs);
    copyWindow(quilt, column, row, quilt.traits.lightmapUvs, patch.lightmapUvs);
    copyWindow(quilt, column, row, quilt.traits.normals, patch.normals);
    copyWindow(quilt, column, row, quilt.traits.colours, patch.colours);
    if (!quilt.isBezier()) {
        convertToBezier(net, reference, patch);
    }
}

void extractPatch(const ControlNet& net, const PatchRef& reference, BezierPatch& patch) {
    const Quilt& quilt = net.quilts()[reference.quilt];
    copyShape(net, quilt, firstLineOf(quilt, Direction::U, reference.u),
              firstLineOf(quilt, Direction::V, reference.v), patch);
    if (!quilt.isBezier()) {
        PatchData data;
        data.shape = std::move(patch);
        convertToBezier(net, reference, data);
        patch = std::move(data.shape);
    }
}

std::vector<std::uint64_t> borderNames(const ControlNet& net, const PatchRef& reference) {
    const Quilt& quilt = net.quilts()[reference.quilt];
    std::vector<std::uint64_t> names((quilt.degreeU + 1) * (quilt.degreeV + 1));
    if (quilt.isBezier()) {
        forEachBorderPoint(quilt, [&](int column, int row, int place) {
            names[place] =
                quilt.at(reference.u * quilt.degreeU + column, reference.v * quilt.degreeV + row);
        });
        return names;
    }
    const Span alongU = spanOf(quilt, Direction::U, reference.u);
    const Span alongV = spanOf(quilt, Direction::V, reference.v);
    forEachBorderPoint(quilt, [&](int column, int row, int place) {
        const Blend stencil = stencilOf(quilt, alongU, alongV, column, row);
        Hasher hasher;
        for (const Share& share : stencil) {
            hasher.add(share.index).add(share.weight);
        }
        names[place] = stencil.size() == 1 ? stencil.front().index : hasher.finish().low;
    });
    return names;
}

}  // namespace formwright
