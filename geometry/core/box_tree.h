#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// Finds which of many boxes meet another.
class BoxTree {
public:
    explicit BoxTree(const std::vector<Box>& boxes);

    /// Replaces the contents of `found` with their indices, in rising order.
    void find(const Box& box, std::vector<std::uint32_t>& found) const;

private:
    /// In the order of a walk from the root, so a node's first child follows it.
    struct Node {
        Box box;
        std::uint32_t item = 0;  ///< Of a leaf.
        std::uint32_t end = 0;   ///< One past its last descendant.
    };

    void build(const std::vector<Box>& boxes, std::span<std::uint32_t> items);

    std::vector<Node> nodes_;
};

inline Box grown(const Box& box, double margin) {
    return {box.min().array() - margin, box.max().array() + margin};
}

}  // namespace formwright
