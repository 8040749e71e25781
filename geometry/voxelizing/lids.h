#pragma once

#include <bitset>

#include "geometry/voxelizing/lattice.h"
#include "geometry/voxelizing/winding_tree.h"

namespace formwright::voxelizing {

/// The winding number of a surface that has holes. Its lids lie where that is a half.
class OpenWinding {
public:
    /// `spans` are what spanRims() gave.
    OpenWinding(std::span<const GridFace> faces, std::vector<std::array<Cell, 3>> spans);

    double at(const Vec3& point) const;

    /// Theirs differs from the surface's by a whole number, and is much quicker to work out.
    const WindingTree& spans() const { return spans_; }

    /// That of most faces on the rims.
    MaterialId lidMaterial() const { return lidMaterial_; }

private:
    WindingTree surface_;
    WindingTree spans_;
    MaterialId lidMaterial_;
};

/// That winding number on a lattice. Away from rims it is smooth but for its steps at the faces,
/// so it is worked out at few samples.
class WindingSamples {
public:
    WindingSamples(const Lattice& lattice, std::span<const GridFace* const> faces,
                   const OpenWinding& winding);

    /// It is 0 in the air.
    void round(PerSample<int>& counts) const;

    /// For an edge that has one end in the air and does not leave it through a face.
    Passage lidPassage(int sample, int axis) const;

private:
    void markRim(const Vec3& from, const Vec3& to);
    bool holdsRim(const CellBox& box) const;
    float exactAt(const Cell& cell);
    void fill(const CellBox& box);
    bool interpolate(const CellBox& box);

    const Lattice& lattice_;
    const OpenWinding& winding_;
    std::bitset<latticeSamples> isRim_;  ///< Set at the samples nearest to the points of rims.
    std::bitset<latticeSamples> isExact_;
    PerSample<float> values_;
    PerSample<int> counts_;  ///< Within the box that is being interpolated.
};

}  // namespace formwright::voxelizing
