#include "geometry/quilting/sewing.h"

#include <algorithm>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/seams.h"

namespace formwright {
namespace {

constexpr std::uint32_t unused = UINT32_MAX;

/// The points that have a say in a blend, once those that a wrap repeats have cancelled.
Indices parentsOf(const Blend& blend, const Axis<const Quilt>& axis, int along) {
    std::map<std::uint32_t, double> weights;
    for (const Share& share : blend) {
        weights[axis.at(share.index, along)] += share.weight;
    }
    Indices parents;
    for (const auto& [point, weight] : weights) {
        if (std::abs(weight) > 1e-10) {
            parents.push_back(point);
        }
    }
    return parents;
}

}  // namespace

Sewing::Sewing(const ControlNet& net)
    : points(net.points().toVector()), quilts(net.quilts()), materials_(net.materials()) {}

std::uint32_t Sewing::add(const Vec3& position) {
    points.push_back(position);
    return points.size() - 1;
}

std::uint32_t Sewing::derive(Indices parents, const Vec3& position) {
    parents = sortedAndUnique(std::move(parents));
    if (parents.size() == 1) {
        return parents[0];
    }
    double tolerance = 0;
    for (const std::uint32_t parent : parents) {
        tolerance = std::max(
            tolerance, 1e-9 * (points[parent] - position).norm() + 1e-13 * points[parent].norm());
    }
    for (auto [entry, end] = derived_.equal_range(parents); entry != end; ++entry) {
        if ((points[entry->second] - position).norm() <= tolerance) {
            return entry->second;
        }
    }
    return derived_.emplace(std::move(parents), add(position))->second;
}

std::uint32_t Sewing::midpoint(std::uint32_t a, std::uint32_t b) {
    return derive({a, b}, (points[a] + points[b]) / 2);
}

Quilt Sewing::blendLines(const Quilt& quilt, Direction direction,
                         const std::vector<Blend>& blends) {
    const Axis axis(quilt, direction);
    const int lines = static_cast<int>(blends.size());
    const int length = axis.lineLength();
    requireRoom(static_cast<double>(lines - axis.lines()) * length);
    std::vector<Vec3> positions;
    positions.reserve(quilt.points.size());
    for (const std::uint32_t index : quilt.points) {
        positions.push_back(points[index]);
    }
    const LooseQuilt loose =
        formwright::blendLines(withPoints(quilt, std::move(positions)), direction, blends);
    if (std::ranges::any_of(loose.traits.weights, [](double weight) { return weight <= 0; })) {
        throw InvalidInput(
            message("the weights there are too unequal for that: make them more alike first"));
    }
    Quilt result = withPoints<std::uint32_t>(loose, {});
    for (int slot = 0; slot < lines * length; ++slot) {
        const int line = direction == Direction::U ? slot % lines : slot / length;
        const int along = direction == Direction::U ? slot / lines : slot % length;
        result.points.push_back(derive(parentsOf(blends[line], axis, along), loose.points[slot]));
    }
    return result;
}

void Sewing::detach(std::span<Quilt> detached) {
    std::map<std::uint32_t, std::uint32_t> copies;
    for (Quilt& quilt : detached) {
        requireRoom(static_cast<double>(quilt.points.size()));
        for (std::uint32_t& point : quilt.points) {
            const auto [entry, isNew] = copies.try_emplace(point);
            if (isNew) {
                entry->second = add(Vec3(points[point]));
            }
            point = entry->second;
        }
    }
}

void Sewing::requireRoom(double count) const {
    if (count > 0 && static_cast<double>(points.size()) + count > mostControlPoints) {
        throw LimitExceeded(message("it would have more than %1 control points: select fewer")
                                .with(static_cast<int>(mostControlPoints)));
    }
}

ControlNet Sewing::net() const {
    return {PointArray(points), quilts, materials_};
}

NetEdit Sewing::finish(const Indices& selection) const {
    Indices numbers(points.size(), unused);
    for (const Quilt& quilt : quilts) {
        for (const std::uint32_t point : quilt.points) {
            numbers[point] = 0;
        }
    }
    std::vector<Vec3> kept;
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (numbers[point] != unused) {
            numbers[point] = kept.size();
            kept.push_back(points[point]);
        }
    }
    const auto renumbered = [&numbers](Indices indices) {
        for (std::uint32_t& index : indices) {
            index = numbers[index];
        }
        std::erase(indices, unused);
        return indices;
    };
    std::vector<Quilt> result = quilts;
    for (Quilt& quilt : result) {
        quilt.points = renumbered(std::move(quilt.points));
    }
    return {withTruthfulSeams({PointArray(kept), std::move(result), materials_}),
            sortedAndUnique(renumbered(selection))};
}

Quilt withLines(const Quilt& quilt, Direction direction, const std::vector<int>& lines) {
    const Axis axis(quilt, direction);
    const int count = static_cast<int>(lines.size());
    const int length = axis.lineLength();
    const auto gather = [&](const char* /*key*/, auto& values) {
        const auto old = std::exchange(values, {});
        for (int slot = 0; !old.empty() && slot < count * length; ++slot) {
            values.push_back(
                old[direction == Direction::U ? axis.slot(lines[slot % count], slot / count)
                                              : axis.slot(lines[slot / length], slot % length)]);
        }
    };
    Quilt result = quilt;
    gather("points", result.points);
    gather("weights", result.traits.weights);
    forEachAttribute(result.traits, gather);
    return result;
}

}  // namespace formwright
