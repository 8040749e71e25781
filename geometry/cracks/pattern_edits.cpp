#include "geometry/cracks/pattern_edits.h"

#include <algorithm>

namespace formwright {
namespace {

bool joins(const CrackEdge& edge, std::uint32_t first, std::uint32_t second) {
    return edge == CrackEdge{first, second} || edge == CrackEdge{second, first};
}

std::vector<std::uint32_t> neighboursOf(const CrackPattern& pattern, std::uint32_t node) {
    std::vector<std::uint32_t> neighbours;
    for (const auto& [a, b] : pattern.edges) {
        if ((a == node) != (b == node)) {
            neighbours.push_back(a == node ? b : a);
        }
    }
    return neighbours;
}

void join(CrackPattern& pattern, std::uint32_t first, std::uint32_t second) {
    if (first != second && !areJoined(pattern, first, second)) {
        pattern.edges.push_back({first, second});
    }
}

/// Gives an anchored node's place in the list, and its anchor, to a neighbour. Returns its new
/// index.
std::uint32_t handAnchorOn(CrackPattern& pattern, std::uint32_t node,
                           std::span<std::optional<CrackAnchor>> places) {
    const auto anchor = std::ranges::find(pattern.anchors, node, &CrackAnchor::node);
    const std::vector<std::uint32_t> neighbours = neighboursOf(pattern, node);
    if (anchor == pattern.anchors.end() || neighbours.empty()) {
        return node;
    }
    const std::uint32_t heir = neighbours.front();
    if (std::ranges::count(pattern.anchors, heir, &CrackAnchor::node) > 0) {
        return node;
    }
    std::swap(pattern.nodes[node], pattern.nodes[heir]);
    std::swap(places[node], places[heir]);
    for (CrackEdge& edge : pattern.edges) {
        for (std::uint32_t& end : edge) {
            end = end == node ? heir : end == heir ? node : end;
        }
    }
    *anchor = places[node].value_or(*anchor);
    anchor->node = node;
    return heir;
}

void eraseNode(CrackPattern& pattern, std::uint32_t node, NodeAnchors places) {
    std::vector<std::optional<CrackAnchor>> left(places.begin(), places.end());
    left.resize(pattern.nodes.size());
    node = handAnchorOn(pattern, node, left);
    const auto renumber = [node](std::uint32_t& other) { other -= other > node ? 1 : 0; };
    left.erase(left.begin() + node);
    pattern.nodes.erase(pattern.nodes.begin() + node);
    std::erase_if(pattern.edges,
                  [node](const CrackEdge& edge) { return edge[0] == node || edge[1] == node; });
    for (CrackEdge& edge : pattern.edges) {
        std::ranges::for_each(edge, renumber);
    }
    CrackAnchor first =
        node == 0 && !left.empty() ? left[0].value_or(pattern.anchors[0]) : pattern.anchors[0];
    first.node = 0;
    std::erase_if(pattern.anchors,
                  [node](const CrackAnchor& anchor) { return anchor.node == node; });
    for (CrackAnchor& anchor : pattern.anchors) {
        renumber(anchor.node);
    }
    std::erase_if(pattern.anchors, [](const CrackAnchor& anchor) { return anchor.node == 0; });
    pattern.anchors.insert(pattern.anchors.begin(), first);
    anchorLooseNodes(pattern, left);
}

}  // namespace

std::uint32_t addNode(CrackPattern& pattern, const CrackNode& node,
                      std::optional<std::uint32_t> parent) {
    const auto index = static_cast<std::uint32_t>(pattern.nodes.size());
    pattern.nodes.push_back(node);
    if (parent) {
        pattern.edges.push_back({*parent, index});
    }
    return index;
}

std::uint32_t splitEdge(CrackPattern& pattern, std::size_t edge, double share) {
    const CrackNode& a = pattern.nodes[pattern.edges[edge][0]];
    const CrackNode& b = pattern.nodes[pattern.edges[edge][1]];
    const CrackNode between{a.place + share * (b.place - a.place),
                            std::lerp(a.width, b.width, share), std::lerp(a.depth, b.depth, share)};
    const std::uint32_t node = addNode(pattern, between, pattern.edges[edge][1]);
    return pattern.edges[edge][1] = node;
}

bool areJoined(const CrackPattern& pattern, std::uint32_t first, std::uint32_t second) {
    return std::ranges::any_of(pattern.edges,
                               [=](const CrackEdge& edge) { return joins(edge, first, second); });
}

void toggleEdge(CrackPattern& pattern, std::uint32_t first, std::uint32_t second) {
    if (std::erase_if(pattern.edges,
                      [=](const CrackEdge& edge) { return joins(edge, first, second); }) == 0) {
        join(pattern, first, second);
    }
}

void removeNode(CrackPattern& pattern, std::uint32_t node, NodeAnchors places) {
    if (const std::vector<std::uint32_t> neighbours = neighboursOf(pattern, node);
        neighbours.size() == 2) {
        join(pattern, neighbours[0], neighbours[1]);
    }
    eraseNode(pattern, node, places);
}

std::uint32_t mergeNode(CrackPattern& pattern, std::uint32_t node, std::uint32_t into,
                        NodeAnchors places) {
    for (const std::uint32_t neighbour : neighboursOf(pattern, node)) {
        join(pattern, neighbour, into);
    }
    eraseNode(pattern, node, places);
    return into > node ? into - 1 : into;
}

void anchorLooseNodes(CrackPattern& pattern, NodeAnchors places) {
    for (const CrackRoute& route : routesOf(pattern)) {
        if (route.node == route.parent || route.node >= places.size() ||
            areJoined(pattern, route.node, route.parent)) {
            continue;
        }
        if (const std::optional<CrackAnchor>& place = places[route.node]) {
            pattern.anchors.emplace_back(*place).node = route.node;
        }
    }
}

}  // namespace formwright
