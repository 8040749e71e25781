#pragma once

#include "geometry/cities/box_grid.h"
#include "geometry/cities/street_graph.h"
#include "geometry/core/context.h"

namespace formwright::city {

/// A graph that stays planar as streets are added: the local constraints. A street stops at the
/// first that it crosses, and one that comes near a junction or a street is joined to that.
class Network {
public:
    /// The last word on a stretch, after it was adjusted. May be empty.
    using Admits = std::function<bool(const plane::Segment&)>;

    /// `snap` is how near is near, and no two streets meet at less than `leastAngle`.
    Network(double size, double snap, double leastAngle, const Context& context);

    const StreetGraph& graph() const { return graph_; }
    std::span<const std::uint32_t> streetsAt(std::uint32_t junction) const {
        return streetsAt_[junction];
    }

    /// One that is near, or else a new one, which is on a street if that is near.
    std::uint32_t junctionAt(const Vec2& place);

    /// Lays one stretch, and returns the junction that it reaches, or nothing if it is refused.
    std::optional<std::uint32_t> layToward(std::uint32_t from, const Vec2& target, bool isHighway,
                                           const Admits& admits);

    /// Goes on across other streets, until it arrives or is refused.
    void lay(const plane::Segment& segment, bool isHighway, const Admits& admits);

    /// Where a line first meets a street that `matters`.
    std::optional<Vec2> firstMeeting(const plane::Segment& line,
                                     const std::function<bool(const Street&)>& matters) const;

private:
    /// Where a stretch is to end. With neither number it is in the open.
    struct End {
        Vec2 place;
        std::optional<std::uint32_t> junction{};
        std::optional<std::uint32_t> street{};
    };

    End endNear(const Vec2& place, std::optional<std::uint32_t> from) const;
    End endOn(std::uint32_t street, const Vec2& place) const;
    std::optional<End> firstInTheWay(std::uint32_t from, const End& end) const;
    bool isTooSharp(const End& end, const Vec2& away) const;
    bool touches(std::uint32_t street, std::optional<std::uint32_t> junction) const;
    std::uint32_t settle(const End& end);
    void join(std::uint32_t from, std::uint32_t to, bool isHighway);

    const Context& context_;
    double snap_;
    double greatestCosine_;
    StreetGraph graph_;
    std::vector<std::vector<std::uint32_t>> streetsAt_;
    BoxGrid junctionGrid_;
    BoxGrid streetGrid_;
};

/// The same streets, with a junction wherever they cross. Throws LimitExceeded.
StreetGraph planarised(const StreetGraph& graph, double size, const Context& context);

}  // namespace formwright::city
