#include "geometry/lsystems/branches.h"

#include <tuple>

namespace formwright {

Branches branchesOf(const Skeleton& skeleton) {
    const std::vector<Skeleton::Segment>& segments = skeleton.segments;
    const std::vector<std::uint32_t> tips = skeleton.tipCounts();
    const auto rank = [&](std::uint32_t index) {
        return std::tuple(-segments[index].order, segments[index].width, tips[index]);
    };
    Branches branches{{}, std::vector(segments.size(), Branches::none)};
    for (std::uint32_t index = 0; index < segments.size(); ++index) {
        if (segments[index].isJoined) {
            std::uint32_t& next = branches.next[segments[index].parent];
            next = next == Branches::none || rank(index) > rank(next) ? index : next;
        }
    }
    for (std::uint32_t index = 0; index < segments.size(); ++index) {
        if (!segments[index].isJoined || branches.next[segments[index].parent] != index) {
            branches.firsts.push_back(index);
        }
    }
    return branches;
}

Polylines linesOf(const Skeleton& skeleton) {
    const Branches branches = branchesOf(skeleton);
    Polylines lines;
    lines.points.reserve(skeleton.segments.size() + branches.firsts.size());
    for (const std::uint32_t first : branches.firsts) {
        lines.points.push_back(skeleton.segments[first].start);
        for (std::uint32_t index = first; index != Branches::none; index = branches.next[index]) {
            lines.points.push_back(skeleton.segments[index].end);
        }
        lines.ends.push_back(lines.points.size());
    }
    return lines;
}

}  // namespace formwright
