#pragma once

#include <optional>
#include <span>

#include "geometry/cracks/pattern.h"

namespace formwright {

/// With an edge from `parent`, if there is one. Returns its index.
std::uint32_t addNode(CrackPattern& pattern, const CrackNode& node,
                      std::optional<std::uint32_t> parent);

/// Puts a node a share of the way along an edge, and returns its index.
std::uint32_t splitEdge(CrackPattern& pattern, std::size_t edge, double share);

bool areJoined(const CrackPattern& pattern, std::uint32_t first, std::uint32_t second);

/// Adds the edge between two nodes, or takes it away if it is there.
void toggleEdge(CrackPattern& pattern, std::uint32_t first, std::uint32_t second);

/// For each node, the anchor that would hold it where it lies. One that lies nowhere has none.
using NodeAnchors = std::span<const std::optional<CrackAnchor>>;

/// A node in the middle of a crack leaves the crack whole. Later nodes move down one place.
void removeNode(CrackPattern& pattern, std::uint32_t node, NodeAnchors places);

/// Gives the edges of a node to another, and removes it. Returns the new index of that other.
/// The node must not be anchored.
std::uint32_t mergeNode(CrackPattern& pattern, std::uint32_t node, std::uint32_t into,
                        NodeAnchors places);

/// Anchors each group of nodes that has come loose, so that it stays where it is.
void anchorLooseNodes(CrackPattern& pattern, NodeAnchors places);

}  // namespace formwright
