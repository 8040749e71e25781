#pragma once

#include "geometry/core/instances.h"

namespace formwright {

/// What the turtle drew, with the hierarchy of its branches. A distance is the way from the root.
struct Skeleton {
    static constexpr std::uint32_t root = UINT32_MAX;

    /// One drawn step. Its parent comes before it.
    struct Segment {
        Vec3f start;
        Vec3f end;
        float width;
        float distance;  ///< To its start.
        std::uint32_t parent;
        std::uint16_t order;  ///< How many branches deep it lies.
        std::uint8_t colour;
        bool isJoined : 1;     ///< It starts where its parent ends.
        bool hasOwnWidth : 1;  ///< Or else its width is a share of the trunk's.
    };

    /// A leaf, a flower or another object, whose Y axis lies along the turtle's heading.
    struct Organ {
        static constexpr std::uint16_t ball = UINT16_MAX;

        Vec3f position;
        Orientation orientation;
        float size;
        float distance;
        std::uint32_t parent;
        std::uint16_t shape;
        std::uint8_t colour;
    };

    struct Polygon {
        std::uint32_t end;  ///< One past its last corner.
        float distance;
        std::uint32_t parent;
        std::uint8_t colour;
    };

    std::vector<Segment> segments;
    std::vector<Organ> organs;
    std::vector<Polygon> polygons;
    std::vector<Vec3f> corners;
    std::vector<Vec3f> colours;
    bool setsWidths = false;

    /// The greatest distance to anything.
    float reach() const;

    /// For each segment, how many tips lie beyond it.
    std::vector<std::uint32_t> tipCounts() const;
    bool isBranched() const;

    Material material(std::uint8_t colour) const;
};

std::size_t bytesOf(const Skeleton& skeleton);

struct Proportions {
    double size = 0;   ///< The longest side of its box. 0 leaves it as it is.
    double width = 0;  ///< Of the trunk. 0 chooses one that suits it.

    /// Unless it sets its widths. At 1, the branches of a fork add up to its area.
    double taper = 1;
};

/// Scales it, and gives every segment a width of its own.
Skeleton proportioned(Skeleton skeleton, const Proportions& proportions);

/// As it is when the growth that starts at the root has come a share of the way to the last tip.
Skeleton grownTo(const Skeleton& skeleton, double share);

}  // namespace formwright
