#pragma once

#include "geometry/skinning/restraints.h"

namespace formwright::skinning {

/// Averages values over the vertices of a net, all at once in each step. The missing quads beyond
/// the rim spoil one more ring of vertices with each step.
class NetSmoother {
public:
    /// Both must outlive it.
    NetSmoother(const SurfaceNet& net, std::span<const Restraint> restraints);

    /// Moves each vertex to the mean of its neighbours, as far as its restraint lets it. With
    /// `keepsLoops`, small closed boundaries stop shrinking before they vanish.
    std::vector<Float4> relaxed(const std::vector<Float4>& offsets, int steps,
                                bool keepsLoops) const;

    /// Blurs any values. Those on a taut boundary take only from that boundary.
    std::vector<Float4> blurred(std::vector<Float4> values, int steps) const;

private:
    struct Stencil {
        /// Those that it lacks name an extra value after the last, which is 0.
        std::array<std::uint32_t, maxDegree> neighbours;
        float weight;
    };

    Float4 meanAround(std::uint32_t vertex, const Float4* values) const;

    template <typename Step, typename Restrain>
    std::vector<Float4> swept(std::vector<Float4> values, int steps, const Step& step,
                              const Restrain& restrain) const;

    const SurfaceNet& net_;
    std::span<const Restraint> restraints_;
    std::vector<std::uint32_t> restraintStarts_;  ///< As the net's layerStarts.
    std::vector<Stencil> stencils_;
    std::vector<Float4> pulls_;  ///< From each corner of the grid to the mean of its neighbours.
};

}  // namespace formwright::skinning
