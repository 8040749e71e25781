#include "geometry/patches/quilt.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/splines/spline.h"

namespace formwright {
namespace {

/// Returns the number of columns or rows, as a double so that a false count cannot overflow.
double validateDirection(int degree, int patches, const Knots& knots,
                         const std::vector<Continuity>& seams) {
    if (degree < 1 || degree > maxDegree) {
        throw InvalidInput(message("it has a degree outside 1 to %1").with(maxDegree));
    }
    if (patches < 1 || (!seams.empty() && std::ssize(seams) - 1 != patches)) {
        throw InvalidInput(message("its count of patches or of seams does not fit its size"));
    }
    if (knots.empty()) {
        return static_cast<double>(degree) * patches + 1;
    }
    const auto lines = std::max<std::ptrdiff_t>(std::ssize(knots) - degree - 1, 0);
    validateKnots(knots, degree, lines);
    if (std::ssize(breakpoints(knots, degree)) - 1 != patches) {
        throw InvalidInput(message("its knots do not make %1 patches").with(patches));
    }
    return static_cast<double>(lines);
}

void validate(const DetailLayer& layer, const Quilt& quilt) {
    const Vec2 size(quilt.patchesU, quilt.patchesV);
    const bool inside = (layer.from.array() >= 0 && layer.from.array() < layer.to.array() &&
                         layer.to.array() <= size.array())
                            .all();
    if (!inside || std::min(layer.columns, layer.rows) < 1 ||
        std::int64_t{layer.columns} * layer.rows != std::ssize(layer.offsets) ||
        !std::ranges::all_of(layer.offsets, isUsablePosition)) {
        throw InvalidInput(message("a detail layer lies outside it, or does not fit its size"));
    }
}

}  // namespace

LooseQuilt blendLines(const LooseQuilt& quilt, Direction direction,
                      const std::vector<Blend>& blends) {
    const bool alongU = direction == Direction::U;
    const int oldColumns = quilt.columns();
    const int columns = alongU ? static_cast<int>(blends.size()) : oldColumns;
    const int rows = alongU ? quilt.rows() : static_cast<int>(blends.size());
    const std::vector<double>& weights = quilt.traits.weights;

    LooseQuilt result = quilt;
    result.traits.weights.clear();
    std::vector<Blend> grid;
    for (int index = 0; index < columns * rows; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        Blend blend = blends[alongU ? column : row];
        for (Share& share : blend) {
            share.index =
                alongU ? row * oldColumns + share.index : share.index * oldColumns + column;
        }
        if (!weights.empty()) {
            std::tie(blend, result.traits.weights.emplace_back()) =
                weighted(blend, [&weights](int i) { return weights[i]; });
        }
        grid.push_back(std::move(blend));
    }
    const auto apply = [&grid](const char* /*key*/, auto& values) {
        const auto old = std::exchange(values, {});
        for (const Blend& blend : old.empty() ? std::span<Blend>() : grid) {
            values.push_back(blended(blend, [&old](int i) { return old[i]; }));
        }
    };
    apply("points", result.points);
    forEachAttribute(result.traits, apply);
    return result;
}

LooseQuilt asBezier(LooseQuilt quilt) {
    if (!quilt.traits.knotsU.empty()) {
        quilt = blendLines(quilt, Direction::U, bezierBlends(quilt.traits.knotsU, quilt.degreeU));
        quilt.traits.knotsU.clear();
    }
    if (!quilt.traits.knotsV.empty()) {
        quilt = blendLines(quilt, Direction::V, bezierBlends(quilt.traits.knotsV, quilt.degreeV));
        quilt.traits.knotsV.clear();
    }
    return quilt;
}

void validate(const Quilt& quilt) {
    const QuiltTraits& traits = quilt.traits;
    const std::size_t count = quilt.points.size();
    const double needed =
        validateDirection(quilt.degreeU, quilt.patchesU, traits.knotsU, traits.seamsU) *
        validateDirection(quilt.degreeV, quilt.patchesV, traits.knotsV, traits.seamsV);
    if (needed != static_cast<double>(count)) {
        throw InvalidInput(message("it lists %1 points, which does not fit its size").with(count));
    }
    validateWeights(traits.weights, count);
    forEachAttribute(traits, [count](const char* key, const auto& values) {
        const auto isUsable = [](const auto& v) {
            return (v.array().abs() <= maxCoordinate).all();
        };
        if ((!values.empty() && values.size() != count) || !std::ranges::all_of(values, isUsable)) {
            throw InvalidInput(
                message("“%1” needs a finite value for each of %2 points").with(key, count));
        }
    });
    for (const DetailLayer& layer : traits.layers) {
        validate(layer, quilt);
    }
}

Hash hashOfQuilt(const Quilt& quilt) {
    const QuiltTraits& traits = quilt.traits;
    Hasher hasher;
    hasher.add(quilt.degreeU).add(quilt.degreeV).add(quilt.patchesU).add(quilt.points);
    hasher.add(traits.knotsU).add(traits.knotsV).add(traits.weights);
    hasher.add(traits.seamsU).add(traits.seamsV).add(traits.shader);
    forEachAttribute(traits, [&](const char* /*key*/, const auto& values) { hasher.add(values); });
    for (const DetailLayer& layer : traits.layers) {
        hasher.add(std::vector{layer.from, layer.to}).add(layer.columns).add(layer.offsets);
    }
    return hasher.finish();
}

}  // namespace formwright
