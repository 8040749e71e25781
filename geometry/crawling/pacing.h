#pragma once

#include "geometry/crawling/plan.h"

namespace formwright {

enum class Arrival { Stop, Vanish, Loop };

struct Pacing {
    double speed = 1;           ///< In metres a second, and above 0.
    double speedVariation = 0;  ///< At 1, speeds are from a quarter to seven quarters of it.
    double delay = 0;           ///< Each waits for up to so many seconds.
    double emitRate = 0;        ///< How many follow the first from each start, in a second.
    Arrival arrival = Arrival::Stop;
    std::uint64_t seed = 1;
};

/// Those who are on one curve at one moment. The first to start is generation 0.
class Procession {
public:
    Procession(const CrawlCurve& curve, const Pacing& pacing, double time);

    std::size_t size() const { return (hasLeader_ ? 1 : 0) + followers_; }

    struct Member {
        std::uint32_t generation;
        float along;
    };

    /// The foremost comes first.
    Member operator[](std::size_t index) const;

private:
    bool hasLeader_ = true;
    double leader_;  ///< Where it is.
    double lead_;    ///< How far it would have gone on an endless curve.
    double gap_ = 0;
    double firstFollower_ = 1;
    std::size_t followers_ = 0;
};

/// A place between two points of a curve.
struct Station {
    std::size_t chord;
    float share;
};

/// Points lie about evenly, so this is seldom far off, and reads none of them.
inline std::size_t likelyChordAt(const CrawlCurve& curve, float along) {
    const float share = curve.length > 0 ? std::clamp(along / curve.length, 0.0F, 1.0F) : 0;
    return static_cast<std::size_t>(share * static_cast<float>(curve.size() - 2));
}

Station stationAt(const CrawlCurve& curve, float along);

}  // namespace formwright
