#pragma once

#include <deque>
#include <list>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "geometry/core/hash.h"

namespace formwright {

enum class Quality { Draft, Full };

/// Results of pure functions, by the hash of their inputs. It forgets those that were used longest
/// ago: above its capacity, and once they have lain unused for long. Any thread may use it.
class Cache {
public:
    static constexpr std::size_t defaultCapacity = std::size_t{1} << 30;

    /// In evaluations at full quality, and so about the steps that undo finds in the cache.
    static constexpr std::size_t longestRest = 128;

    /// Memory that an entry keeps alive. Entries may share a block, which then counts once.
    struct Block {
        const void* address;
        std::size_t bytes;
    };

    explicit Cache(std::size_t capacity = defaultCapacity) : capacity_(capacity) {}

    /// Null if absent.
    std::shared_ptr<const void> find(const Hash& key);

    void insert(const Hash& key, std::shared_ptr<const void> value, std::vector<Block> blocks,
                Quality quality);

    /// Returns whether it was there.
    bool erase(const Hash& key);

    /// Call before each evaluation of a scene. A drag makes a new draft at every mouse move, and
    /// those would push out everything that undo needs. So what a draft inserts is dropped once
    /// later drafts stop using it, and is kept only if a full evaluation comes next.
    void beginEvaluation(Quality quality);

    /// Remembers a value under a name, for as long as something else keeps it alive.
    void setLatest(const Hash& name, const std::shared_ptr<const void>& value);
    std::shared_ptr<const void> latest(const Hash& name) const;

    std::size_t bytes() const;

private:
    struct Entry {
        Hash key;
        std::shared_ptr<const void> value;
        std::vector<Block> blocks;
        std::uint64_t lastUsed;
    };
    using Entries = std::list<Entry>;

    /// Moves the entry to `removed`, so that the caller can free it outside the lock.
    void remove(Entries::iterator entry, Entries& removed);

    mutable std::mutex mutex_;
    std::size_t capacity_;
    std::size_t bytes_ = 0;
    std::uint64_t evaluation_ = 0;
    std::deque<std::uint64_t> fullEvaluations_;  ///< The numbers of the latest.
    Entries entries_;                            ///< Most recently used first.
    std::unordered_map<Hash, Entries::iterator> byKey_;
    std::unordered_map<const void*, int> blockUsers_;
    std::unordered_set<Hash> drafts_;
    std::unordered_map<Hash, std::weak_ptr<const void>> latest_;
};

}  // namespace formwright
