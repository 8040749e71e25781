#include "geometry/cracks/generated_patterns.h"

#include <algorithm>
#include <map>

#include "geometry/cracks/pattern_edits.h"

namespace formwright {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

Vec2 toward(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Builds a pattern of radius 1.
class PatternGrower {
public:
    explicit PatternGrower(Random random) : random_(random) {}

    CrackPattern branching() {
        addNode({0, 0}, 1);
        const double heading = random_.between(0, fullTurn);
        addBranch(0, heading, 1.1, 1, 0);
        addBranch(0, heading + random_.between(2.3, 2.9), 0.9, 1, 0);
        addBranch(0, heading - random_.between(1.3, 1.9), 0.6, 0.7, 1);
        return std::move(pattern_);
    }

    CrackPattern impact() {
        constexpr std::array rings{0.17, 0.36, 0.58, 0.8, 1.0};
        constexpr std::array ringChances{0.9, 0.7, 0.35, 0.0, 0.0};
        const std::uint32_t spokes = 7 + random_.bits() % 3;
        addNode({0, 0}, 1.2);
        for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
            double angle = fullTurn * (spoke + random_.between(-0.25, 0.25)) / spokes;
            const double reach = random_.between(0.7, 1.1);
            std::uint32_t last = 0;
            for (const double ring : rings) {
                angle += random_.between(-0.06, 0.06);
                const double radius = ring * (1 + (reach - 1) * ring) * random_.between(0.92, 1.08);
                last = addNodeAfter(last, radius * toward(angle), 0.8 * std::sqrt(1 - ring));
            }
        }
        const std::uint32_t perSpoke = rings.size();
        for (std::uint32_t node = 0; node < spokes * perSpoke; ++node) {
            if (random_.share() < ringChances[node % perSpoke]) {
                pattern_.edges.push_back({1 + node, 1 + (node + perSpoke) % (spokes * perSpoke)});
            }
        }
        return std::move(pattern_);
    }

    /// A shaken honeycomb, which fades toward its rim.
    CrackPattern mud() {
        constexpr double side = 0.19;
        constexpr int reach = 6;
        std::map<std::pair<int, int>, std::uint32_t> nodeAt{{{0, 0}, addNode({0, 0}, 0.75)}};
        for (int row = -reach; row <= reach; ++row) {
            for (int column = -reach; column <= reach; ++column) {
                const bool rises = (row + column) % 2 == 0;
                const Vec2 place =
                    side * Vec2(std::sqrt(0.75) * column, 1.5 * row - (rises ? 0 : 0.5));
                const Vec2 shake = 0.7 * side * (random_.point().head<2>() - Vec2(0.5, 0.5));
                if (place.norm() < 1 && !place.isZero()) {
                    const double fade = std::min(1.0, 3.5 * (1 - place.norm()));
                    nodeAt[{row, column}] =
                        addNode(place + shake, fade * random_.between(0.55, 0.95));
                }
            }
        }
        for (const auto& [cell, node] : nodeAt) {
            const auto [row, column] = cell;
            for (const auto& next : {std::pair(row, column + 1), std::pair(row + 1, column)}) {
                if (nodeAt.contains(next) && (next.first == row || (row + column) % 2 == 0)) {
                    pattern_.edges.push_back({node, nodeAt[next]});
                }
            }
        }
        return std::move(pattern_);
    }

private:
    /// `opening` is 1 for a wide crack.
    std::uint32_t addNode(const Vec2& place, double opening) {
        pattern_.nodes.push_back({place, 0.03 * opening, 0.03 * opening});
        return pattern_.nodes.size() - 1;
    }

    std::uint32_t addNodeAfter(std::uint32_t last, const Vec2& place, double opening) {
        pattern_.edges.push_back({last, addNode(place, opening)});
        return pattern_.edges.back()[1];
    }

    void addBranch(std::uint32_t node, double heading, double length, double opening, int rank) {
        const int steps = std::max(2, static_cast<int>(std::lround(length / 0.18)));
        double side = random_.share() < 0.5 ? -1 : 1;
        for (int step = 1; step <= steps; ++step) {
            const double left = 1 - static_cast<double>(step) / steps;
            const Vec2 way = length / steps * random_.between(0.7, 1.3) *
                             toward(heading + random_.between(-0.4, 0.4));
            node =
                addNodeAfter(node, pattern_.nodes[node].place + way, opening * std::pow(left, 0.6));
            if (rank < 2 && step < steps && random_.share() < (rank == 0 ? 0.6 : 0.35)) {
                side = -side;
                addBranch(node, heading + side * random_.between(0.6, 1.1),
                          length * (0.2 + 0.4 * left), 0.75 * opening * std::sqrt(left), rank + 1);
            }
        }
    }

    Random random_;
    CrackPattern pattern_;
};

Vec3 randomPointOn(const Surface& surface, Random& random) {
    double areaLeft = 2 * surface.area * random.share();
    Corners corners;
    for (const ShellFace& face : surface.shell.faces) {
        corners = surface.shell.cornersOf(face);
        areaLeft -= areaVector(corners).norm();
        if (areaLeft < 0) {
            break;
        }
    }
    const auto along = static_cast<float>(std::sqrt(random.share()));
    const auto across = static_cast<float>(random.share());
    return ((1 - along) * corners[0] + along * ((1 - across) * corners[1] + across * corners[2]))
        .cast<double>();
}

}  // namespace

