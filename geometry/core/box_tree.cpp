#include "geometry/core/box_tree.h"

#include <algorithm>
#include <numeric>

namespace formwright {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
    std::vector<std::uint32_t> items(boxes.size());
    std::iota(items.begin(), items.end(), 0);
    nodes_.reserve(2 * items.size());
    if (!items.empty()) {
        build(boxes, items);
    }
}

void BoxTree::build(const std::vector<Box>& boxes, std::span<std::uint32_t> items) {
    const std::size_t index = nodes_.size();
    Box all;
    for (const std::uint32_t item : items) {
        all.extend(boxes[item]);
    }
    nodes_.push_back({all, items.front()});
    if (const std::size_t half = items.size() / 2; half > 0) {
        int axis = 0;
        all.sizes().maxCoeff(&axis);
        std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](std::uint32_t item) { return boxes[item].center()[axis]; });
        build(boxes, items.first(half));
        build(boxes, items.subspan(half));
    }
    nodes_[index].end = nodes_.size();
}

void BoxTree::find(const Box& box, std::vector<std::uint32_t>& found) const {
    found.clear();
    for (std::uint32_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        if (!node.box.intersects(box)) {
            index = node.end;
        } else if (++index == node.end) {
            found.push_back(node.item);
        }
    }
    std::ranges::sort(found);
}

}  // namespace formwright
