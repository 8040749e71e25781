#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace formwright {

/// The numbers below a size, each in a set of its own until sets are joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size = 0) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The lowest member of the set.
    std::uint32_t find(std::uint32_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> parents_;
};

}  // namespace formwright