CrackPattern generatedPattern(CrackStyle style, double radius, Random random) {
    PatternGrower grower(random);
    CrackPattern pattern = style == CrackStyle::Branching ? grower.branching()
                           : style == CrackStyle::Impact  ? grower.impact()
                                                          : grower.mud();
    for (CrackNode& node : pattern.nodes) {
        node = {radius * node.place, radius * node.width, radius * node.depth};
    }
    return pattern;
}

double patternRadiusFor(const Surface& surface) {
    return std::min(0.28 * std::sqrt(surface.area), 0.3 * surface.size());
}

CrackAnchor inShowpiecePlace(CrackAnchor anchor, const Surface& surface) {
    constexpr int tries = 64;
    const Vec3 toViewer = Vec3(0.45, 0.3, 0.84).normalized();
    const Vec3 eye = surface.bounds.center() + surface.size() * toViewer;
    anchor.at = eye;
    anchor.facing = toViewer;
    Random random(0);
    for (int number = 0; number < tries; ++number) {
        const Vec3 aside =
            (random.point().array() - 0.5) * surface.bounds.sizes().array() * number / tries;
        const Ray ray{eye + aside, -toViewer};
        if (const std::optional<double> distance = surface.rays->firstHit(ray)) {
            anchor.at = ray.at(*distance);
            break;
        }
    }
    return anchor;
}

void scatterCopy(CrackPattern& all, const CrackPattern& copy, const Surface& surface,
                 double variation, Random random) {
    if (copy.nodes.empty()) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(all.nodes.size());
    const double mirror = random.share() < 0.5 ? -1 : 1;
    const double scale =
        all.anchors.front().scale * std::exp2(variation * random.between(-1.5, 0.5));
    const Vec3 at = randomPointOn(surface, random);
    all.anchors.push_back({first, at, random.between(0, 360), scale});

    // Only what is joined to node 0 is copied.
    std::vector<std::optional<std::uint32_t>> copied(copy.nodes.size());
    for (const CrackRoute& route : routesOf(copy)) {
        if (route.node == 0 ||
            (copied[route.parent] && areJoined(copy, route.node, route.parent))) {
            copied[route.node] = all.nodes.size();
            all.nodes.push_back(copy.nodes[route.node]);
            all.nodes.back().place.y() *= mirror;
        }
    }
    for (const auto& [a, b] : copy.edges) {
        if (const auto from = copied[a], to = copied[b]; from && to) {
            all.edges.push_back({*from, *to});
        }
    }
}

}  // namespace formwright
