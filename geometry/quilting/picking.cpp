#include "geometry/quilting/picking.h"

#include <algorithm>
#include <map>
#include <set>

#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/seam_finder.h"

namespace formwright {
namespace {

bool holds(Picked picked, std::uint32_t point) {
    return picked.empty() || std::ranges::binary_search(picked, point);
}

Indices pickedAmong(Indices points, Picked picked) {
    std::erase_if(points, [picked](std::uint32_t point) { return !holds(picked, point); });
    return sortedAndUnique(std::move(points));
}

/// For each line that ends on a seam between quilts, the lines that go on from it.
std::multimap<GridLine, GridLine> continuations(const std::vector<Quilt>& quilts) {
    std::multimap<GridLine, GridLine> next;
    for (const Seam& seam : findSeams(quilts)) {
        for (const SeamCrossing& crossing : seam.crossings) {
            const auto lineOn = [&](int side) {
                const Border& border = seam.sides[side];
                const auto [row, column] =
                    std::div(crossing.arms[side].jointSlot, quilts[border.quilt].columns());
                return GridLine{border.quilt, across(border.direction),
                                border.direction == Direction::U ? row : column};
            };
            if (lineOn(0) != lineOn(1)) {
                next.emplace(lineOn(0), lineOn(1));
                next.emplace(lineOn(1), lineOn(0));
            }
        }
    }
    return next;
}

}  // namespace

Indices sortedAndUnique(Indices indices) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return indices;
}

PointUses usesOf(const ControlNet& net) {
    PointUses::Entries entries;
    for (int quilt = 0; quilt < std::ssize(net.quilts()); ++quilt) {
        const Indices& points = net.quilts()[quilt].points;
        for (int slot = 0; slot < std::ssize(points); ++slot) {
            entries.emplace_back(points[slot], PointUse{quilt, slot});
        }
    }
    return {net.points().size(), entries};
}

std::vector<int> pickedQuilts(const ControlNet& net, const PointUses& uses, Picked picked) {
    const std::vector<Quilt>& quilts = net.quilts();
    std::vector<std::size_t> counts(quilts.size(), 0);
    for (const std::uint32_t point : picked) {
        for (const PointUse& use : uses[point]) {
            ++counts[use.quilt];
        }
    }
    const auto score = [&](const PointUse& use) {
        return counts[use.quilt] == quilts[use.quilt].points.size() ? SIZE_MAX : counts[use.quilt];
    };
    std::vector<bool> chosen(quilts.size(), picked.empty());
    for (const std::uint32_t point : picked) {
        const auto users = uses[point];
        const std::size_t best = users.empty() ? 0 : score(std::ranges::max(users, {}, score));
        for (const PointUse& use : users) {
            chosen[use.quilt] = chosen[use.quilt] || score(use) == best;
        }
    }
    std::vector<int> numbers;
    for (int quilt = 0; quilt < std::ssize(quilts); ++quilt) {
        if (chosen[quilt]) {
            numbers.push_back(quilt);
        }
    }
    return numbers;
}

std::vector<int> pickedQuilts(const ControlNet& net, Picked picked) {
    return pickedQuilts(net, usesOf(net), picked);
}

std::vector<GridLine> linesThrough(const ControlNet& net, Picked picked, Direction direction) {
    std::vector<GridLine> lines;
    std::vector<bool> counted(net.points().size(), false);
    for (const int quilt : pickedQuilts(net, picked)) {
        const Indices own = pickedAmong(net.quilts()[quilt].points, picked);
        if (std::ranges::all_of(own, [&](std::uint32_t point) { return counted[point]; })) {
            continue;
        }
        for (const std::uint32_t point : own) {
            counted[point] = true;
        }
        const Axis axis(net.quilts()[quilt], direction);
        const Axis other(net.quilts()[quilt], across(direction));
        // A pole lies on every line, so it counts only when it is picked alone.
        Indices telling = own;
        for (const int end : {0, other.lines() - 1}) {
            if (own.size() > 1 && sortedAndUnique(other.line(end)).size() == 1) {
                std::erase(telling, other.at(end, 0));
            }
        }
        for (int line = 0, count = axis.lines() - axis.wrap(); line < count; ++line) {
            if (!pickedAmong(axis.line(line), telling).empty()) {
                lines.push_back({quilt, direction, line});
            }
        }
    }
    return lines;
}

std::vector<GridLine> linesAlong(const ControlNet& net, Picked picked) {
    std::vector<GridLine> lines;
    for (const int quilt : pickedQuilts(net, picked)) {
        const std::size_t inQuilt = pickedAmong(net.quilts()[quilt].points, picked).size();
        std::vector<GridLine> whole;
        std::vector<GridLine> partial;
        for (const Direction direction : bothDirections) {
            const Axis axis(net.quilts()[quilt], direction);
            for (int line = 0, count = axis.lines() - axis.wrap(); line < count; ++line) {
                const Indices points = sortedAndUnique(axis.line(line));
                const std::size_t inLine = pickedAmong(points, picked).size();
                if (inLine > 1 && (inLine == points.size() || inLine == inQuilt)) {
                    (inLine == points.size() ? whole : partial).push_back({quilt, direction, line});
                }
            }
        }
        std::ranges::copy(whole.empty() ? partial : whole, std::back_inserter(lines));
    }
    return lines;
}

Indices pointsOfLines(const ControlNet& net, Picked picked, Direction direction) {
    const std::multimap<GridLine, GridLine> next = continuations(net.quilts());
    std::vector<GridLine> pending = linesThrough(net, picked, direction);
    std::set<GridLine> seen;
    Indices points;
    while (!pending.empty()) {
        const GridLine line = pending.back();
        pending.pop_back();
        if (seen.insert(line).second) {
            const Axis axis(net.quilts()[line.quilt], line.direction);
            std::ranges::copy(axis.line(line.number), std::back_inserter(points));
            for (auto [entry, end] = next.equal_range(line); entry != end; ++entry) {
                pending.push_back(entry->second);
            }
        }
    }
    return sortedAndUnique(std::move(points));
}

Indices pointsOfQuilts(const std::vector<Quilt>& quilts, std::span<const int> numbers) {
    Indices points;
    for (const int number : numbers) {
        std::ranges::copy(quilts[number].points, std::back_inserter(points));
    }
    return sortedAndUnique(std::move(points));
}

}  // namespace formwright
