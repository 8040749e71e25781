#include "geometry/quilting/orientation.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/quilting/sewing.h"
#include "geometry/splines/knot_reversal.h"

namespace formwright {
namespace {

template <typename Item>
std::vector<Item> transposedGrid(const std::vector<Item>& items, std::size_t columns) {
    std::vector<Item> result;
    result.reserve(items.size());
    for (std::size_t column = 0; column < columns; ++column) {
        for (std::size_t slot = column; slot < items.size(); slot += columns) {
            result.push_back(items[slot]);
        }
    }
    return result;
}

/// Its offsets keep their places in space, though their frame turns over.
DetailLayer reversed(DetailLayer layer, Direction direction, int patches) {
    const int axis = direction == Direction::U ? 0 : 1;
    layer.from[axis] = patches - std::exchange(layer.to[axis], patches - layer.from[axis]);
    const std::vector<Vec3> old = layer.offsets;
    for (int slot = 0; slot < std::ssize(old); ++slot) {
        const auto [row, column] = std::div(slot, layer.columns);
        Vec3 offset = axis == 0 ? old[row * layer.columns + layer.columns - 1 - column]
                                : old[(layer.rows - 1 - row) * layer.columns + column];
        offset[axis] = 0.0 - offset[axis];
        offset.z() = 0.0 - offset.z();
        layer.offsets[slot] = offset;
    }
    return layer;
}

DetailLayer swapped(DetailLayer layer) {
    layer.offsets = transposedGrid(layer.offsets, layer.columns);
    for (Vec3& offset : layer.offsets) {
        if (offset.head<2>().norm() > 1e-9 * std::abs(offset.z()) + 1e-12) {
            throw InvalidInput(message(
                "a detail layer with points moved sideways cannot be transposed: remove it first"));
        }
        offset.z() = 0.0 - offset.z();
    }
    std::swap(layer.columns, layer.rows);
    layer.from.reverseInPlace();
    layer.to.reverseInPlace();
    return layer;
}

}  // namespace

Quilt reversed(const Quilt& quilt, Direction direction) {
    std::vector<int> lines(Axis(quilt, direction).lines());
    std::iota(lines.rbegin(), lines.rend(), 0);
    Quilt result = withLines(quilt, direction, lines);
    const Axis axis(result, direction);
    std::ranges::reverse(axis.seams());
    if (Knots& knots = axis.knots(); !knots.empty()) {
        reverseKnots(knots, knots[axis.degree()], knots[lines.size()]);
    }
    for (DetailLayer& layer : result.traits.layers) {
        layer = reversed(layer, direction, axis.patches());
    }
    return result;
}

Quilt swapped(const Quilt& quilt) {
    Quilt result = quilt;
    QuiltTraits& traits = result.traits;
    const auto transpose = [&quilt](const char* /*key*/, auto& values) {
        values = transposedGrid(values, quilt.columns());
    };
    transpose("points", result.points);
    transpose("weights", traits.weights);
    forEachAttribute(traits, transpose);
    std::swap(result.degreeU, result.degreeV);
    std::swap(result.patchesU, result.patchesV);
    std::swap(traits.knotsU, traits.knotsV);
    std::swap(traits.seamsU, traits.seamsV);
    traits.layers.clear();
    return result;
}

Quilt inverted(const Quilt& quilt) {
    Quilt result = reversed(quilt, Direction::U);
    for (Vec3& normal : result.traits.normals) {
        normal = Vec3::Zero() - normal;
    }
    return result;
}

Quilt reflected(Quilt quilt, const Vec3& planeNormal) {
    for (Vec3& normal : quilt.traits.normals) {
        normal -= 2 * normal.dot(planeNormal) * planeNormal;
    }
    for (DetailLayer& layer : quilt.traits.layers) {
        for (Vec3& offset : layer.offsets) {
            offset.z() = 0.0 - offset.z();
        }
    }
    return reversed(quilt, Direction::U);
}

ControlNet invertQuilts(const ControlNet& net, Picked picked) {
    std::vector<Quilt> quilts = net.quilts();
    for (const int number : pickedQuilts(net, picked)) {
        quilts[number] = inverted(quilts[number]);
    }
    return {net.points(), std::move(quilts), net.materials()};
}

ControlNet transposeQuilts(const ControlNet& net, Picked picked) {
    std::vector<Quilt> quilts = net.quilts();
    for (const int number : pickedQuilts(net, picked)) {
        Quilt quilt = swapped(quilts[number]);
        for (const DetailLayer& layer : quilts[number].traits.layers) {
            quilt.traits.layers.push_back(swapped(layer));
        }
        quilts[number] = reversed(quilt, Direction::U);
    }
    return {net.points(), std::move(quilts), net.materials()};
}

ControlNet afterReflection(const ControlNet& net, Picked moved) {
    const auto isMoved = [moved](std::uint32_t point) {
        return std::ranges::binary_search(moved, point);
    };
    std::vector<Quilt> quilts = net.quilts();
    for (Quilt& quilt : quilts) {
        if (std::ranges::all_of(quilt.points, isMoved)) {
            quilt.traits.normals.clear();
            quilt = reversed(quilt, Direction::U);
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
