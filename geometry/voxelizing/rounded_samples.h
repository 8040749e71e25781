#pragma once

#include <optional>

#include "geometry/voxelizing/lattice.h"

namespace formwright::voxelizing {

/// Which samples of a lattice lie in tubes and thickened sheets.
class RoundedSamples {
public:
    /// Faces without a radius are left out.
    RoundedSamples(const Cell& origin, std::span<const GridFace* const> faces);

    bool holds(int sample) const { return isInside_[sample]; }

    /// Where an edge enters them from its end that is outside. Nothing if it does not.
    std::optional<Passage> passage(int sample, int axis, bool startsOutside) const;

private:
    struct Shape {
        Corners corners;  ///< Counted from the lattice's origin.
        double radius;
        MaterialId material;
    };

    /// A shape as seen from a point.
    struct Sighting {
        const Shape* shape;
        Vec3 outward;     ///< Of unit length, or zero on its core.
        double distance;  ///< Below 0 inside it.
    };

    static Sighting sight(const Shape& shape, const Vec3& point);

    /// The shapes to consider are those of `candidates_` from `first` on.
    void fill(const CellBox& box, std::size_t first);
    void fillSample(const Cell& cell, std::span<const Sighting> candidates);

    std::vector<Shape> shapes_;
    std::vector<Sighting> candidates_;  ///< A stack, with a list for each box that is being filled.
    PerSample<bool> isInside_{};
    PerSample<const Shape*> nearest_{};  ///< Set at least within a voxel of the surface.
};

}  // namespace formwright::voxelizing
