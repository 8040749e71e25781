#pragma once

#include <optional>

#include "geometry/sculpting/brush.h"

namespace formwright {

enum class SculptTool {
    Brush,
    Box,
    Line,
    Face,
    Fill,
    Smooth,
    Flatten,
    Noise,
    Pick,
    SelectBox,
    SelectMaterial
};

/// Whether it moves the surface that is there, and neither adds, erases nor paints.
bool reshapes(BrushEffect effect);

/// Hides the part of a volume that lies beyond a layer, so that its inside can be worked on.
struct Slice {
    bool shown = false;
    int axis = 1;
    int layer = 0;
    bool layerAlone = false;

    /// The voxels that stay.
    CellBox limits() const;

    bool operator==(const Slice&) const = default;
};

struct SculptSettings {
    SculptTool tool = SculptTool::Brush;
    BrushEffect mode = BrushEffect::Add;  ///< Add, Erase or Paint.
    BrushShape shape = BrushShape::Sphere;
    int hardSize = 3;
    int softSize = 12;  ///< Smoothing wants a larger brush than drawing, so it has its own.
    double strength = 0.5;
    MaterialId material = 1;
    bool faceOfOneMaterial = false;
    std::bitset<3> mirror;
    Slice slice;

    /// Whether the tool reshapes().
    bool isSoft() const;
    bool usesMode() const;
    bool usesShape() const;
    bool selects() const;

    int size() const { return isSoft() ? softSize : hardSize; }
    void setSize(int size);

    Brush brush() const;

    bool operator==(const SculptSettings&) const = default;
};

}  // namespace formwright
