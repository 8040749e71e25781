#include "geometry/crawling/pacing.h"

#include "geometry/core/random.h"

namespace formwright {

Procession::Procession(const CrawlCurve& curve, const Pacing& pacing, double time) {
    constexpr double mostFollowers = 1e9;
    Random random = Random(pacing.seed).branch(curve.start);
    const double speed = pacing.speed * (1 + 0.75 * pacing.speedVariation * random.between(-1, 1));
    lead_ = std::max(0.0, speed * (time - pacing.delay * random.share()));
    const double length = curve.length;
    leader_ = std::min(lead_, length);
    if (lead_ > length && pacing.arrival != Arrival::Stop) {
        hasLeader_ = pacing.arrival == Arrival::Loop && pacing.emitRate == 0;
        leader_ = length > 0 ? std::fmod(lead_, length) : 0;
    }
    if (pacing.emitRate > 0) {
        gap_ = speed / pacing.emitRate;
        firstFollower_ = std::max(1.0, std::ceil((lead_ - length) / gap_));
        followers_ = static_cast<std::size_t>(
            std::clamp(std::floor(lead_ / gap_) + 1 - firstFollower_, 0.0, mostFollowers));
    }
}

Procession::Member Procession::operator[](std::size_t index) const {
    if (hasLeader_ && index == 0) {
        return {0, static_cast<float>(leader_)};
    }
    const double generation = firstFollower_ + static_cast<double>(index - (hasLeader_ ? 1 : 0));
    return {static_cast<std::uint32_t>(std::fmod(generation, 0x1p32)),
            static_cast<float>(lead_ - generation * gap_)};
}

Station stationAt(const CrawlCurve& curve, float along) {
    const std::size_t last = curve.size() - 2;
    std::size_t chord = likelyChordAt(curve, along);
    // The guess is one short about half the time, which no processor could foresee at a branch.
    chord = std::min(last, chord + static_cast<std::size_t>(curve.distanceTo(chord + 1) < along));
    while (chord > 0 && curve.distanceTo(chord) > along) {
        --chord;
    }
    while (chord < last && curve.distanceTo(chord + 1) < along) {
        ++chord;
    }
    const float length = curve.distanceTo(chord + 1) - curve.distanceTo(chord);
    return {chord,
            length > 0 ? std::clamp((along - curve.distanceTo(chord)) / length, 0.0F, 1.0F) : 0};
}

}  // namespace formwright
