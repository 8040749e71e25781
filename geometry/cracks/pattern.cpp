#include "geometry/cracks/pattern.h"

#include <queue>

#include "geometry/core/error.h"

namespace formwright {

void validate(const CrackPattern& pattern) {
    const std::size_t count = pattern.nodes.size();
    for (std::size_t edge = 0; edge < pattern.edges.size(); ++edge) {
        for (const std::uint32_t node : pattern.edges[edge]) {
            if (node >= count) {
                throw InvalidInput(
                    message("edge %1 leads to node %2, and the number of nodes is %3")
                        .with(edge, node, count));
            }
        }
    }
    for (const CrackAnchor& anchor : pattern.anchors) {
        if (anchor.node >= count && &anchor != &pattern.anchors.front()) {
            throw InvalidInput(message("an anchor holds node %1, and the number of nodes is %2")
                                   .with(anchor.node, count));
        }
    }
}

std::vector<CrackRoute> routesOf(const CrackPattern& pattern) {
    const std::vector<CrackNode>& nodes = pattern.nodes;
    std::vector<std::vector<std::uint32_t>> neighbours(nodes.size());
    for (const auto& [a, b] : pattern.edges) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    const auto isLater = [](const CrackRoute& a, const CrackRoute& b) {
        return std::tie(a.distance, a.node, a.anchor, a.parent) >
               std::tie(b.distance, b.node, b.anchor, b.parent);
    };
    std::priority_queue<CrackRoute, std::vector<CrackRoute>, decltype(isLater)> waiting(isLater);
    for (std::uint32_t anchor = 0; anchor < pattern.anchors.size() && !nodes.empty(); ++anchor) {
        waiting.push({pattern.anchors[anchor].node, pattern.anchors[anchor].node, anchor, 0});
    }
    std::vector<CrackRoute> routes;
    std::vector<bool> isReached(nodes.size());
    for (std::uint32_t stray = 0; routes.size() < nodes.size();) {
        if (waiting.empty()) {
            while (isReached[stray]) {
                ++stray;
            }
            waiting.push({stray, 0, 0, (nodes[stray].place - nodes[0].place).norm()});
        }
        const CrackRoute route = waiting.top();
        waiting.pop();
        if (isReached[route.node]) {
            continue;
        }
        isReached[route.node] = true;
        routes.push_back(route);
        for (const std::uint32_t next : neighbours[route.node]) {
            waiting.push({next, route.node, route.anchor,
                          route.distance + (nodes[next].place - nodes[route.node].place).norm()});
        }
    }
    return routes;
}

}  // namespace formwright
