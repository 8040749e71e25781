#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace formwright {

/// A list of items for each control point, in two flat arrays.
template <typename Item>
class PointLists {
public:
    using Entries = std::vector<std::pair<std::uint32_t, Item>>;

    PointLists() = default;

    /// Each list keeps the order of `entries`.
    PointLists(std::size_t pointCount, const Entries& entries)
        : starts_(pointCount + 1, 0), items_(entries.size()) {
        for (const auto& entry : entries) {
            ++starts_[entry.first];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            items_[--starts_[entry->first]] = entry->second;
        }
    }

    /// Empty for an index past the last point.
    std::span<const Item> operator[](std::size_t point) const {
        if (point + 1 >= starts_.size()) {
            return {};
        }
        return std::span(items_).subspan(starts_[point], starts_[point + 1] - starts_[point]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Item> items_;
};

}  // namespace formwright
