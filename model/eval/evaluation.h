#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "geometry/core/context.h"
#include "geometry/core/viewpoint.h"
#include "model/eval/cache.h"
#include "model/eval/output.h"
#include "model/scene/value.h"

namespace formwright {

/// The output of another object, as it arrives in a slot.
struct Input {
    std::shared_ptr<const Output> output;
    Affine toLocal;  ///< From its space to that of the object being evaluated.
    Hash key;        ///< Stands for both, in the keys of stages that read them.

    // Set in a slot that takes both moments.
    std::shared_ptr<const Output> rest{};
    Hash restKey{};  ///< Equal to `key` if it does not move.

    struct Origin {
        std::shared_ptr<const Output> now;
        std::shared_ptr<const Output> rest;
    };

    /// In such a slot, the object that this one works on, the one that that works on, and so on.
    /// They are all in the same space, and the keys stand for them too.
    std::vector<Origin> origins{};
};

/// When an evaluation is for. A number alone is a time.
struct Moment {
    Moment(double seconds, double rate = 24, bool atRest = false)
        : time(seconds), frameRate(rate), isAtRest(atRest) {}

    double time;
    double frameRate;
    bool isAtRest;  ///< The time is 0, and no cache or rig moves a mesh.
};

using Inputs = std::map<std::string, std::vector<Input>, std::less<>>;

/// All that a kind may read while it evaluates one object. Any thread may use it.
class Evaluation {
public:
    Evaluation(const Values& values, const Inputs& inputs, Moment moment, Quality quality,
               Cache& cache, Context& context, std::optional<Viewpoint> viewpoint = {},
               std::shared_ptr<const Output> previous = {})
        : values_(values),
          inputs_(inputs),
          moment_(moment),
          quality_(quality),
          cache_(cache),
          context_(context),
          viewpoint_(std::move(viewpoint)),
          previous_(std::move(previous)) {}

    const Values& values() const { return values_; }
    Context& context() const { return context_; }

    /// Not empty unless the slot is optional.
    std::span<const Input> inputs(std::string_view slot) const {
        const auto found = inputs_.find(slot);
        return found == inputs_.end() ? std::span<const Input>() : found->second;
    }

    /// Reading one of these makes the output depend on it. An object that reads neither is
    /// evaluated once for all times, and its draft is its full result.
    const Moment& moment() {
        readTime_ = true;
        return moment_;
    }
    double time() { return moment().time; }
    Quality quality() {
        readQuality_ = true;
        return quality_;
    }

    /// Set only for the viewport, and only if no other object takes this one's output.
    const std::optional<Viewpoint>& viewpoint() {
        readViewpoint_ = true;
        return viewpoint_;
    }

    bool hasReadViewpoint() const { return readViewpoint_; }
    bool hasReadTime() const { return readTime_; }
    bool hasReadQuality() const { return readQuality_; }

    /// The result of a pure stage: from the cache, or else from `compute`, which returns a Result
    /// or a shared pointer to one. `key` must cover the stage's name and all that it reads.
    /// Result needs a bytesOf().
    template <typename Result, typename Compute>
    std::shared_ptr<const Result> memo(const Hash& key, const Compute& compute) {
        if (auto found = cache_.find(key)) {
            return std::static_pointer_cast<const Result>(std::move(found));
        }
        std::shared_ptr<const Result> result;
        if constexpr (std::is_same_v<decltype(compute()), Result>) {
            result = std::make_shared<const Result>(compute());
        } else {
            result = compute();
        }
        cache_.insert(key, result, {{result.get(), bytesOf(*result)}}, quality_);
        return result;
    }

    /// The result of a memo() if it is in the cache, for a draft that would else be coarser.
    template <typename Result>
    std::shared_ptr<const Result> known(const Hash& key) {
        return std::static_pointer_cast<const Result>(cache_.find(key));
    }

    /// Replaces what known() gives, for work that builds up over many evaluations. It must not
    /// change their results. Once it has been replaced, it outlasts the drafts that use it.
    template <typename Result>
    void remember(const Hash& key, const std::shared_ptr<const Result>& result) {
        const Quality quality = cache_.erase(key) ? Quality::Full : quality_;
        cache_.insert(key, result, {{result.get(), bytesOf(*result)}}, quality);
    }

    /// The Output::workings of this object's last evaluation, or null. They may save work, but
    /// must not change the result. They suit a result of so many pieces that a memo() for each
    /// would cost more than the edit.
    template <typename Workings>
    const Workings* lastWorkings() const {
        return previous_ ? std::any_cast<Workings>(&previous_->workings) : nullptr;
    }

private:
    const Values& values_;
    const Inputs& inputs_;
    Moment moment_;
    Quality quality_;
    Cache& cache_;
    Context& context_;
    std::optional<Viewpoint> viewpoint_;
    std::shared_ptr<const Output> previous_;
    std::atomic<bool> readViewpoint_ = false;
    std::atomic<bool> readTime_ = false;
    std::atomic<bool> readQuality_ = false;
};

}  // namespace formwright
