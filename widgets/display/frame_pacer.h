#pragma once

#include <optional>
#include <vector>

namespace formwright {

/// Decides from the frame times of a movement how much detail to give up for a frame rate.
class FramePacer {
public:
    /// Each level doubles the error that is allowed, and so about halves the triangles.
    static constexpr int coarsestLevel = 4;

    /// It goes by the median of this many, so that one slow frame decides nothing.
    static constexpr std::size_t framesPerVerdict = 7;

    /// A rate of 0 asks for full detail, however slow.
    void record(double milliseconds, int framesPerSecond);

    /// The movement has ended, and there is time for full detail.
    void rest() { *this = {}; }

    int level() const { return level_; }

private:
    void judge(double milliseconds, double budget);

    std::vector<double> times_;
    int level_ = 0;
    std::optional<double> beforeCoarsening_;  ///< The time that the last step was to improve on.
    double afterCoarsening_ = 0;              ///< The time that the step led to.
};

}  // namespace formwright
