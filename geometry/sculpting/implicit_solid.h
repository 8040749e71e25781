#pragma once

#include "geometry/voxels/volume.h"

namespace formwright {

/// A solid that is given by a function of position.
class ImplicitSolid {
public:
    virtual ~ImplicitSolid() = default;

    /// How far a point lies under the surface; below 0 in the air.
    virtual double depthAt(const Vec3& point) const = 0;

    /// The most that the depth changes over one voxel.
    virtual double steepness() const { return 1; }

    /// Out of the surface at a point on it, of any length.
    virtual Vec3 normalAt(const Vec3& point) const;

    /// Of a solid voxel.
    virtual MaterialId materialAt(const Cell& cell) const = 0;

    /// What all solid voxels are made of, or air if they differ.
    virtual MaterialId onlyMaterial() const { return air; }

    /// Whether it does without a crossing where a full voxel meets an empty one.
    virtual bool hasPlainFaces() const { return false; }
};

/// With densities and exact crossings.
ChunkPtr sampledChunk(const ImplicitSolid& solid, const Cell& place);

/// `bounds` holds the solid voxels. Only the chunks near or in the solid are visited.
Volume sampledVolume(const ImplicitSolid& solid, const CellBox& bounds);

}  // namespace formwright
