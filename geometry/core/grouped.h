#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace formwright {

/// Items sorted into numbered groups by counting, and kept in one array. A group has its items in
/// the order in which they were given.
template <typename Item>
class Grouped {
public:
    using Entries = std::vector<std::pair<std::uint32_t, Item>>;

    Grouped() = default;

    /// `forEach` is run twice. Each time it calls its argument with the same groups and items.
    template <typename ForEach>
    static Grouped of(std::size_t groupCount, const ForEach& forEach) {
        Grouped result;
        std::vector<std::uint32_t>& starts = result.starts_;
        starts.resize(groupCount + 2);
        forEach([&](std::size_t group, const Item& /*item*/) { ++starts[group + 2]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        result.items_.resize(starts.back());
        forEach([&](std::size_t group, const Item& item) {
            result.items_[starts[group + 1]++] = item;
        });
        starts.pop_back();
        return result;
    }

    Grouped(std::size_t groupCount, const Entries& entries)
        : Grouped(of(groupCount, [&entries](const auto& take) {
              for (const auto& [group, item] : entries) {
                  take(group, item);
              }
          })) {}

    /// The number of groups.
    std::size_t size() const { return starts_.size() - 1; }

    /// Empty for a number past the last.
    std::span<const Item> operator[](std::size_t group) const {
        return within(std::span(items_), group);
    }
    std::span<Item> operator[](std::size_t group) { return within(std::span(items_), group); }

private:
    template <typename Span>
    Span within(Span all, std::size_t group) const {
        return group < size() ? all.subspan(starts_[group], starts_[group + 1] - starts_[group])
                              : Span();
    }

    std::vector<std::uint32_t> starts_{0};
    std::vector<Item> items_;
};

/// The numbers below `count`, each in the group that `groupOf` names for it.
template <typename GroupOf>
Grouped<std::uint32_t> groupedIndices(std::size_t groupCount, std::size_t count,
                                      const GroupOf& groupOf) {
    return Grouped<std::uint32_t>::of(groupCount, [&](const auto& take) {
        for (std::uint32_t index = 0; index < count; ++index) {
            take(groupOf(index), index);
        }
    });
}

}  // namespace formwright
