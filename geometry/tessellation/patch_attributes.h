#pragma once

#include <span>

#include "geometry/core/mesh.h"
#include "geometry/tessellation/stepping.h"
#include "geometry/tessellation/uv_chart.h"

namespace formwright {

/// Interpolates all that the vertices of one patch have besides their positions, with the basis
/// and the weights that the positions have.
class PatchAttributes {
public:
    /// The chart must outlive it.
    PatchAttributes(const PatchData& patch, const PatchRef& reference, const UvChart& chart,
                    bool useStoredNormals);

    Vec2 uv(const Vec2& place) const;

    /// Zero if the patch has none.
    Vec2 lightmapUv(const Vec2& place) const;

    /// Sets one vertex, which has its exact normal already. Arrays that are empty stay so.
    void write(const Vec2& place, Mesh& mesh, std::size_t vertex) const;

    /// The same for the corners of an even grid, u fastest.
    void writeGrid(int stepsU, int stepsV, StepMethod method, Mesh& mesh, std::size_t first) const;

private:
    WeightedAttributes blendAt(const Vec2& place) const;
    void store(const WeightedAttributes& blend, const Vec2& place, Mesh& mesh,
               std::size_t vertex) const;

    const UvChart& chart_;
    Vec2 corner_;  ///< The patch's place in its quilt.
    int degreeU_;
    int degreeV_;
    bool hasNormals_;
    std::vector<WeightedAttributes> controls_;  ///< Empty if there is nothing stored to blend.
};

}  // namespace formwright
