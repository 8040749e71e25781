#include "geometry/tessellation/adjacency.h"

#include <algorithm>

#include "geometry/patches/side_points.h"
#include "geometry/tessellation/patch_side.h"

namespace formwright {
namespace {

using NamedUse = std::pair<std::uint64_t, BorderUse>;

/// `line` has the names of the side's points.
NamedUse namedSide(std::vector<std::uint64_t>& line, BorderUse use) {
    if (isCollapsed(line)) {
        return {hashOf("pole", use.patch, use.part).low, use};
    }
    use.reversed = turnToAgree(line);
    return {hashBytes(std::as_bytes(std::span(line))).low, use};
}

}  // namespace

Adjacency::Table::Table(std::vector<NamedUse> named) : runs(named.size()) {
    std::ranges::stable_sort(named, {}, &NamedUse::first);
    uses.reserve(named.size());
    for (std::uint32_t start = 0, end = 0; start < named.size(); start = end) {
        while (end < named.size() && named[end].first == named[start].first) {
            uses.push_back(named[end++].second);
        }
        for (const BorderUse& use : std::span(uses).subspan(start)) {
            runs[4 * use.patch + use.part] = {start, end - start};
        }
    }
}

Adjacency::Adjacency(const ControlNet& net) {
    for (std::uint32_t index = 0; index < net.quilts().size(); ++index) {
        const Quilt& quilt = net.quilts()[index];
        quilts_.push_back({static_cast<std::uint32_t>(patches_.size()), quilt.patchesU});
        for (int place = 0; place < quilt.patchesU * quilt.patchesV; ++place) {
            patches_.push_back({index, place % quilt.patchesU, place / quilt.patchesU});
        }
    }
    std::vector<NamedUse> sides;
    std::vector<NamedUse> corners;
    std::vector<std::uint64_t> line;
    for (std::uint32_t number = 0; number < patches_.size(); ++number) {
        const Quilt& quilt = net.quilts()[patches_[number].quilt];
        const std::vector<std::uint64_t> names = borderNames(net, patches_[number]);
        for (std::uint8_t side = 0; side < sideCount; ++side) {
            line.clear();
            for (int step = 0; step <= (axisOf(side) == 0 ? quilt.degreeU : quilt.degreeV);
                 ++step) {
                line.push_back(names[indexOnSide(side, step, quilt.degreeU, quilt.degreeV)]);
            }
            if (axisOf(side) == 0) {
                corners.emplace_back(
                    line.front(),
                    BorderUse{number, static_cast<std::uint8_t>(cornerOfSide(side, 0))});
                corners.emplace_back(
                    line.back(),
                    BorderUse{number, static_cast<std::uint8_t>(cornerOfSide(side, 1))});
            }
            sides.push_back(namedSide(line, {number, side}));
        }
    }
    sides_ = Table(std::move(sides));
    corners_ = Table(std::move(corners));
}

std::vector<PatchRef> Adjacency::around(std::span<const PatchRef> patches) const {
    std::vector<PatchRef> found;
    for (const PatchRef& patch : patches) {
        for (int corner = 0; corner < 4; ++corner) {
            for (const BorderUse& use : cornerUses(numberOf(patch), corner)) {
                found.push_back(patches_[use.patch]);
            }
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::size_t bytesOf(const Adjacency& adjacency) {
    constexpr std::size_t perUse = sizeof(BorderUse) + 2 * sizeof(std::uint32_t);
    return sizeof adjacency + adjacency.patches_.size() * (sizeof(PatchRef) + 8 * perUse);
}

}  // namespace formwright
