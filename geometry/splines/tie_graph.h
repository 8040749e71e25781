#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "geometry/core/point_array.h"
#include "geometry/splines/ties.h"

namespace formwright {

/// The points and ties that a solver has met so far, numbered in the order of meeting. It grows
/// on demand, so it never holds more of a net than a drag reaches.
class TieGraph {
public:
    /// In the order in which they give way.
    enum class Role { Loose, Carried, Moved };

    struct Node {
        std::uint32_t index;
        Vec3 position;
        Role role = Role::Loose;
        bool inRegion = false;
        bool explored = false;
        int jointOf = 0;  ///< How many ties. At a corner of four patches it is two.
        std::vector<int> rows{};
    };

    /// A tie over nodes, scaled so that its largest weight is one.
    struct Row {
        std::vector<Share> shares;
        int joint = -1;
        Vec3 target = Vec3::Zero();  ///< At first, its sum before any move.
        double roundoff = 0;
    };

    /// Both must outlive it.
    TieGraph(const PointArray& before, const TieSource& ties) : before_(before), ties_(ties) {}

    // Each adds the point or the tie, if it is new.
    int nodeOf(std::uint32_t point);
    int rowOf(int number);

    /// Adds every tie at a node, and fills in its `rows` and `jointOf`.
    void explore(int number);

    Vec3 missing(const Row& row) const {
        return row.target - sumOf(row.shares, [this](int node) { return nodes[node].position; });
    }

    bool isBroken(const Row& row) const { return missing(row).norm() > row.roundoff; }

    std::deque<Node> nodes;  // Deques, because references to their elements outlive additions.
    std::deque<Row> rows;

private:
    template <typename PositionAt>
    static Vec3 sumOf(const std::vector<Share>& shares, const PositionAt& positionAt) {
        Vec3 sum = Vec3::Zero();
        for (const Share& share : shares) {
            sum += share.weight * (positionAt(share.index) - positionAt(shares.front().index));
        }
        return sum;
    }

    const PointArray& before_;
    const TieSource& ties_;
    std::unordered_map<std::uint32_t, int> nodeNumbers_;
    std::unordered_map<int, int> rowNumbers_;
};

}  // namespace formwright
