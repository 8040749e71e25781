#pragma once

#include <functional>
#include <optional>

#include "widgets/sculpt/canvas.h"

namespace formwright {

/// The surface of a volume, to draw as a ghost. A large one is made in the background.
class VolumeGhost {
public:
    explicit VolumeGhost(Editor& editor) : editor_(editor) {}

    /// Makes the surface again only if the volume or the skin is another than last time.
    void draw(const Volume& volume, Skin skin, const Affine& toWorld, const QColor& colour,
              Overlay& overlay);

private:
    void rebuild(const Volume& volume, Skin skin);

    Editor& editor_;
    Hash key_;
    std::vector<DisplayPartPtr> parts_;
    JobQueue jobs_;
};

/// The voxels that a brush would change, with their mirror images.
class BrushGhost {
public:
    explicit BrushGhost(Editor& editor) : ghost_(editor) {}

    void draw(const Brush& brush, const Vec3& centre, const Cell& outward, const Canvas& canvas,
              Overlay& overlay);

private:
    VolumeGhost ghost_;
    Hash key_;
    Volume stamp_;
};

/// The colour that tells what a brush would do.
QColor ghostColour(const Brush& brush, const Palette& palette);

/// The canvas's transform, and that of each mirror image that the brush makes.
std::vector<Affine> mirroredPlaces(const Brush& brush, const Canvas& canvas);

void drawBoxGhost(const Box& box, const Affine& toWorld, const QColor& colour, Overlay& overlay);
Box extentOf(const CellBox& cells);

QColor colourOf(const VoxelMaterial& material);

}  // namespace formwright
