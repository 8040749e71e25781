#include "geometry/planar/edge_loops.h"

#include <algorithm>
#include <numeric>

namespace formwright {

namespace {

using PointKey = std::array<double, 3>;

PointKey keyOf(const Vec3& point) {
    return {point.x(), point.y(), point.z()};
}

template <typename Key>
std::vector<std::size_t> orderBy(std::size_t count, const Key& key) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(key(index), index); });
    return order;
}

}  // namespace

std::vector<LooseEdge> unmatchedEdges(const std::vector<LooseEdge>& edges) {
    const auto isRising = [&](std::size_t edge) {
        return keyOf(edges[edge][0]) < keyOf(edges[edge][1]);
    };
    const auto endsOf = [&](std::size_t edge) {
        const std::size_t low = isRising(edge) ? 0 : 1;
        return std::pair(keyOf(edges[edge][low]), keyOf(edges[edge][1 - low]));
    };
    std::vector<bool> isMatched(edges.size());
    std::vector<std::size_t> waiting;
    for (const std::size_t edge : orderBy(edges.size(), endsOf)) {
        if (!waiting.empty() && endsOf(waiting.back()) != endsOf(edge)) {
            waiting.clear();
        }
        if (!waiting.empty() && isRising(waiting.back()) != isRising(edge)) {
            isMatched[edge] = isMatched[waiting.back()] = true;
            waiting.pop_back();
        } else {
            waiting.push_back(edge);
        }
    }
    std::vector<LooseEdge> unmatched;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        if (!isMatched[edge] && edges[edge][0] != edges[edge][1]) {
            unmatched.push_back(edges[edge]);
        }
    }
    return unmatched;
}

std::vector<std::vector<Vec3>> loopsOfEdges(const std::vector<LooseEdge>& edges) {
    const auto startOf = [&](std::size_t edge) { return keyOf(edges[edge][0]); };
    const std::vector<std::size_t> order = orderBy(edges.size(), startOf);
    std::vector<bool> isUsed(edges.size());
    std::vector<std::vector<Vec3>> loops;
    for (std::size_t first = 0; first < edges.size(); ++first) {
        std::vector<Vec3> loop;
        for (std::size_t edge = first; !isUsed[edge];) {
            isUsed[edge] = true;
            loop.push_back(edges[edge][0]);
            if (edges[edge][1] == loop.front()) {
                loops.push_back(std::move(loop));
                break;
            }
            const auto onward = std::ranges::equal_range(order, keyOf(edges[edge][1]), {}, startOf);
            const auto free =
                std::ranges::find_if(onward, [&](std::size_t each) { return !isUsed[each]; });
            edge = free == onward.end() ? edge : *free;
        }
    }
    return loops;
}

}  // namespace formwright
