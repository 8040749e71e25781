#include "geometry/fitting/strips.h"

#include <map>

#include "geometry/patches/control_net.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/side_points.h"

namespace formwright {
namespace {

using Side = std::vector<std::uint32_t>;

/// Calls visit(patch, side) for each side of a patch that runs along the direction. Its points
/// come in an order that does not depend on which way it runs.
template <typename Visit>
void forEachSide(const Quilt& quilt, Direction direction, const Visit& visit) {
    const Axis axis(quilt, direction);
    const int degree = axis.degree();
    const int degreeAcross = Axis(quilt, across(direction)).degree();
    for (int patch = 0; patch < axis.patches(); ++patch) {
        for (int along = 0; along < axis.lineLength(); along += degreeAcross) {
            Side side(degree + 1);
            for (int step = 0; step <= degree; ++step) {
                side[step] = axis.at(patch * degree + step, along);
            }
            turnToAgree(side);
            visit(patch, side);
        }
    }
}

}  // namespace

Strips::Strips(const std::vector<LooseQuilt>& quilts) : firsts_{0} {
    for (const LooseQuilt& quilt : quilts) {
        firsts_.push_back(firsts_.back() + quilt.patchesU);
        firsts_.push_back(firsts_.back() + quilt.patchesV);
    }
    pieces_.assign(firsts_.back(), 1);
    joined_ = DisjointSets(firsts_.back());

    const ControlNet net = ControlNet::weld(quilts);
    std::map<Side, std::size_t> owners;
    for (std::size_t quilt = 0; quilt < quilts.size(); ++quilt) {
        for (const Direction direction : bothDirections) {
            forEachSide(net.quilts()[quilt], direction, [&](int patch, const Side& side) {
                if (!isCollapsed(side)) {
                    const std::size_t own = stripOf(quilt, direction, patch);
                    joined_.join(own, owners.try_emplace(side, own).first->second);
                }
            });
        }
    }
}

}  // namespace formwright
