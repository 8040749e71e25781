#include "geometry/cracks/grooves.h"

#include <algorithm>

#include "geometry/core/root_finding.h"
#include "geometry/core/segments.h"

namespace formwright {
namespace {

double widestHalfOf(const GroovePiece& piece) {
    return std::max(piece.ends[0].halfWidth, piece.ends[1].halfWidth);
}

/// How a point lies to a piece.
struct Bearing {
    double along;
    double distance;
    double halfWidth;
};

/// Depth under a thin wall counts for more, so that the far side is out of reach.
Bearing bearingOf(const GroovePiece& piece, const Vec3& point) {
    const auto& [first, last] = piece.ends;
    const double along = shareNearestTo(point, first.point, last.point);
    const double halfWidth = first.halfWidth + along * (last.halfWidth - first.halfWidth);
    const Vec3 offset = point - first.point - along * (last.point - first.point);
    const double below = -offset.dot(piece.normal);
    const double stretched = std::max(0.0, 3 * halfWidth * (below / piece.thickness - 0.25));
    return {along,
            std::sqrt(offset.squaredNorm() + std::max(0.0, stretched * stretched - below * below)),
            halfWidth};
}

std::vector<Box> boxesOf(std::span<const GroovePiece> pieces) {
    std::vector<Box> boxes(pieces.size());
    std::ranges::transform(pieces, boxes.begin(), [](const GroovePiece& piece) {
        const double radius =
            (piece.ends[1].point - piece.ends[0].point).norm() / 2 + widestHalfOf(piece);
        return grown(Box(Vec3((piece.ends[0].point + piece.ends[1].point) / 2)), radius);
    });
    return boxes;
}

}  // namespace

GrooveProfile GrooveProfile::rounded() {
    return {{{0, 1}, {0.5, std::sqrt(0.75)}, {0.85, std::sqrt(1 - 0.85 * 0.85)}, {1, 0}}};
}

double GrooveProfile::depthAt(double share) const {
    const auto next =
        std::ranges::find_if(points, [share](const Vec2& point) { return point.x() > share; });
    if (next == points.end()) {
        return 0;
    }
    const Vec2& last = *(next - 1);
    return std::lerp(last.y(), next->y(), (share - last.x()) / (next->x() - last.x()));
}

Grooves::Grooves(std::span<const GroovePiece> pieces, const GrooveProfile& profile)
    : pieces_(pieces), profile_(profile), tree_(boxesOf(pieces)) {
    balls_.reserve(pieces.size());
    for (const Box& box : boxesOf(pieces)) {
        balls_.push_back({box.center(), box.sizes().x() / 2});
    }
}

void Grooves::find(const Box& box, double margin, std::vector<std::uint32_t>& found) const {
    tree_.find(grown(box, margin), found);
}

void Grooves::keepNear(Near near, const Vec3& point, double margin,
                       std::vector<std::uint32_t>& kept) const {
    for (const std::uint32_t piece : near) {
        const double reach = balls_[piece].radius + margin;
        if ((balls_[piece].centre - point).squaredNorm() <= reach * reach) {
            kept.push_back(piece);
        }
    }
}

bool Grooves::reachesEdge(std::uint32_t piece, const Vec3& from, const Vec3& to,
                          double margin) const {
    const auto& [centre, radius] = balls_[piece];
    const double reach = 0.999 * (radius + margin);
    return offsetFromSegment(centre, from, to).squaredNorm() < reach * reach;
}

bool Grooves::needsSplit(Near near, const Vec3& from, const Vec3& to) const {
    const double length = (to - from).norm();
    return std::ranges::any_of(near, [&](std::uint32_t index) {
        const GroovePiece& piece = pieces_[index];
        const auto isOnFarSide = [&piece](const Vec3& point) {
            return (piece.ends[0].point - point).dot(piece.normal) > piece.thickness / 2;
        };
        return length > piece.grain &&
               reachesEdge(index, from, to, std::max(0.0, length / 2 - balls_[index].radius)) &&
               !(isOnFarSide(from) && isOnFarSide(to));
    });
}

std::optional<double> Grooves::middleAlong(Near near, const Vec3& from, const Vec3& to) const {
    // An end that is so near to the middle stands for it, and saves a sliver.
    constexpr double snap = 0.04;
    for (const std::uint32_t index : near) {
        const GroovePiece& piece = pieces_[index];
        const Vec3 aside = piece.normal.cross(piece.ends[1].point - piece.ends[0].point);
        const double first = aside.dot(from - piece.ends[0].point);
        const double second = aside.dot(to - piece.ends[0].point);
        if (first * second >= 0) {
            continue;
        }
        const double share = first / (first - second);
        const double slack = snap * widestHalfOf(piece);
        if (std::min(std::abs(first), std::abs(second)) > slack * aside.norm() &&
            bearingOf(piece, from + share * (to - from)).distance < slack) {
            return share;
        }
    }
    return std::nullopt;
}

std::optional<double> Grooves::levelAlong(Near near, const Vec3& from, const Vec3& to,
                                          double level) const {
    thread_local std::vector<std::uint32_t> reaching;
    reaching.clear();
    double halfWidth = INFINITY;
    for (const std::uint32_t index : near) {
        if (reachesEdge(index, from, to, 0)) {
            reaching.push_back(index);
            halfWidth = std::min(halfWidth, widestHalfOf(pieces_[index]));
        }
    }
    const auto outside = [&](double share) {
        double least = INFINITY;
        for (const std::uint32_t index : reaching) {
            const Bearing bearing = bearingOf(pieces_[index], from + share * (to - from));
            least = std::min(least, bearing.distance - level * bearing.halfWidth);
        }
        return least;
    };
    const double first = outside(0);
    const double second = outside(1);
    if ((first < 0) == (second < 0)) {
        return std::nullopt;
    }
    const double margin = std::min(0.25, 0.02 * halfWidth / (to - from).norm());
    return std::clamp(rootBetween(first, second, 0.02 * halfWidth, outside), margin, 1 - margin);
}

Vec3 Grooves::moveOf(Near near, const Vec3& point) const {
    double depth = 0;
    double weight = 0;
    Vec3 sink = Vec3::Zero();
    for (const std::uint32_t index : near) {
        const auto& [first, last] = pieces_[index].ends;
        const auto [along, distance, halfWidth] = bearingOf(pieces_[index], point);
        if (distance < halfWidth) {
            const double nearness = std::pow(1 - distance / halfWidth, 2);
            depth = std::max(depth, std::lerp(first.depth, last.depth, along) *
                                        profile_.depthAt(distance / halfWidth));
            sink += nearness * ((1 - along) * first.sink + along * last.sink);
            weight += nearness;
        }
    }
    return weight > 0 ? Vec3(depth / weight * sink) : sink;
}

}  // namespace formwright
