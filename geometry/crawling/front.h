#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace formwright {

/// Points by rising value, and then by number. Values that are not negative sort as their bits do.
class Front {
public:
    void add(float value, std::uint32_t point) {
        heap_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(value)} << 32 | point);
        std::ranges::push_heap(heap_, std::greater());
    }

    /// Passes over entries whose point has been given a lower value since.
    std::optional<std::uint32_t> take(const std::vector<float>& values) {
        while (!heap_.empty()) {
            const std::uint64_t entry = pop();
            const auto point = static_cast<std::uint32_t>(entry);
            if (entry >> 32 == std::bit_cast<std::uint32_t>(values[point])) {
                return point;
            }
        }
        return std::nullopt;
    }

private:
    /// As std::pop_heap, but without a branch at each level, where either way is as likely.
    std::uint64_t pop() {
        const std::uint64_t least = heap_.front();
        std::size_t hole = 0;
        for (std::size_t child = 1; child + 1 < heap_.size(); child = 2 * hole + 1) {
            child += static_cast<std::size_t>(heap_[child + 1] < heap_[child]);
            heap_[hole] = heap_[child];
            hole = child;
        }
        heap_[hole] = heap_.back();
        std::ranges::push_heap(heap_.begin(), heap_.begin() + static_cast<std::ptrdiff_t>(hole) + 1,
                               std::greater());
        heap_.pop_back();
        return least;
    }

    std::vector<std::uint64_t> heap_;
};

}  // namespace formwright
