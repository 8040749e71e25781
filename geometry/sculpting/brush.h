#pragma once

#include <bitset>

#include "geometry/voxels/volume.h"

namespace formwright {

// Lengths and positions in this folder are in voxels.

enum class BrushShape { Sphere, Cube, Cylinder };

enum class BrushEffect { Add, Erase, Paint, Smooth, Flatten, Noise };

inline constexpr int maxBrushSize = 128;

struct Brush {
    BrushEffect effect = BrushEffect::Add;
    BrushShape shape = BrushShape::Sphere;
    int size = 1;  ///< From side to side. At 1, every shape is one plain block.
    MaterialId material = 1;
    double strength = 0.5;  ///< Of smoothing, flattening and noise, from 0 to 1.
    std::uint64_t seed = 1;

    /// The axes along which all that it does is mirrored too, about the origin.
    std::bitset<3> mirror{};

    /// It leaves alone whatever is outside this.
    CellBox limits{Cell::Constant(-maxCell), Cell::Constant(maxCell)};

    bool operator==(const Brush& other) const;
};

/// One step of a stroke.
struct Dab {
    Vec3 from;  ///< The brush's centre travels in a line, and leaves no gap on the way.
    Vec3 to;

    /// Out of the surface where the stroke began. A cylinder stands along the axis nearest to it.
    Vec3 normal = Vec3::UnitY();
    Vec3 anchor = Vec3::Zero();  ///< With the normal, the plane that flattening moves toward.
};

/// The centre nearest to a point at which the brush's sides lie between voxels.
Vec3 snappedCentre(const Vec3& point, int size);

Volume withDab(const Volume& volume, const Brush& brush, const Dab& dab);

// These use the brush's effect, material, mirror and limits, and not its shape or size.

/// A box with sharp edges. Adding leaves the voxels that were solid as they were.
Volume withBox(const Volume& volume, const Brush& brush, const CellBox& box);

/// The exposed faces that look one way and join that of `cell` in its plane, as their voxels.
/// `outward` is a unit step along an axis.
Volume faceAt(const Volume& volume, const Cell& cell, const Cell& outward, bool sameMaterial);

/// Adds `layers` layers onto such a face, each voxel in the material of the one that it stands on,
/// or erases as many from it, or paints the face.
Volume withFaceExtruded(const Volume& volume, const Brush& brush, const Volume& face,
                        const Cell& outward, int layers);

/// Paints or erases the voxels of one material that are joined to `cell` by their faces. Adding
/// instead fills the air that is joined to `cell` at its level and below, as water would, and
/// throws InvalidInput if that would run out of the volume.
Volume withFlood(const Volume& volume, const Brush& brush, const Cell& cell);

}  // namespace formwright
