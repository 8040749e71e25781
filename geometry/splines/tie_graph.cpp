#include "geometry/splines/tie_graph.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace formwright {
namespace {

std::vector<Share> normalised(const std::vector<Share>& shares) {
    std::vector<Share> merged;
    double largest = 0;
    for (const Share& share : shares) {
        largest = std::max(largest, std::abs(share.weight));
        if (auto same = std::ranges::find(merged, share.index, &Share::index);
            same != merged.end()) {
            same->weight += share.weight;
        } else {
            merged.push_back(share);
        }
    }
    for (Share& share : merged) {
        share.weight /= largest;
    }
    std::erase_if(merged, [](const Share& share) { return !(std::abs(share.weight) > 1e-12); });
    return merged;
}

}  // namespace

int TieGraph::nodeOf(std::uint32_t point) {
    const auto [entry, isNew] = nodeNumbers_.try_emplace(point, nodes.size());
    if (isNew) {
        nodes.push_back({point, before_[point]});
    }
    return entry->second;
}

int TieGraph::rowOf(int number) {
    const auto [entry, isNew] = rowNumbers_.try_emplace(number, rows.size());
    if (isNew) {
        const Tie tie = ties_.tie(number);
        Row row{normalised(tie.shares), tie.joint < 0 ? -1 : nodeOf(tie.joint)};
        row.target = sumOf(row.shares, [this](int point) { return before_[point]; });
        for (Share& share : row.shares) {
            row.roundoff = std::max(row.roundoff, 1e-14 * before_[share.index].lpNorm<1>());
            share.index = nodeOf(share.index);
        }
        rows.push_back(std::move(row));
    }
    return entry->second;
}

void TieGraph::explore(int number) {
    Node& node = nodes[number];
    if (std::exchange(node.explored, true)) {
        return;
    }
    for (const int tie : ties_.tiesAt(node.index)) {
        const int row = node.rows.emplace_back(rowOf(tie));
        node.jointOf += rows[row].joint == number ? 1 : 0;
    }
}

}  // namespace formwright
