#pragma once

#include <optional>

#include "geometry/sculpting/voxel_access.h"

namespace formwright {

/// The depths of the voxels in a box, found anew from the surface so that they can be moved
/// farther than densities reach. Nothing here depends on the order of the voxels, so mirror images
/// give exact mirror images.
class DepthField {
public:
    /// The part of a box that is within `margin` of the surface in it. Depths end at `reach`.
    /// Nothing if there is no surface.
    static std::optional<DepthField> around(const Volume& volume, const CellBox& box, float reach,
                                            int margin);

    const CellNumbering& cells() const { return cells_; }
    const std::vector<float>& depths() const { return depths_; }

    /// The voxels within reach of the surface, and not on a side of the box.
    const std::vector<int>& band() const { return band_; }

    /// For a voxel of the band that is at least two from the sides. Threads may set different ones.
    void setDepth(int index, float depth) {
        depths_[index] = depth;
        states_[index] = State::Changed;
    }

    /// The volume with the depths that were set, and new crossings on the edges of those voxels.
    /// New voxels take the material of the nearest old one.
    Volume writtenTo(const Volume& volume) const;

    /// The direction in which some values fall, at a voxel of the band.
    Vec3f fallOf(const std::vector<float>& values, int index) const;

private:
    enum class State : std::uint8_t { Far, Side, InBand, Changed };
    struct Seed;

    DepthField(const Volume& volume, const CellBox& box, float reach);

    void plant(const std::vector<Seed>& seeds);
    void spread(float reach);
    float distanceFromNeighbours(int index) const;
    MaterialId materialFromNeighbours(int index) const;
    ChunkPtr writtenChunk(const Volume& volume, const Cell& place) const;

    CellNumbering cells_;
    std::vector<MaterialId> materials_;  ///< In the air, that of the nearest solid.
    std::vector<float> depths_;
    std::vector<State> states_;
    std::vector<int> band_;
};

}  // namespace formwright
