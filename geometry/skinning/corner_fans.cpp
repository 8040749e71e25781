#include "geometry/skinning/corner_fans.h"

#include <algorithm>
#include <vector>

namespace formwright::skinning {
namespace {

struct FanFace {
    int number;
    int pivot;     ///< The voxel round which it joins the next face, if there is a choice.
    int outgoing;  ///< The side toward its next corner.
    int incoming;  ///< The side toward its previous corner.
};

std::vector<FanFace> exposedFaces(int configuration) {
    std::vector<FanFace> faces;
    for (int number = 0; number < 12; ++number) {
        const int axis = number / 4;
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const int aboveU = number & 1;
        const int aboveV = number >> 1 & 1;
        const int low = aboveU << u | aboveV << v;
        const int high = low | 1 << axis;
        const bool looksUp = (configuration >> low & 1) != 0;
        if (looksUp == ((configuration >> high & 1) != 0)) {
            continue;
        }
        const int sideU = 2 * u + 1 - aboveU;
        const int sideV = 2 * v + 1 - aboveV;
        const bool leavesAlongU = looksUp == (aboveU == aboveV);
        faces.push_back({number, looksUp == (configuration < joinedRoundAir) ? low : high,
                         leavesAlongU ? sideU : sideV, leavesAlongU ? sideV : sideU});
    }
    return faces;
}

CornerFans fansOf(int configuration) {
    const std::vector<FanFace> faces = exposedFaces(configuration);
    const auto after = [&faces](const FanFace& face) {
        const FanFace* found = nullptr;
        for (const FanFace& other : faces) {
            if (other.outgoing == face.incoming && (!found || other.pivot == face.pivot)) {
                found = &other;
            }
        }
        return found;
    };
    CornerFans fans;
    std::array<bool, 12> placed{};
    for (const FanFace& first : faces) {
        if (placed[first.number]) {
            continue;
        }
        std::array<bool, sideCount> passed{};
        for (const FanFace* face = &first; !placed[face->number]; face = after(*face)) {
            placed[face->number] = true;
            fans.places[face->number] = {fans.count, fans.degrees[fans.count]++};
            fans.isPinched |= std::ranges::count(faces, face->outgoing, &FanFace::outgoing) > 1;
            if (passed[face->outgoing]) {
                fans.doubledSide = static_cast<std::int16_t>(face->outgoing);
            }
            passed[face->outgoing] = true;
        }
        ++fans.count;
    }
    return fans;
}

}  // namespace

const std::array<CornerFans, 2 * joinedRoundAir>& cornerFans() {
    static const auto table = [] {
        std::array<CornerFans, 2 * joinedRoundAir> all;
        for (int configuration = 0; configuration < std::ssize(all); ++configuration) {
            all[configuration] = fansOf(configuration);
        }
        return all;
    }();
    return table;
}

}  // namespace formwright::skinning
