#pragma once

#include <algorithm>

#include "geometry/crawling/ground.h"

namespace formwright {

/// A point of a curve, bound to the ground. Chords between such points stay above the surface.
struct CurvePoint {
    std::uint32_t face;
    std::array<std::uint16_t, 2> packedWeights;
    float along;   ///< The distance over the ground at rest, from where the tracing began.
    float height;  ///< Along the normal.

    static CurvePoint at(const Place& place, float along, float height) {
        const auto pack = [](float weight) {
            return static_cast<std::uint16_t>(std::clamp(weight, 0.0F, 1.0F) * UINT16_MAX);
        };
        return {place.face, {pack(place.weights[1]), pack(place.weights[2])}, along, height};
    }

    [[gnu::always_inline]] Place place() const {
        const float second = static_cast<float>(packedWeights[0]) * (1.0F / UINT16_MAX);
        const float third = static_cast<float>(packedWeights[1]) * (1.0F / UINT16_MAX);
        return {face, {1 - second - third, second, third}};
    }
};

/// Its own first point, and then points that other curves may share.
struct CrawlCurve {
    CurvePoint first;
    std::span<const CurvePoint> rest;  ///< At least one.
    float length;
    std::uint32_t start;  ///< The number of its start.
    std::uint32_t goal;

    /// The index of a curve that it joins, and that may still end with the same `rest`.
    std::uint32_t leader = none;
    static constexpr std::uint32_t none = ~0U;

    std::size_t size() const { return 1 + rest.size(); }
    const CurvePoint& operator[](std::size_t index) const {
        return index == 0 ? first : rest[index - 1];
    }

    /// How far a point is from its own start.
    float distanceTo(std::size_t index) const { return (*this)[index].along - first.along; }
};

struct CrawlPlan {
    CrawlPlan() = default;
    CrawlPlan(CrawlPlan&&) = default;
    CrawlPlan& operator=(CrawlPlan&&) = default;

    std::vector<CrawlCurve> curves;  ///< In the order of their starts.
    std::vector<std::vector<CurvePoint>> storage;

    /// The indices of all curves, with neighbours together. Reading them so keeps to the cache.
    std::vector<std::uint32_t> nearnessOrder;

    std::vector<Place> unreachable;
    std::size_t tightTurns = 0;  ///< Curves that had to turn more tightly than they were asked to.
    std::size_t collisions = 0;  ///< Curves that could not be lifted clear of all others.

    std::size_t startCount() const { return curves.size() + unreachable.size(); }

    /// With shared ones counted for each curve.
    std::size_t pointCount() const {
        std::size_t count = 0;
        for (const CrawlCurve& curve : curves) {
            count += curve.size();
        }
        return count;
    }
};

inline std::size_t bytesOf(const CrawlPlan& plan) {
    std::size_t bytes = plan.curves.size() * sizeof(CrawlCurve);
    for (const std::vector<CurvePoint>& points : plan.storage) {
        bytes += points.capacity() * sizeof(CurvePoint);
    }
    return bytes;
}

inline Footing between(const Footing& from, const Footing& to, float share) {
    return {from.position + share * (to.position - from.position),
            unit(from.normal + share * (to.normal - from.normal))};
}

/// A ground in a pose.
struct Body {
    const Ground& ground;
    const GroundPose& pose;

    [[gnu::always_inline]] Footing footingOf(const CurvePoint& point) const {
        const Footing foot = pose.at(point.place().weights, ground.graph.triangles[point.face]);
        const Wide normal = unit(foot.normal);
        return {foot.position + point.height * normal, normal};
    }
};

}  // namespace formwright
