#include "model/eval/cache.h"

namespace formwright {
namespace {

std::size_t overheadOf(const std::vector<Cache::Block>& blocks) {
    return 256 + blocks.size() * sizeof(Cache::Block);
}

}  // namespace

std::shared_ptr<const void> Cache::find(const Hash& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = byKey_.find(key);
    if (found == byKey_.end()) {
        return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found->second);
    found->second->lastUsed = evaluation_;
    return found->second->value;
}

void Cache::insert(const Hash& key, std::shared_ptr<const void> value, std::vector<Block> blocks,
                   Quality quality) {
    Entries removed;
    const std::scoped_lock lock(mutex_);
    if (byKey_.contains(key)) {
        return;
    }
    bytes_ += overheadOf(blocks);
    for (const Block& block : blocks) {
        bytes_ += blockUsers_[block.address]++ == 0 ? block.bytes : 0;
    }
    entries_.push_front({key, std::move(value), std::move(blocks), evaluation_});
    byKey_.emplace(key, entries_.begin());
    if (quality == Quality::Draft) {
        drafts_.insert(key);
    }
    // What the present scene uses stays even above the capacity: the viewport holds it anyway, and
    // dropping it would make every mouse move start from nothing.
    while (bytes_ > capacity_ && entries_.back().lastUsed + 1 < evaluation_) {
        remove(std::prev(entries_.end()), removed);
    }
}

bool Cache::erase(const Hash& key) {
    Entries removed;
    const std::scoped_lock lock(mutex_);
    if (const auto found = byKey_.find(key); found != byKey_.end()) {
        remove(found->second, removed);
    }
    return !removed.empty();
}

void Cache::beginEvaluation(Quality quality) {
    Entries removed;
    const std::scoped_lock lock(mutex_);
    if (quality == Quality::Full) {
        drafts_.clear();
        fullEvaluations_.push_back(evaluation_);
    }
    if (fullEvaluations_.size() > longestRest) {
        while (!entries_.empty() && entries_.back().lastUsed <= fullEvaluations_.front()) {
            remove(std::prev(entries_.end()), removed);
        }
        fullEvaluations_.pop_front();
    }
    for (auto next = drafts_.begin(); next != drafts_.end();) {
        const auto entry = byKey_.at(*next++);
        if (entry->lastUsed + 1 < evaluation_) {
            remove(entry, removed);
        }
    }
    ++evaluation_;
}

void Cache::setLatest(const Hash& name, const std::shared_ptr<const void>& value) {
    const std::scoped_lock lock(mutex_);
    latest_[name] = value;
}

std::shared_ptr<const void> Cache::latest(const Hash& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = latest_.find(name);
    return found == latest_.end() ? nullptr : found->second.lock();
}

std::size_t Cache::bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

void Cache::remove(Entries::iterator entry, Entries& removed) {
    bytes_ -= overheadOf(entry->blocks);
    for (const Block& block : entry->blocks) {
        if (const auto users = blockUsers_.find(block.address); --users->second == 0) {
            blockUsers_.erase(users);
            bytes_ -= block.bytes;
        }
    }
    byKey_.erase(entry->key);
    drafts_.erase(entry->key);
    removed.splice(removed.end(), entries_, entry);
}

}  // namespace formwright
