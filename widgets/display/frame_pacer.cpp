#include "widgets/display/frame_pacer.h"

#include <algorithm>
#include <utility>

namespace formwright {
namespace {

/// A display that waits for its refresh makes even a quick frame take a little over its budget.
constexpr double lateAbove = 1.15;

/// Refining about doubles the time, which from this share of one that was met is still in time.
constexpr double idleBelow = 0.35;

/// In milliseconds. At such a pace, going down by steps would itself take many seconds.
constexpr double hopelessAbove = 200;

/// A step that leaves more of the time than this shows that triangles are not what costs.
constexpr double futileAbove = 0.92;

}  // namespace

void FramePacer::record(double milliseconds, int framesPerSecond) {
    if (framesPerSecond <= 0) {
        rest();
        return;
    }
    times_.push_back(milliseconds);
    if (times_.size() >= 2 && std::ranges::min(times_) > hopelessAbove) {
        level_ = coarsestLevel;
        beforeCoarsening_ = milliseconds;
        times_.clear();
    } else if (times_.size() == framesPerVerdict) {
        std::ranges::sort(times_);
        judge(times_[framesPerVerdict / 2], 1000.0 / framesPerSecond);
        times_.clear();
    }
}

void FramePacer::judge(double milliseconds, double budget) {
    if (milliseconds > lateAbove * budget) {
        const bool futile = beforeCoarsening_ && milliseconds > futileAbove * *beforeCoarsening_;
        if (!futile && level_ < coarsestLevel) {
            ++level_;
            beforeCoarsening_ = milliseconds;
        }
        return;
    }
    // Only a view that has grown lighter since is refined, or the step would just be needed again.
    if (std::exchange(beforeCoarsening_, std::nullopt)) {
        afterCoarsening_ = milliseconds;
    } else if (level_ > 0 && milliseconds < idleBelow * afterCoarsening_) {
        --level_;
    }
}

}  // namespace formwright
