#include "geometry/planar/polygon.h"

#include <algorithm>

#include "geometry/core/segments.h"

namespace formwright::plane {

namespace {

/// Where a line along X is inside, as pairs of ends.
std::vector<double> spansAt(const Loop& loop, double y) {
    std::vector<double> ends;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const auto [from, to] = edgeOf(loop, index);
        if ((from.y() > y) != (to.y() > y)) {
            ends.push_back(std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y())));
        }
    }
    std::ranges::sort(ends);
    return ends;
}

/// The widest part of `range` that the spans cover. Its ends may be in the wrong order.
Vec2 widestWithin(const std::vector<double>& ends, const Vec2& range) {
    Vec2 widest(1, 0);
    for (std::size_t index = 0; index + 1 < ends.size(); index += 2) {
        const Vec2 part(std::max(ends[index], range[0]), std::min(ends[index + 1], range[1]));
        widest = part[1] - part[0] > widest[1] - widest[0] ? part : widest;
    }
    return widest;
}

}  // namespace

std::vector<Loop> Area::loops() const {
    std::vector<Loop> all{outline};
    all.insert(all.end(), holes.begin(), holes.end());
    return all;
}

double Segment::shareNearest(const Vec2& point) const {
    return shareNearestTo(point, from, to);
}

std::optional<double> Segment::meeting(const Segment& other) const {
    const double slant = cross(along(), other.along());
    if (slant * slant <= 1e-20 * along().squaredNorm() * other.along().squaredNorm()) {
        return std::nullopt;
    }
    const double own = cross(other.from - from, other.along()) / slant;
    const double others = cross(other.from - from, along()) / slant;
    return own >= 0 && own <= 1 && others >= 0 && others <= 1 ? std::optional(own) : std::nullopt;
}

double signedArea(const Loop& loop) {
    double twice = 0;
    for (std::size_t index = 2; index < loop.size(); ++index) {
        twice += cross(loop[index - 1] - loop[0], loop[index] - loop[0]);
    }
    return twice / 2;
}

Vec2 meanOf(const Loop& loop) {
    Vec2 sum = Vec2::Zero();
    for (const Vec2& corner : loop) {
        sum += corner;
    }
    return sum / loop.size();
}

Box2 boundsOf(const Loop& loop) {
    Box2 box;
    for (const Vec2& corner : loop) {
        box.extend(corner);
    }
    return box;
}

bool contains(const Loop& loop, const Vec2& point) {
    bool isInside = false;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const auto [from, to] = edgeOf(loop, index);
        if ((from.y() > point.y()) != (to.y() > point.y())) {
            isInside ^= (cross(to - from, point - from) > 0) == (to.y() > from.y());
        }
    }
    return isInside;
}

double distanceToOutline(const Loop& loop, const Vec2& point) {
    double least = INFINITY;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        least = std::min(least, edgeOf(loop, index).distanceTo(point));
    }
    return least;
}

bool isConvex(const Loop& loop) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (cross(edgeOf(loop, index).direction(), edgeOf(loop, index + 1).direction()) < -1e-6) {
            return false;
        }
    }
    return true;
}

bool crossesItself(const Loop& loop) {
    for (std::size_t first = 0; first < loop.size(); ++first) {
        for (std::size_t second = first + 2; second < loop.size() - (first == 0 ? 1 : 0);
             ++second) {
            if (edgeOf(loop, first).meeting(edgeOf(loop, second))) {
                return true;
            }
        }
    }
    return false;
}

/// Douglas and Peucker, 1973, from a corner that must stay as it is outermost.
Loop simplified(const Loop& loop, double tolerance) {
    const std::size_t count = loop.size();
    if (count < 4) {
        return loop;
    }
    const auto fromMean = [mean = meanOf(loop)](const Vec2& corner) {
        return (corner - mean).squaredNorm();
    };
    const std::size_t start = std::ranges::max_element(loop, {}, fromMean) - loop.begin();
    std::vector<bool> stays(count);
    stays[start] = true;
    for (std::vector ranges{std::pair(start, start + count)}; !ranges.empty();) {
        const auto [first, last] = ranges.back();
        ranges.pop_back();
        const Segment chord{loop[first % count], loop[last % count]};
        std::pair<double, std::size_t> worst{tolerance, 0};
        for (std::size_t index = first + 1; index < last; ++index) {
            const double distance = chord.distanceTo(loop[index % count]);
            // Of a row that is as far as each other, only an end is a true corner.
            worst = distance > worst.first * (1 + 1e-9) ? std::pair(distance, index) : worst;
        }
        if (worst.second > 0) {
            stays[worst.second % count] = true;
            ranges.insert(ranges.end(), {{first, worst.second}, {worst.second, last}});
        }
    }
    Loop kept;
    for (std::size_t index = 0; index < count; ++index) {
        if (stays[index]) {
            kept.push_back(loop[index]);
        }
    }
    return kept;
}

Loop mitred(const Loop& loop, std::span<const double> distances) {
    Loop moved;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const std::size_t before = (index + loop.size() - 1) % loop.size();
        const Vec2 in = edgeOf(loop, before).direction();
        const Vec2 out = edgeOf(loop, index).direction();
        const double slant = cross(in, out);
        moved.emplace_back(loop[index] +
                           (std::abs(slant) < 1e-6
                                ? Vec2(-distances[index] * leftOf(out))
                                : Vec2((distances[index] * in - distances[before] * out) / slant)));
    }
    return moved;
}

void startAlong(Loop& loop, const Vec2& direction) {
    std::pair<double, std::size_t> best{-2, 0};
    const double size = boundsOf(loop).diagonal().norm();
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const Segment edge = edgeOf(loop, index);
        best =
            std::max(best, {edge.direction().dot(direction) + 1e-3 * edge.length() / size, index});
    }
    std::rotate(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(best.second), loop.end());
}

/// Its sides along X are tried at the corners' heights and at some even steps.
Box2 innerBox(const Loop& loop) {
    constexpr int steps = 8;
    const Box2 bounds = boundsOf(loop);
    const double hair = 1e-9 * bounds.sizes().y();
    std::vector<double> levels;
    for (const Vec2& corner : loop) {
        levels.push_back(corner.y());
    }
    for (int step = 1; step < steps; ++step) {
        levels.push_back(bounds.min().y() + bounds.sizes().y() * step / steps);
    }
    std::ranges::sort(levels);
    levels.erase(
        std::ranges::unique(levels, [hair](double a, double b) { return b - a < 4 * hair; })
            .begin(),
        levels.end());
    std::vector<std::array<std::vector<double>, 2>> bands;
    for (std::size_t index = 1; index < levels.size(); ++index) {
        bands.push_back(
            {spansAt(loop, levels[index - 1] + hair), spansAt(loop, levels[index] - hair)});
    }
    Box2 best;
    for (std::size_t low = 0; low < bands.size(); ++low) {
        Vec2 range(bounds.min().x(), bounds.max().x());
        for (std::size_t high = low; high < bands.size() && range[0] < range[1]; ++high) {
            range = widestWithin(bands[high][1], widestWithin(bands[high][0], range));
            const Box2 box(Vec2(range[0], levels[low]), Vec2(range[1], levels[high + 1]));
            if (!box.isEmpty() && (best.isEmpty() || box.volume() > best.volume())) {
                best = box;
            }
        }
    }
    return best;
}

}  // namespace formwright::plane
