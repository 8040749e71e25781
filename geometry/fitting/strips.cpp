#include "geometry/fitting/strips.h"

#include <algorithm>
#include <map>

#include "geometry/patches/control_net.h"

namespace formwright {
namespace {

using Side = std::vector<std::uint32_t>;

/// Calls visit(patch, side) for each side of a patch that runs along the direction. Its points
/// come in an order that does not depend on which way it runs.
template <typename Visit>
void forEachSide(const Quilt& quilt, Direction direction, const Visit& visit) {
    const bool alongU = direction == Direction::U;
    const int degree = alongU ? quilt.degreeU : quilt.degreeV;
    const int lines = alongU ? quilt.rows() : quilt.columns();
    for (int patch = 0; patch < (alongU ? quilt.patchesU : quilt.patchesV); ++patch) {
        for (int line = 0; line < lines; line += alongU ? quilt.degreeV : quilt.degreeU) {
            Side side;
            for (int step = patch * degree; step <= (patch + 1) * degree; ++step) {
                side.push_back(alongU ? quilt.at(step, line) : quilt.at(line, step));
            }
            visit(patch, std::min(side, Side(side.rbegin(), side.rend())));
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
        for (const Direction direction : {Direction::U, Direction::V}) {
            forEachSide(net.quilts()[quilt], direction, [&](int patch, const Side& side) {
                const bool isPole = std::ranges::count(side, side.front()) == std::ssize(side);
                if (!isPole) {
                    const std::size_t own = stripOf(quilt, direction, patch);
                    joined_.join(own, owners.try_emplace(side, own).first->second);
                }
            });
        }
    }
}

}  // namespace formwright
