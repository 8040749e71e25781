#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

struct CrackNode {
    Vec2 place;
    double width;  ///< From rim to rim.
    double depth;

    bool operator==(const CrackNode&) const = default;
};

using CrackEdge = std::array<std::uint32_t, 2>;

/// Pins a node, and all that is joined to it, to a surface.
struct CrackAnchor {
    std::uint32_t node = 0;
    Vec3 at = Vec3::Zero();  ///< The node lands on the nearest point of the surface.
    double turn = 0;         ///< Counter-clockwise, in degrees.
    double scale = 1;

    /// Only faces that look this way count, so it keeps to its side of a wall. Zero lets all count.
    Vec3 facing = Vec3::Zero();

    bool operator==(const CrackAnchor&) const = default;
};

/// A flat graph of cracks, in metres. What is joined to no anchor is placed from the first.
struct CrackPattern {
    std::vector<CrackNode> nodes;
    std::vector<CrackEdge> edges;
    std::vector<CrackAnchor> anchors{{}};  ///< The first is that of node 0.

    bool operator==(const CrackPattern&) const = default;
};

/// Throws InvalidInput if an edge or an anchor names a node that is missing.
void validate(const CrackPattern& pattern);

/// How a node is reached from its anchor, by the shortest way.
struct CrackRoute {
    std::uint32_t node;
    std::uint32_t parent;  ///< Itself at an anchor. There need be no edge to it.
    std::uint32_t anchor;
    double distance;
};

/// One for each node, each after that of its parent.
std::vector<CrackRoute> routesOf(const CrackPattern& pattern);

}  // namespace formwright
