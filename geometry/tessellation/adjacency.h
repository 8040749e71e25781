#pragma once

#include <span>
#include <vector>

#include "geometry/patches/patch_data.h"

namespace formwright {

/// One patch's side or corner.
struct BorderUse {
    std::uint32_t patch = 0;
    std::uint8_t part = 0;  ///< The number of the side or of the corner.
    bool reversed = false;  ///< A side runs against the direction that all its uses agree on.
};

/// Which patches of a net meet. They do where they are made of the same control points, so this
/// does not depend on the positions. Patches are numbered quilt by quilt, u fastest.
class Adjacency {
public:
    explicit Adjacency(const ControlNet& net);

    std::uint32_t numberOf(const PatchRef& patch) const {
        return quilts_[patch.quilt].first + patch.v * quilts_[patch.quilt].patchesU + patch.u;
    }
    const PatchRef& patch(std::uint32_t number) const { return patches_[number]; }

    /// Every use of a patch's side or corner, its own included, in the same order for each of
    /// them. A side that is a single control point is not shared.
    std::span<const BorderUse> sideUses(std::uint32_t patch, int side) const {
        return sides_.of(4 * patch + side);
    }
    std::span<const BorderUse> cornerUses(std::uint32_t patch, int corner) const {
        return corners_.of(4 * patch + corner);
    }

    /// These patches and all that touch them, sorted.
    std::vector<PatchRef> around(std::span<const PatchRef> patches) const;

    friend std::size_t bytesOf(const Adjacency& adjacency);

private:
    struct Numbering {
        std::uint32_t first;
        int patchesU;
    };

    /// Uses, gathered by name.
    struct Table {
        std::vector<BorderUse> uses;
        std::vector<std::array<std::uint32_t, 2>> runs;  ///< A start and a count for each use.

        Table() = default;
        explicit Table(std::vector<std::pair<std::uint64_t, BorderUse>> named);

        std::span<const BorderUse> of(std::size_t use) const {
            return std::span(uses).subspan(runs[use][0], runs[use][1]);
        }
    };

    std::vector<Numbering> quilts_;
    std::vector<PatchRef> patches_;
    Table sides_;
    Table corners_;
};

}  // namespace formwright
