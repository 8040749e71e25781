#include "model/data/crack_data.h"

namespace formwright {

CrackPattern crackPatternIn(const Values& values) {
    CrackPattern pattern{.nodes = {}, .edges = values.data<CrackEdgeList>("edges").items()};
    for (const auto& [x, y, width, depth] : values.data<CrackNodeList>("nodes").items()) {
        pattern.nodes.push_back({{x, y}, width, depth});
    }
    pattern.anchors = {{0, values.get<Vec3>("at"), values.get<double>("turn"),
                        values.get<double>("pattern_scale"), values.get<Vec3>("facing")}};
    for (const auto& [node, x, y, z, turn, scale, fx, fy, fz] :
         values.data<CrackAnchorList>("anchors").items()) {
        pattern.anchors.push_back(
            {static_cast<std::uint32_t>(node), {x, y, z}, turn, scale, {fx, fy, fz}});
    }
    return pattern;
}

Values valuesOf(const CrackPattern& pattern) {
    std::vector<std::array<double, 4>> nodes;
    nodes.reserve(pattern.nodes.size());
    for (const auto& [place, width, depth] : pattern.nodes) {
        nodes.push_back({place.x(), place.y(), width, depth});
    }
    std::vector<std::array<double, 9>> anchors;
    for (const auto& [node, at, turn, scale, facing] : std::span(pattern.anchors).subspan(1)) {
        anchors.push_back({static_cast<double>(node), at.x(), at.y(), at.z(), turn, scale,
                           facing.x(), facing.y(), facing.z()});
    }
    const CrackAnchor& first = pattern.anchors.front();
    return {{"nodes", CrackNodeList::make(std::move(nodes))},
            {"edges", CrackEdgeList::make(pattern.edges)},
            {"anchors", CrackAnchorList::make(std::move(anchors))},
            {"at", first.at},
            {"facing", first.facing},
            {"turn", first.turn},
            {"pattern_scale", first.scale}};
}

}  // namespace formwright
